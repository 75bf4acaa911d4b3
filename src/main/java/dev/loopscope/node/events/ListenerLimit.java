package dev.loopscope.node.events;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.node.Warnings;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.EventTarget;

/** How many listeners of one type an {@code EventTarget} takes before Node warns of a leak. Zero is no limit. */
public final class ListenerLimit {
    private static final OrdinaryObjects.Slot<JsValue> CHOSEN = new OrdinaryObjects.Slot<>(JsValue.class);
    private static final OrdinaryObjects.Slot<Boolean> WARNED = new OrdinaryObjects.Slot<>(Boolean.class);

    private ListenerLimit() {}

    public static void check(EventTarget target, String type, int count) {
        if (count == 1) {
            return;
        }
        double limit = of(target).toNumber();
        JsValue object = target.toJs();
        if (limit > 0 && count > limit && !Boolean.TRUE.equals(WARNED.find(object))) {
            WARNED.put(object, true);
            String name = object.get("constructor").get("name").toString();
            String shown = target instanceof AbortSignal ? "[" + name + "]" : name;
            warn("EventTarget", object, shown, JsValue.of(type), count, of(target));
        }
    }

    static JsValue of(EventTarget target) {
        JsValue chosen = CHOSEN.find(target.toJs());
        if (chosen != null || target instanceof AbortSignal) {
            return chosen != null ? chosen : JsValue.of(0);
        }
        EventEmitter emitters = Realm.current().peek(EventEmitter.OF_REALM);
        return emitters == null ? JsValue.of(EventEmitter.USUAL_MAX) : emitters.constructor.get("defaultMaxListeners");
    }

    static void set(JsValue target, JsValue limit) {
        CHOSEN.put(target, limit);
        WARNED.put(target, false);
    }

    /** The kind is "EventTarget" or "EventEmitter". */
    static void warn(String kind, JsValue owner, String shown, JsValue type, int count, JsValue limit) {
        boolean isEmitter = kind.equals("EventEmitter");
        String message = "Possible " + kind + " memory leak detected. " + count + " " + type + " listeners added to "
                + shown + ". MaxListeners is " + limit + ". Use " + (isEmitter ? "emitter" : "events")
                + ".setMaxListeners() to increase limit";
        Warnings.emit(Warnings.create("MaxListenersExceededWarning", message)
                .define(isEmitter ? "emitter" : "target", owner)
                .define("type", type)
                .define("count", count));
    }
}
