package dev.loopscope.node.events;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.console.Inspect;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** {@code EventEmitter}. Listeners live in {@code _events}, as in Node, because libraries and {@code console.log} look there. */
final class EventEmitter {
    static final RealmLocal<EventEmitter> OF_REALM = new RealmLocal<>(EventEmitter::new);

    static final int USUAL_MAX = 10;

    /** Keys are converted once, since every event uses them. */
    static final JsValue EVENTS = JsValue.of("_events");

    private static final JsValue LISTENER = JsValue.of("listener");
    private static final JsValue NEW_LISTENER = JsValue.of("newListener");
    private static final JsValue REMOVE_LISTENER = JsValue.of("removeListener");
    private static final String ONCE_WRAPPER = "bound onceWrapper";
    private static final JsValue ERROR = JsValue.of("error");
    private static final JsValue COUNT = JsValue.of("_eventsCount");
    private static final JsValue MAX = JsValue.of("_maxListeners");

    final JsValue constructor =
            OrdinaryObjects.constructor("EventEmitter", Api.returningNothing(call -> init(call.self(), call.arg(0))));
    final JsValue errorMonitor = OrdinaryObjects.symbol("events.errorMonitor");
    private final JsValue shapeMode = OrdinaryObjects.symbol("shapeMode");
    private final JsValue captures = OrdinaryObjects.symbol("kCapture");
    private final Realm realm;

    private EventEmitter(Realm realm) {
        this.realm = realm;
        constructor.define("defaultMaxListeners", USUAL_MAX).define("captureRejections", false);
        Api.prototypeOf(constructor)
                .value(EVENTS, JsValue.UNDEFINED)
                .value(COUNT, 0)
                .value(MAX, JsValue.UNDEFINED)
                .chained("setMaxListeners", call -> call.self().set(MAX, checkMax(call.arg(0))))
                .function("getMaxListeners", call -> maxOf(call.self()))
                .function("emit", call -> emit(call.self(), call.arg(0), call.from(1)))
                .chained("addListener", call -> add(call.self(), call.arg(0), call.arg(1), false))
                .alias("on", "addListener")
                .chained("prependListener", call -> add(call.self(), call.arg(0), call.arg(1), true))
                .chained("once", call -> call.self().invoke("on", call.arg(0), once(call)))
                .chained("prependOnceListener", call -> call.self().invoke("prependListener", call.arg(0), once(call)))
                .chained("removeListener", call -> remove(call.self(), call.arg(0), call.arg(1)))
                .alias("off", "removeListener")
                .chained("removeAllListeners", EventEmitter::removeAll)
                .function("listeners", call -> listeners(call.self(), call.arg(0)))
                .function("rawListeners", call -> stored(call.self(), call.arg(0)))
                .function(
                        "listenerCount",
                        call -> call.arg(1).isNullish()
                                ? Emitter.count(call.self(), call.arg(0))
                                : Collections.frequency(listeners(call.self(), call.arg(0)), call.arg(1)))
                .function(
                        "eventNames",
                        call -> OrdinaryObjects.enumerableKeys(call.self().get(EVENTS)));
    }

    void init(JsValue self, JsValue options) {
        JsValue events = self.get(EVENTS);
        if (events.isUndefined() || events.equals(self.prototype().get(EVENTS))) {
            reset(self);
        }
        self.set(MAX, self.get(MAX).toBoolean() ? self.get(MAX) : JsValue.UNDEFINED);
        self.set(shapeMode, false);
        self.set(
                captures,
                options.get("captureRejections").toBoolean()
                        || constructor.get("captureRejections").toBoolean());
    }

    static List<JsValue> listeners(JsValue self, JsValue event) {
        return stored(self, event).stream().map(EventEmitter::unwrap).toList();
    }

    static JsValue checkMax(JsValue max) {
        if (!(Check.number(max, "setMaxListeners") >= 0)) {
            throw NodeErrors.outOfRange("setMaxListeners", ">= 0", max);
        }
        return max;
    }

    JsValue maxOf(JsValue self) {
        JsValue own = self.get(MAX);
        return own.isUndefined() ? constructor.get("defaultMaxListeners") : own;
    }

    private boolean emit(JsValue self, JsValue event, List<JsValue> arguments) {
        boolean isError = event.equals(ERROR);
        if (isError && Emitter.count(self, errorMonitor) > 0) {
            Emitter.emit(self, errorMonitor, arguments.toArray());
        }
        List<JsValue> listeners = stored(self, event);
        if (listeners.isEmpty() && isError) {
            throw NodeErrors.raise(unhandled(arguments.isEmpty() ? JsValue.UNDEFINED : arguments.get(0)));
        }
        for (JsValue listener : listeners) {
            realm.meter().chargeStep(Cost.HOST_CALL);
            JsValue result = listener.apply(self, arguments);
            if (result.isObject() && self.get(captures).toBoolean()) {
                Api.tryInvoke(
                        result,
                        "then",
                        JsValue.UNDEFINED,
                        Api.callback(call -> NodeScope.tick(
                                "captureRejections", () -> rejected(self, call.arg(0), event, arguments))));
            }
        }
        return !listeners.isEmpty();
    }

    private static JsValue unhandled(JsValue error) {
        return error.isError() || OrdinaryObjects.inherits(error, Api.builtin("Error"))
                ? error
                : NodeErrors.error("ERR_UNHANDLED_ERROR", "Unhandled error. (" + Inspect.inspect(error) + ")")
                        .define("context", error);
    }

    private void rejected(JsValue self, JsValue error, JsValue event, List<JsValue> arguments) {
        JsValue handler = self.get(JsValue.symbolFor("nodejs.rejection"));
        if (handler.isCallable()) {
            handler.apply(
                    self,
                    Stream.concat(Stream.of(error, event), arguments.stream()).toList());
            return;
        }
        // Otherwise an async error listener that fails would be called for ever.
        self.set(captures, false);
        try {
            Emitter.emit(self, "error", error);
        } finally {
            self.set(captures, true);
        }
    }

    private void add(JsValue self, JsValue event, JsValue listener, boolean first) {
        Check.function(listener, "listener");
        if (self.get(EVENTS).isUndefined()) {
            reset(self);
        } else if (Emitter.count(self, NEW_LISTENER) > 0) {
            Emitter.emit(self, NEW_LISTENER, event, unwrap(listener));
        }
        JsValue events = self.get(EVENTS);
        JsValue list = events.get(event);
        if (list.isUndefined()) {
            events.set(event, listener);
            self.set(COUNT, self.get(COUNT).toInt32() + 1);
            return;
        }
        if (list.isCallable()) {
            list = JsValue.of(List.of(list));
            events.set(event, list);
        }
        int count = list.invoke(first ? "unshift" : "push", listener).toInt32();
        double max = maxOf(self).toNumber();
        if (max > 0 && count > max && !list.get("warned").toBoolean()) {
            list.set("warned", true);
            String shown = "[" + self.get("constructor").get("name") + "]";
            ListenerLimit.warn("EventEmitter", self, shown, event, count, maxOf(self));
        }
    }

    private JsValue once(Call call) {
        JsValue self = call.self();
        JsValue listener = Check.function(call.arg(1), "listener");
        JsValue[] unfired = new JsValue[1];
        unfired[0] = OrdinaryObjects.function(ONCE_WRAPPER, fired -> {
            JsValue wrapper = unfired[0];
            if (wrapper.isUndefined()) {
                return wrapper;
            }
            unfired[0] = JsValue.UNDEFINED;
            self.invoke(REMOVE_LISTENER, call.arg(0), wrapper);
            return listener.apply(self, fired.from(0));
        });
        return unfired[0].define(LISTENER, listener);
    }

    private static void remove(JsValue self, JsValue event, JsValue listener) {
        Check.function(listener, "listener");
        JsValue events = self.get(EVENTS);
        JsValue list = events.get(event);
        int count = Emitter.count(self, event);
        // The last match goes. A wrapper from `once` is there only once, and fires from the front.
        boolean atFront = count > 1
                && list.get(0).equals(listener)
                && listener.functionName().equals(ONCE_WRAPPER);
        for (int index = atFront ? 0 : count - 1; index >= 0; index--) {
            Realm.current().meter().chargeStep(Cost.ELEMENT_SCANNED);
            JsValue found = list.isCallable() ? list : list.get(index);
            if (found.equals(listener) || unwrap(found).equals(listener)) {
                if (count == 1) {
                    forget(self, event);
                } else if (count == 2) {
                    events.set(event, list.get(1 - index));
                } else if (index == 0) {
                    list.invoke("shift");
                } else {
                    list.invoke("splice", index, 1);
                }
                if (Emitter.count(self, REMOVE_LISTENER) > 0) {
                    Emitter.emit(self, REMOVE_LISTENER, event, count == 1 ? unwrap(found) : listener);
                }
                return;
            }
        }
    }

    private static void removeAll(Call call) {
        JsValue self = call.self();
        boolean announces = Emitter.count(self, REMOVE_LISTENER) > 0;
        if (call.count() == 0) {
            if (announces) {
                OrdinaryObjects.enumerableKeys(self.get(EVENTS)).stream()
                        .filter(event -> !event.equals(REMOVE_LISTENER))
                        .forEach(event -> self.invoke("removeAllListeners", event));
                self.invoke("removeAllListeners", REMOVE_LISTENER);
            }
            reset(self);
        } else if (announces) {
            List<JsValue> listeners = stored(self, call.arg(0));
            for (int index = listeners.size() - 1; index >= 0; index--) {
                self.invoke(REMOVE_LISTENER, call.arg(0), listeners.get(index));
            }
        } else if (Emitter.count(self, call.arg(0)) > 0) {
            forget(self, call.arg(0));
        }
    }

    private static void forget(JsValue self, JsValue event) {
        self.get(EVENTS).delete(event);
        self.set(COUNT, self.get(COUNT).toInt32() - 1);
    }

    private static void reset(JsValue self) {
        self.set(EVENTS, OrdinaryObjects.create(JsValue.NULL));
        self.set(COUNT, 0);
    }

    private static List<JsValue> stored(JsValue self, JsValue event) {
        JsValue stored = self.get(EVENTS).get(event);
        return stored.isCallable() ? List.of(stored) : OrdinaryObjects.elements(stored);
    }

    private static JsValue unwrap(JsValue listener) {
        JsValue inner = listener.get(LISTENER);
        return inner.isNullish() ? listener : inner;
    }
}
