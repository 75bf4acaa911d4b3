package dev.loopscope.node.children;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.node.AsyncWork;
import dev.loopscope.node.Hold;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.NodeTimers;
import dev.loopscope.node.Timeout;
import dev.loopscope.node.context.Channel;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.net.SocketType;
import dev.loopscope.node.process.Signals;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.AbortSignal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A child, as its parent holds it. {@code close} follows {@code exit} and the end of each pipe that the parent reads. */
final class ChildProcess {
    static final RealmLocal<JsValue> TYPE = new RealmLocal<>(realm -> declare());

    private static final OrdinaryObjects.Slot<ChildProcess> STATE = new OrdinaryObjects.Slot<>(ChildProcess.class);
    private static final int ENOENT = 2;

    /** Linux closes a process's descriptors first, and tells the parent when it has freed the rest. */
    private static final long EXIT_NOTICE_PS = 500 * Time.US;

    private final NodeScope parent = NodeScope.current();
    private final JsValue self;
    private final Hold hold = new Hold(parent.agent());
    private final AsyncWork work = parent.asyncContext().begin("PROCESSWRAP", null);
    private final List<JsValue> readers = new ArrayList<>(2);
    private @Nullable Child child;
    private int closesAwaited = 1;
    private boolean exited;

    private ChildProcess(JsValue self) {
        this.self = self;
        Emitter.init(self, JsValue.UNDEFINED);
        self.define("connected", false)
                .define("signalCode", null)
                .define("exitCode", null)
                .define("killed", false);
    }

    static JsValue spawn(Command command) {
        AbortSignal signal = Check.signal(command.options());
        JsValue serialization = command.options().get("serialization");
        if (!serialization.isUndefined() && !serialization.toString().matches("json|advanced")) {
            throw NodeErrors.invalidValue(
                    "options.serialization", serialization, "must be one of: undefined, 'json', 'advanced'");
        }
        NodeLaunch launch = NodeLaunch.of(command);
        JsValue self = Realm.current().get(TYPE).construct();
        ChildProcess state = STATE.of(self);
        state.start(command, launch, serialization.toString().equals("advanced"));
        state.limit(command, signal);
        return self;
    }

    private static JsValue declare() {
        JsValue type = Api.subclass("ChildProcess", Emitter.constructor(), Api.returningNothing(call -> {
            STATE.put(call.self(), new ChildProcess(call.self()));
            Channel.publish("child_process", () -> Map.of("process", call.self()));
        }));
        Api.prototypeOf(type)
                .function("kill", call -> STATE.of(call.self()).kill(Signals.nameOf(call.arg(0))))
                .action(Symbols.DISPOSE, call -> {
                    if (!call.self().get("killed").toBoolean()) {
                        call.self().invoke("kill");
                    }
                })
                .action("ref", call -> STATE.of(call.self()).hold.set(true))
                .action("unref", call -> STATE.of(call.self()).hold.set(false))
                .unsupported("ChildProcess", "spawn");
        return type;
    }

    private void start(Command command, @Nullable NodeLaunch launch, boolean clonesMessages) {
        Wiring wiring = new Wiring(command.options().get("stdio"), false);
        IpcChannel.Clones clones =
                clonesMessages ? new IpcChannel.Clones(new ArrayDeque<>(), new ArrayDeque<>()) : null;
        self.define("spawnfile", command.file()).define("spawnargs", command.arguments());
        if (launch == null) {
            wiring.abandon();
            NodeScope.tick(
                    "spawn", () -> exit(new Child.Exit(-ENOENT, null), command.error("spawn", "ENOENT", ENOENT)));
        } else {
            child = new Child(launch, wiring, () -> connectChild(wiring, clones), this::noticeExit);
            hold.set(true);
            NodeScope.tick("spawn", () -> Emitter.emit(self, "spawn"));
        }
        self.define("pid", child == null ? JsValue.UNDEFINED : child.pid());
        openPipes(wiring);
        if (!wiring.channel.isEmpty()) {
            closesAwaited++;
            new IpcChannel(self, wiring.channel.get(0), clones, this::closeIfLast);
        }
    }

    private static void connectChild(Wiring wiring, IpcChannel.@Nullable Clones clones) {
        if (!wiring.channel.isEmpty()) {
            new IpcChannel(
                            NodeScope.current().process(),
                            wiring.channel.get(1),
                            clones == null ? null : clones.reversed(),
                            () -> {})
                    .holdLoopWhileHeard();
        }
    }

    private void openPipes(Wiring wiring) {
        List<JsValue> streams = new ArrayList<>(Collections.nCopies(wiring.count, JsValue.NULL));
        wiring.pipes.forEach((descriptor, endpoint) -> {
            JsValue socket = SocketType.over(endpoint, descriptor > 0, true);
            streams.set(descriptor, socket);
            if (descriptor > 0) {
                readers.add(socket);
                closesAwaited++;
                Emitter.on(socket, "close", call -> closeIfLast());
            }
        });
        self.define("stdin", streams.get(0))
                .define("stdout", streams.get(1))
                .define("stderr", streams.get(2))
                .define("stdio", streams);
    }

    private void limit(Command command, @Nullable AbortSignal signal) {
        if (command.timeout() > 0) {
            Timeout timer = NodeTimers.startOwn(
                            "child timeout", command.timeout(), false, () -> self.invoke("kill", command.killSignal()))
                    .setReferenced(true);
            Emitter.once(self, "exit", call -> timer.clear());
        }
        Consumer<JsValue> abort = error -> {
            if (self.invoke("kill", command.killSignal()).toBoolean()) {
                Emitter.emit(self, "error", error);
            }
        };
        if (signal != null && signal.isAborted()) {
            NodeScope.tick("abort", () -> abort.accept(NodeErrors.aborted(signal.reason())));
        } else if (signal != null) {
            Runnable stopListening = Async.onAbort(signal, abort);
            Emitter.once(self, "exit", call -> stopListening.run());
        }
    }

    /** A child that has ended can still be signalled, until its parent has heard of that. */
    private boolean kill(String signal) {
        if (child == null || exited) {
            return false;
        }
        child.signal(signal);
        self.set("killed", true);
        return true;
    }

    private void noticeExit(Child.Exit exit) {
        Job task = parent.task("child", () -> parent.runCallback(() -> work.runLast(() -> exit(exit, JsValue.NULL))));
        parent.agent().poll().add(parent.world().now() + EXIT_NOTICE_PS, this, task.labelled("exit"));
    }

    private void exit(Child.Exit exit, JsValue failure) {
        exited = true;
        hold.release();
        self.define("exitCode", exit.code()).define("signalCode", exit.signal());
        Api.tryInvoke(self.get("stdin"), "destroy");
        if (failure.isNull()) {
            Emitter.emit(self, "exit", exit.code(), exit.signal());
        } else {
            Emitter.emit(self, "error", failure);
        }
        // Output that nobody reads is thrown away, so that the pipes can end.
        NodeScope.tick("flush stdio", () -> readers.stream()
                .filter(reader -> reader.get("readable").toBoolean())
                .forEach(reader -> reader.invoke("resume")));
        closeIfLast();
    }

    private void closeIfLast() {
        if (--closesAwaited == 0) {
            Emitter.emit(self, "close", self.get("exitCode"), self.get("signalCode"));
        }
    }
}
