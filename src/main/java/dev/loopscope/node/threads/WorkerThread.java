package dev.loopscope.node.threads;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Script;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.node.AsyncWork;
import dev.loopscope.node.Hold;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.modules.Loader;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.console.Inspect;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.messaging.PortEnd;
import dev.loopscope.web.url.api.UrlObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A {@code Worker}, as its parent holds it. The thread tells it of its start, its error and its end by poll tasks. */
final class WorkerThread {
    private static final OrdinaryObjects.Slot<WorkerThread> STATE = new OrdinaryObjects.Slot<>(WorkerThread.class);
    private static final World.Shared<int[]> LAST_ID = new World.Shared<>(world -> new int[1]);
    private static final int FAILED = 1;

    private final NodeScope parent = NodeScope.current();
    private final AsyncWork thread = parent.asyncContext().begin("WORKER", null);
    private final JsValue object;
    private final NodeScope scope;
    private final NodePort port;
    private final PortEnd farEnd;
    private final int id;
    private final String name;
    private final Hold hold = new Hold(parent.agent());
    private boolean stopped;
    private boolean exited;

    private WorkerThread(Call call) {
        JsValue options = Check.options(call.arg(1));
        if (options.get("env").isSymbol()) {
            throw NodeErrors.unsupported("worker_threads.SHARE_ENV");
        } else if (options.get("resourceLimits").isObject()) {
            Unsupported.note(parent, "the resourceLimits of a Worker");
        }
        for (String name : List.of("stdin", "stdout", "stderr")) {
            if (options.get(name).toBoolean()) {
                Unsupported.note(parent, "the " + name + " option of a Worker");
            }
        }
        if (options.get("execArgv").get("length").toBoolean()) {
            Unsupported.note(parent, "the execArgv option of a Worker");
        }
        Script script = scriptOf(call.arg(0), options.get("eval").toBoolean());
        Clone data = Clone.of(call, options.get("workerData"), OrdinaryObjects.elements(options.get("transferList")));
        JsValue environment = options.get("env").isObject()
                ? options.get("env")
                : parent.process().get("env");
        Map<String, String> variables = new LinkedHashMap<>();
        environment
                .keys()
                .forEach(name -> variables.put(name, environment.get(name).toText()));
        List<String> arguments = OrdinaryObjects.elements(options.get("argv")).stream()
                .map(JsValue::toText)
                .toList();
        Map<JsValue, Clone> inherited = new LinkedHashMap<>(family().environmentData);

        World world = parent.world();
        object = call.self();
        name = options.get("name").isString() ? options.get("name").toText() : "WorkerThread";
        id = ++world.get(LAST_ID)[0];
        PortEnd end = new PortEnd();
        farEnd = end.entangle();
        port = new NodePort(parent, end) {
            @Override
            protected void deliver(Clone message) {
                parent.runCallback(() -> work.run(
                        () -> Emitter.emit(object, "message", message.receive().data())));
            }

            @Override
            protected void otherEndClosed() {}
        };
        port.start();
        parent.meter().charge(Cost.THREAD_SPAWN);
        scope = NodeScope.start(
                world,
                parent.osProcess(),
                world.nextName("worker"),
                parent.agent().now() + Cost.THREAD_START.ps(),
                this::ended);
        Loader.of(scope)
                .start(script, Loader.of(parent).isModule(script), () -> arrive(data, inherited, variables, arguments));
        Emitter.init(object, JsValue.UNDEFINED);
        family().children.add(this);
        hold.set(true);
    }

    static JsValue declare() {
        JsValue type = Api.subclass(
                "Worker",
                Emitter.constructor(),
                Api.returningNothing(call -> STATE.put(call.self(), new WorkerThread(call))));
        Api.prototypeOf(type)
                .action("postMessage", call -> STATE.of(call.self()).port.post(Clone.ofMessage(call)))
                .function("terminate", call -> STATE.of(call.self()).terminate())
                .function(Symbols.ASYNC_DISPOSE, call -> STATE.of(call.self()).terminate())
                .action("ref", call -> STATE.of(call.self()).hold.set(true))
                .action("unref", call -> STATE.of(call.self()).hold.set(false))
                .getter("threadName", self -> STATE.of(self).exited ? null : STATE.of(self).name)
                .getter("threadId", self -> STATE.of(self).exited ? -1 : STATE.of(self).id);
        for (String name : List.of("stdin", "stdout", "stderr", "performance")) {
            Api.prototypeOf(type).getter(name, self -> {
                throw NodeErrors.unsupported("worker." + name);
            });
        }
        return type;
    }

    /** A file that is missing gives a script that fails as {@code require} does, once the thread has started. */
    private Script scriptOf(JsValue given, boolean isCode) {
        Loader loader = Loader.of(parent);
        if (isCode) {
            return Script.of(
                    "[worker eval]", Disk.urlOf(Disk.HOME + "/[worker eval]"), Check.string(given, "filename"));
        } else if (given.peer(UrlObject.class) != null && given.toText().startsWith("data:")) {
            throw NodeErrors.unsupported("a Worker from a data: URL");
        }
        String name =
                given.peer(UrlObject.class) != null ? Disk.pathOf(given.toText()) : Check.string(given, "filename");
        if (!name.matches("(?s)\\.{0,2}/.*")) {
            throw NodeErrors.raise(NodeErrors.typeError(
                    "ERR_WORKER_PATH",
                    "The worker script or module filename must be an absolute path or a relative path starting with './' or '../'. Received \""
                            + name + "\""));
        }
        return loader.entry(Paths.resolve(OsProcess.current().directory(), name));
    }

    /** Runs on the new thread, before its script. */
    private void arrive(
            Clone data, Map<JsValue, Clone> inherited, Map<String, String> variables, List<String> arguments) {
        Threads own = scope.realm().get(Threads.OF_REALM);
        own.id = id;
        own.name = name;
        own.parentPort = new NodePort(scope, farEnd);
        own.workerData = data.receive().data();
        own.environmentData.putAll(inherited);
        variables.forEach((name, value) -> scope.process().get("env").set(name, value));
        arguments.forEach(argument -> scope.process().get("argv").invoke("push", argument));
        tell("online", () -> Emitter.emit(object, "online"));
    }

    private void ended(int code, @Nullable Thrown error) {
        if (error != null && !stopped) {
            Supplier<JsValue> copy = copyOf(error.value());
            tell("error", () -> {
                drain();
                JsValue value = copy.get();
                if (Emitter.count(object, "error") == 0 && value.isError()) {
                    // The fault is in the worker's code, so that is where it is shown.
                    parent.report(new Thrown(value, error.location()));
                } else {
                    Emitter.emit(object, "error", value);
                }
            });
        }
        stop(code);
    }

    /** Unlike a plain clone, it keeps an error's name and own properties, such as {@code code}. */
    private Supplier<JsValue> copyOf(JsValue error) {
        Api extras = Api.object();
        if (error.isError()) {
            error.keys().stream()
                    .filter(key -> cloneOf(error.get(key)) != null)
                    .forEach(key -> extras.value(key, error.get(key)));
        }
        Clone copy = cloneOf(JsValue.of(List.of(error, extras.done(), error.get("name"))));
        if (copy == null) {
            String text = Inspect.inspect(error);
            return () -> JsValue.of(text);
        }
        return () -> {
            JsValue read = copy.read();
            JsValue value = read.get(0);
            read.get(1).keys().forEach(key -> value.define(key, read.get(1).get(key)));
            return value.isError() && !value.get("name").equals(read.get(2))
                    ? value.defineHidden("name", read.get(2))
                    : value;
        };
    }

    /** Null if it cannot be cloned. */
    private static @Nullable Clone cloneOf(JsValue value) {
        @Nullable Clone[] copy = new Clone[1];
        Thrown.by(() -> Api.tryCall(Api.callback(call -> copy[0] = Clone.of(call, value, List.of()))));
        return copy[0];
    }

    private JsValue terminate() {
        Deferred code = parent.realm().newDeferred();
        if (exited) {
            return code.resolve(JsValue.UNDEFINED);
        }
        parent.agent().synchronize();
        hold.set(true);
        stop(FAILED);
        Emitter.once(object, "exit", call -> code.resolve(call.arg(0)));
        return code.promise();
    }

    private void stop(int code) {
        if (stopped) {
            return;
        }
        stopped = true;
        Threads own = scope.realm().get(Threads.OF_REALM);
        List.copyOf(own.children).forEach(child -> child.stop(FAILED));
        List.copyOf(own.ports).forEach(NodePort::close);
        scope.agent().end();
        Job exit = parent.task("worker", () -> parent.runCallback(() -> thread.runLast(() -> exit(code))))
                .labelled("exit");
        parent.agent().poll().add(parent.world().now() + Cost.THREAD_SPAWN.ps(), port, exit);
    }

    private void exit(int code) {
        drain();
        hold.release();
        exited = true;
        port.close();
        family().children.remove(this);
        Emitter.emit(object, "exit", code);
    }

    /** What it sent before it ended still arrives, and first. */
    private void drain() {
        for (Clone message = port.take(); message != null; message = port.take()) {
            port.deliver(message);
        }
    }

    /** News has the same source as messages, and so keeps its order among them. */
    private void tell(String event, Runnable step) {
        Job task = parent.task("worker", () -> parent.runCallback(() -> thread.run(step)))
                .labelled(event);
        parent.agent().poll().add(parent.world().now(), port, task);
    }

    private Threads family() {
        return parent.realm().get(Threads.OF_REALM);
    }
}
