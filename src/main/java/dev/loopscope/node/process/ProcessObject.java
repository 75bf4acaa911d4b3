package dev.loopscope.node.process;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.node.NodeBindings;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.Warnings;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.modules.Loader;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.Unsupported;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code process}. Nothing in it comes from the real machine. */
public final class ProcessObject extends HostObject implements NodeBindings.NodeProcess {
    static final String VERSION = "24.16.0";

    private static final String EXECUTABLE = "/usr/local/bin/node";
    private static final long NS = 1_000;
    private static final long NS_IN_SECOND = 1_000_000_000;
    private static final HostClass<ProcessObject> CLASS =
            HostClass.namespace("process", ProcessObject.class, ProcessObject::declare);

    private final NodeScope scope;
    private final Map<String, JsValue> made = new HashMap<>(4);

    private ProcessObject(NodeScope scope) {
        this.scope = scope;
    }

    public static ProcessObject create(NodeScope scope) {
        ProcessObject state = new ProcessObject(scope);
        JsValue process = state.toJs();
        process.setPrototype(
                Api.subclass("process", Emitter.constructor(), Call::self).get("prototype"));
        OrdinaryObjects.defineFixed(process, Symbols.TO_STRING_TAG, "process");
        Emitter.init(process, JsValue.UNDEFINED);
        return state;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public boolean emit(String event, @Nullable Object... arguments) {
        return Emitter.emit(toJs(), event, arguments);
    }

    /** A program that has replaced {@code process.emit} hears everything. */
    @Override
    public boolean listensTo(String event) {
        return hasListener(event) || toJs().hasOwn("emit");
    }

    @Override
    public boolean hasListener(String event) {
        return Emitter.count(toJs(), event) > 0;
    }

    @Override
    public boolean divert(String streamName, String line) {
        JsValue stream = made.get(streamName);
        if (stream == null
                || !stream.isObject()
                || !(stream.hasOwn("write") || stream.get("writableLength").toBoolean())) {
            return false;
        }
        stream.invoke("write", line + "\n");
        return true;
    }

    private static void declare(Members<ProcessObject> members) {
        members.action("nextTick", 0, Effect.EMITS, ProcessObject::nextTick)
                .action("exit", 0, ProcessObject::exit)
                .action("reallyExit", 0, (process, call) -> {
                    process.scope.lifecycle().setExitCode(call.arg(0));
                    throw process.scope.lifecycle().end(null);
                })
                .property("exitCode", process -> process.scope.lifecycle().exitCode(), (process, code) -> process.scope
                        .lifecycle()
                        .setExitCode(code))
                .action("emitWarning", 0, (process, call) -> Warnings.emitWarning(call))
                .method("uptime", 0, Effect.TELLS_TIME, (process, call) -> process.scope.nowMs() / 1000)
                .query("cpuUsage", 0, ProcessObject::cpuUsage)
                .query("cwd", 0, (process, call) -> process.scope.osProcess().directory())
                .action("chdir", 0, ProcessObject::changeDirectory)
                .value("hrtime", ProcessObject::hrtime)
                .value("title", realm -> "node")
                .value("version", realm -> "v" + VERSION)
                .value("platform", realm -> "linux")
                .value("arch", realm -> "x64")
                .value("pid", realm -> OsProcess.current().pid())
                .getter("ppid", process -> process.scope.osProcess().parentPid())
                .value("execPath", realm -> EXECUTABLE)
                .value("argv0", realm -> "node")
                .method("getActiveResourcesInfo", 0, (process, call) -> process.activeResources())
                .action("setUncaughtExceptionCaptureCallback", 0, (process, call) -> process.scope
                        .lifecycle()
                        .setCapture(call.arg(0)))
                .query("hasUncaughtExceptionCaptureCallback", 0, (process, call) -> process.scope
                        .lifecycle()
                        .captures())
                .method("kill", 0, (process, call) -> Signals.kill(process.scope, call))
                .method(
                        "getBuiltinModule",
                        0,
                        (process, call) -> BuiltinModules.isBuiltin(call.text(0))
                                ? BuiltinModules.get(call.text(0))
                                : JsValue.UNDEFINED);
        lazy(members, "env", process -> Machine.environment());
        lazy(
                members,
                "argv",
                process -> List.of(EXECUTABLE, Loader.of(process.scope).mainPath()));
        lazy(members, "execArgv", process -> List.of());
        lazy(members, "versions", process -> Machine.versions());
        lazy(members, "release", process -> Api.object()
                .value("name", "node")
                .value("lts", "Krypton")
                .done());
        lazy(members, "mainModule", process -> Loader.of(process.scope).mainModule());
        lazy(members, "memoryUsage", process -> Machine.memoryUsage());
        lazy(members, "stdout", process -> StandardStreams.output(process.scope, 1));
        lazy(members, "stderr", process -> StandardStreams.output(process.scope, 2));
        lazy(members, "stdin", process -> StandardStreams.input());
    }

    private static void lazy(Members<ProcessObject> members, String name, Function<ProcessObject, Object> make) {
        members.property(
                name,
                process -> {
                    if (!process.made.containsKey(name)) {
                        process.made.put(name, JsValue.of(make.apply(process)));
                    }
                    return process.made.get(name);
                },
                (process, value) -> process.made.put(name, value));
    }

    private void nextTick(Call call) {
        JsValue callback = Check.function(call.arg(0), "callback");
        List<JsValue> arguments = call.from(1);
        Job tick = scope.queueTick(() -> callback.apply(JsValue.UNDEFINED, arguments));
        if (scope.asyncContext().isHooked()) {
            tick.running(callback);
        } else {
            tick.onlyCalling(callback, arguments);
        }
    }

    private void exit(Call call) {
        if (!call.arg(0).isUndefined()) {
            scope.lifecycle().setExitCode(call.arg(0));
        }
        throw scope.lifecycle().exit();
    }

    /** All the time that this thread's loop was not asleep counts as user time, in microseconds. */
    private JsValue cpuUsage(Call call) {
        long busyPs = scope.meter().readClock(Time.US)
                - scope.timeOriginPs()
                - scope.agent().idlePs();
        return Api.object()
                .value("user", busyPs / Time.US - call.arg(0).get("user").toUint32())
                .value("system", 0)
                .done();
    }

    private List<String> activeResources() {
        if (scope.agent().awaitsOthers()) {
            Unsupported.note(scope, "process.getActiveResourcesInfo for more than timers and immediates");
        }
        List<String> names = scope.agent().activeTimers();
        scope.meter().charge(Cost.ELEMENT_PUSHED, names.size());
        return names;
    }

    private void changeDirectory(Call call) {
        if (scope != scope.osProcess().mainThread()) {
            throw NodeErrors.raise(NodeErrors.typeError(
                    "ERR_WORKER_UNSUPPORTED_OPERATION", "process.chdir() is not supported in workers"));
        }
        String from = scope.osProcess().directory();
        scope.osProcess().changeDirectory(Disk.caughtUp().enter(from, Check.string(call.arg(0), "directory")));
    }

    private static JsValue hrtime(Realm realm) {
        JsValue hrtime = OrdinaryObjects.clock("hrtime", call -> {
            long ns = realm.meter().readClock(NS) / NS;
            if (!call.arg(0).isUndefined()) {
                if (!call.arg(0).isArray()) {
                    throw NodeErrors.invalidType("time", "an instance of Array", call.arg(0));
                }
                ns -= call.arg(0).get(0).toUint32() * NS_IN_SECOND
                        + call.arg(0).get(1).toUint32();
            }
            return List.of(Math.floorDiv(ns, NS_IN_SECOND), Math.floorMod(ns, NS_IN_SECOND));
        });
        return hrtime.define(
                "bigint",
                OrdinaryObjects.clock(
                        "bigint",
                        call -> OrdinaryObjects.bigInt(
                                BigInteger.valueOf(realm.meter().readClock(NS) / NS))));
    }
}
