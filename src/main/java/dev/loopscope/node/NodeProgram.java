package dev.loopscope.node;

import dev.loopscope.js.meter.Script;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.World;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.web.GlobalClasses;

/** Starts a scenario's Node program. */
public final class NodeProgram {
    /** A thread is about to exit because it has nothing left to wait for. */
    public record Drained(Agent agent) {}

    private NodeProgram() {}

    public static void start(World world, Script script, boolean module) {
        world.provide(GlobalClasses.OF_RUN, kind -> NodeScope.CLASS);
        NodeScope scope = NodeScope.start(world, "main", 0, true, (code, error) -> {
            world.recorder().emit(new Recorder.Exit(code, error != null));
            world.finish();
        });
        String name = module ? "main.mjs" : script.name();
        scope.run(
                new Script(name, Disk.urlOf(Disk.HOME + "/" + name), script.code(), false, script.toPosted()),
                module,
                () -> {});
    }
}
