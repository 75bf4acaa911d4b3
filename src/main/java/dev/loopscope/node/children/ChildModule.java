package dev.loopscope.node.children;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.node.BlockingCall;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** {@code node:child_process}. Only Node can be run. */
public final class ChildModule {
    /** The arguments of {@code execFile} or {@code fork}, of which all but the first may be left out. */
    private record Given(JsValue file, JsValue arguments, JsValue options, JsValue callback) {
        static Given of(Call call) {
            ArrayDeque<JsValue> rest = new ArrayDeque<>(call.from(1));
            JsValue arguments = take(rest, next -> next.isArray() || !next.isObject());
            JsValue options = take(rest, next -> !next.isCallable());
            JsValue callback = take(rest, next -> true);
            return new Given(
                    call.arg(0),
                    arguments,
                    Api.object()
                            .valuesOf(options.isNull() ? options : Check.options(options))
                            .done(),
                    callback.isNullish() ? callback : Check.function(callback, "callback"));
        }

        /** As for {@code exec}. */
        static Given ofShell(Call call) {
            Command.text(call.arg(0), "command");
            JsValue options = Api.object()
                    .valuesOf(call.arg(1).isCallable() ? JsValue.UNDEFINED : call.arg(1))
                    .done();
            options.define("shell", options.get("shell").isString() ? options.get("shell") : true);
            return new Given(
                    call.arg(0),
                    JsValue.UNDEFINED,
                    options,
                    call.arg(call.arg(1).isCallable() ? 1 : 2));
        }

        private static JsValue take(ArrayDeque<JsValue> rest, Predicate<JsValue> fits) {
            return !rest.isEmpty() && fits.test(rest.element()) ? rest.remove() : JsValue.UNDEFINED;
        }
    }

    private ChildModule() {}

    public static JsValue module() {
        Api module = Api.object().value("ChildProcess", Realm.current().get(ChildProcess.TYPE));
        declareExec(module, "exec", Given::ofShell);
        declareExec(module, "execFile", Given::of);
        return module.function("fork", call -> fork(Given.of(call)))
                .function("spawn", call -> ChildProcess.spawn(commandOf(call)))
                .function(
                        "spawnSync",
                        BlockingCall.timing("child_process.spawnSync", call -> BlockingRun.run(commandOf(call))))
                .done();
    }

    private static Command commandOf(Call call) {
        return Command.of(call.arg(0), call.arg(1), call.arg(2));
    }

    private static void declareExec(Api module, String name, Function<Call, Given> read) {
        module.function(name, call -> exec(read.apply(call)))
                .function(
                        name + "Sync",
                        BlockingCall.timing("child_process." + name + "Sync", call -> execNow(read.apply(call))));
        Api.on(module.done().get(name)).function(Api.promisifyKey(), call -> execWithPromise(read.apply(call)));
    }

    private static JsValue exec(Given given) {
        return Execution.start(given.file, given.arguments, given.options, given.callback);
    }

    private static JsValue execWithPromise(Given given) {
        Deferred result = Realm.current().newDeferred();
        JsValue callback = Api.callback(call -> {
            JsValue outcome = call.arg(0).isNull() ? call.realm().newObject() : call.arg(0);
            Async.settle(
                    result, call.arg(0), outcome.define("stdout", call.arg(1)).define("stderr", call.arg(2)));
        });
        return result.promise().define("child", exec(new Given(given.file, given.arguments, given.options, callback)));
    }

    private static JsValue execNow(Given given) {
        JsValue result = BlockingRun.run(Command.of(given.file, given.arguments, given.options));
        JsValue errors = result.get("stderr");
        if (!given.options.get("stdio").toBoolean() && errors.toBoolean()) {
            NodeScope.current().process().get("stderr").invoke("write", errors);
        }
        if (result.get("error").isUndefined() && result.get("status").equals(JsValue.of(0))) {
            return result.get("stdout");
        }
        JsValue error = result.get("error").isObject()
                ? result.get("error")
                : NodeErrors.plain("Command failed: " + Execution.lineOf(given.file, given.arguments)
                        + (errors.get("length").toBoolean() ? "\n" + errors.toText() : ""));
        throw NodeErrors.raise(Api.on(error).valuesOf(result).done());
    }

    private static JsValue fork(Given given) {
        JsValue process = NodeScope.current().process();
        JsValue options = given.options.define("shell", false);
        if (!given.arguments.isNullish() && !given.arguments.isArray()) {
            throw NodeErrors.invalidType("args", "an instance of Array", given.arguments);
        }
        JsValue flags = options.get("execArgv").toBoolean() || process.hasOwn("_eval")
                ? options.get("execArgv")
                : process.get("execArgv");
        List<JsValue> words = new ArrayList<>(OrdinaryObjects.elements(flags));
        words.add(JsValue.of(Disk.nameOf(given.file, "modulePath")));
        words.addAll(OrdinaryObjects.elements(given.arguments));
        JsValue stdio = options.get("stdio");
        if (!stdio.isArray()) {
            JsValue each =
                    stdio.isString() ? stdio : JsValue.of(options.get("silent").toBoolean() ? "pipe" : "inherit");
            options.define(
                    "stdio",
                    Stream.concat(Wiring.listOf(each).stream(), Stream.of("ipc"))
                            .toList());
        } else if (!OrdinaryObjects.elements(stdio).contains(JsValue.of("ipc"))) {
            throw NodeErrors.raise(NodeErrors.error(
                    "ERR_CHILD_PROCESS_IPC_REQUIRED",
                    "Forked processes must have an IPC channel, missing value 'ipc' in options.stdio"));
        }
        JsValue program = options.get("execPath").toBoolean() ? options.get("execPath") : process.get("execPath");
        return ChildProcess.spawn(Command.of(program, JsValue.of(words), options));
    }
}
