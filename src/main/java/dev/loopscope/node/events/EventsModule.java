package dev.loopscope.node.events;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Symbols;
import dev.loopscope.loop.JobKind;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.context.AsyncResources;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.EventTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The {@code events} module: the constructor, with {@code once}, {@code on} and the other helpers on it. */
public final class EventsModule {
    private EventsModule() {}

    public static JsValue module() {
        EventEmitter emitters = Realm.current().get(EventEmitter.OF_REALM);
        return Api.on(emitters.constructor)
                .value("EventEmitter", emitters.constructor)
                .value("errorMonitor", emitters.errorMonitor)
                .value("captureRejectionSymbol", JsValue.symbolFor("nodejs.rejection"))
                .value("usingDomains", false)
                .function("once", call -> call.realm()
                        .newDeferred()
                        .settleWith(() -> once(call.arg(0), call.arg(1), call.arg(2))))
                .function("on", call -> new EventIterator(
                                call.arg(0), call.arg(1), call.arg(2), event -> JsValue.of(event.from(0)))
                        .toJs())
                .function("getEventListeners", EventsModule::listeners)
                .function("getMaxListeners", call -> {
                    EventTarget target = call.arg(0).peer(EventTarget.class);
                    return target == null ? emitters.maxOf(call.arg(0)) : ListenerLimit.of(target);
                })
                .function("listenerCount", call -> listeners(call).size())
                .lazy("EventEmitterAsyncResource", () -> withResource(emitters))
                .action("setMaxListeners", call -> {
                    JsValue max = EventEmitter.checkMax(call.arg(0));
                    if (call.count() == 1) {
                        emitters.constructor.set("defaultMaxListeners", max);
                    }
                    for (JsValue target : call.from(1)) {
                        if (target.peer(EventTarget.class) != null) {
                            ListenerLimit.set(target, max);
                        }
                        Api.tryInvoke(target, "setMaxListeners", max);
                    }
                })
                .function("addAbortListener", EventsModule::addAbortListener)
                .done();
    }

    /** Listens on an emitter or an {@code EventTarget}. Running the result stops. */
    static Runnable listen(JsValue target, Object event, boolean once, Consumer<Call> listener) {
        if (target.get("on").isCallable()) {
            return Emitter.listen(target, once ? "once" : "on", event, listener);
        }
        if (!target.get("addEventListener").isCallable()) {
            throw NodeErrors.invalidType("emitter", "an instance of EventEmitter", target);
        }
        JsValue function = Api.callback(listener);
        target.invoke("addEventListener", event, function, Map.of("once", once));
        return () -> target.invoke("removeEventListener", event, function);
    }

    static boolean failsOnError(JsValue target, JsValue event) {
        return !event.equals(JsValue.of("error")) && target.get("on").isCallable();
    }

    private static List<JsValue> listeners(Call call) {
        EventTarget target = call.arg(0).peer(EventTarget.class);
        if (target == null && !call.arg(0).get("listeners").isCallable()) {
            throw NodeErrors.invalidType("emitter", "an instance of EventEmitter or EventTarget", call.arg(0));
        }
        return target == null ? EventEmitter.listeners(call.arg(0), call.arg(1)) : target.listenersOf(call.text(1));
    }

    /** An emitter whose listeners run in the context that it was made in. */
    private static JsValue withResource(EventEmitter emitters) {
        JsValue type = Api.subclass("EventEmitterAsyncResource", emitters.constructor, Api.returningNothing(call -> {
            JsValue options = call.arg(0).isString() ? JsValue.of(Map.of("name", call.arg(0))) : call.arg(0);
            JsValue className = call.self().get("constructor").get("name");
            if (className.toString().equals("EventEmitterAsyncResource")) {
                Check.string(options.get("name"), "options.name");
            }
            emitters.init(call.self(), options);
            JsValue resource = Realm.current()
                    .get(AsyncResources.CONSTRUCTOR)
                    .construct(options.get("name").toBoolean() ? options.get("name") : className, options);
            call.self().defineHidden("asyncResource", resource.defineHidden("eventEmitter", call.self()));
        }));
        JsValue emit = emitters.constructor.get("prototype").get("emit");
        Api.prototypeOf(type)
                .function("emit", call -> {
                    JsValue resource = call.self().get("asyncResource");
                    List<JsValue> arguments = Stream.concat(Stream.of(emit, call.self()), call.from(0).stream())
                            .toList();
                    return resource.get("runInAsyncScope").apply(resource, arguments);
                })
                .action("emitDestroy", call -> call.self().get("asyncResource").invoke("emitDestroy"))
                .getter("asyncId", self -> self.get("asyncResource").invoke("asyncId"))
                .getter("triggerAsyncId", self -> self.get("asyncResource").invoke("triggerAsyncId"));
        return type;
    }

    private static JsValue once(JsValue target, JsValue event, JsValue options) {
        AbortSignal signal = Check.liveSignal(Check.options(options));
        Deferred result = Realm.current().newDeferred();
        List<Runnable> stops = new ArrayList<>();
        Consumer<JsValue> fail = error -> {
            stops.forEach(Runnable::run);
            result.reject(error);
        };
        Async.attempt(
                () -> stops.add(listen(target, event, true, call -> {
                    stops.forEach(Runnable::run);
                    result.resolve(call.from(0));
                })),
                fail);
        if (failsOnError(target, event)) {
            stops.add(Emitter.once(target, "error", call -> fail.accept(call.arg(0))));
        }
        stops.add(Async.onAbort(signal, fail));
        return result.promise();
    }

    private static JsValue addAbortListener(Call call) {
        JsValue listener = Check.function(call.arg(1), "listener");
        Api disposable = Api.object();
        if (call.peer(0, AbortSignal.CLASS).isAborted()) {
            NodeScope.current().queueMicrotask(JobKind.QUEUE_MICROTASK, () -> NodeScope.current()
                    .runCallback(() -> listener.call(JsValue.UNDEFINED)));
        }
        Runnable stop = listen(call.arg(0), "abort", true, event -> listener.apply(event.self(), event.from(0)));
        return disposable.action(Symbols.DISPOSE, unused -> stop.run()).done();
    }
}
