package dev.loopscope.node.readline;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Symbols;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import java.util.Map;
import java.util.function.Consumer;

/** {@code readline} and {@code readline/promises}, which differ only in {@code question}. */
public final class ReadlineModules {
    private static final OrdinaryObjects.Slot<LineReader> STATE = new OrdinaryObjects.Slot<>(LineReader.class);

    private ReadlineModules() {}

    public static JsValue module() {
        JsValue question = Api.on(
                        OrdinaryObjects.function("question", Api.returningNothing(ReadlineModules::askWithCallback)))
                .promising(Api.promisifyKey(), ReadlineModules::askWithPromise)
                .done();
        return exporting(prototype -> prototype.value("question", question))
                .lazy("promises", () -> BuiltinModules.get("readline/promises"))
                .done();
    }

    public static JsValue promises() {
        return exporting(prototype -> prototype.promising("question", ReadlineModules::askWithPromise))
                .done();
    }

    private static Api exporting(Consumer<Api> declareQuestion) {
        JsValue type = Api.subclass(
                "Interface",
                Emitter.constructor(),
                Api.returningNothing(call -> STATE.put(call.self(), new LineReader(call.self(), optionsOf(call)))));
        declareQuestion.accept(Api.prototypeOf(type)
                .action("setPrompt", call -> STATE.of(call.self()).prompt = call.arg(0))
                .function("getPrompt", call -> STATE.of(call.self()).prompt)
                .action("prompt", call -> STATE.of(call.self()).showPrompt())
                .action("write", call -> STATE.of(call.self())
                        .write(call.arg(0).isNullish() ? JsValue.of("") : call.arg(0)))
                .chained("pause", call -> STATE.of(call.self()).pause())
                .chained("resume", call -> STATE.of(call.self()).resume())
                .action("close", call -> STATE.of(call.self()).close())
                .action(Symbols.DISPOSE, call -> call.self().invoke("close"))
                .function(JsValue.ASYNC_ITERATOR, call -> STATE.of(call.self()).iterator()));
        return Api.object()
                .value("Interface", type)
                .function("createInterface", call -> type.construct(optionsOf(call)));
    }

    private static JsValue optionsOf(Call call) {
        return call.arg(0).get("input").isObject()
                ? call.arg(0)
                : JsValue.of(Map.of("input", call.arg(0), "output", call.arg(1), "terminal", call.arg(3)));
    }

    private static void askWithCallback(Call call) {
        JsValue callback = call.arg(call.arg(1).isCallable() ? 1 : 2);
        if (callback.isCallable()) {
            STATE.of(call.self()).ask(call.arg(0), call.arg(1), line -> Api.tryCall(callback, line), error -> {});
        }
    }

    private static JsValue askWithPromise(Call call) {
        Deferred answer = call.realm().newDeferred();
        STATE.of(call.self()).ask(call.arg(0), call.arg(1), answer::resolve, answer::reject);
        return answer.promise();
    }
}
