package dev.loopscope.node.children;

import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.process.Signals;
import dev.loopscope.result.Location;
import dev.loopscope.web.console.Inspect;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A process that runs Node, with a loop and a lane of its own. */
final class Child {
    /** A child ends with a code or by a signal, never both. */
    record Exit(@Nullable Integer code, @Nullable String signal) {}

    private final OsProcess process;
    private final Consumer<Exit> whenEnded;

    /** {@code prepare} runs on the child's thread, before its script. {@code whenEnded} may run on any, and no script. */
    Child(NodeLaunch launch, Wiring wiring, Runnable prepare, Consumer<Exit> whenEnded) {
        NodeScope parent = NodeScope.current();
        World world = parent.world();
        this.whenEnded = whenEnded;
        parent.meter().charge(Cost.PROCESS_SPAWN);
        parent.agent().synchronize();
        process = new OsProcess(world, parent.osProcess(), launch.directory(), wiring.ofChild);
        process.onKill(signal -> end(new Exit(null, signal)));
        long startUpPs = Time.ofMs(
                Time.toMs(Cost.PROCESS_START.ps()) * world.scenario().device().cpuSlowdown());
        NodeScope scope = NodeScope.start(
                world, process, world.nextName("child"), parent.agent().now() + startUpPs, this::exited);
        launch.start(scope, prepare);
    }

    int pid() {
        return process.pid();
    }

    void signal(String name) {
        NodeScope.current().agent().synchronize();
        if (!process.hasEnded()) {
            Signals.send(process, name);
        }
    }

    private void exited(int code, @Nullable Thrown error) {
        NodeScope scope = process.mainThread();
        if (error != null) {
            String place = error.location() == null ? "" : sourceAt(error.location());
            scope.write(
                    2,
                    place + Inspect.inspect(error.value()) + "\n\nNode.js "
                            + scope.process().get("version") + "\n");
        }
        scope.agent().synchronize();
        end(new Exit(code & 0xff, null));
    }

    /** The place, its line of source and a mark under that, as Node leads an uncaught error. */
    private static String sourceAt(Location place) {
        String path = Paths.resolve(Disk.HOME, place.file());
        if (!Disk.current().isFile(path)) {
            return place + "\n\n";
        }
        String line = Disk.current()
                .text(path)
                .lines()
                .skip(Math.max(0, place.line() - 1))
                .findFirst()
                .orElse("");
        // The place is where the error was made. Node marks the throw, which usually comes just before.
        String before = line.substring(0, Math.max(0, Math.min(place.column() - 1, line.length())));
        return path + ":" + place.line() + "\n" + line + "\n"
                + before.replaceFirst("\\bthrow\\s+$", "").replaceAll("[^\\t]", " ") + "^\n\n";
    }

    private void end(Exit exit) {
        process.end();
        whenEnded.accept(exit);
    }
}
