package dev.loopscope.web.console;

import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.js.values.Reflection.Slot;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.Event;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How host objects print when they do not choose for themselves. The answers are those of {@link Inspectable}. */
final class HostViews {
    private static final List<String> EVENT_FIELDS = List.of("type", "defaultPrevented", "cancelable", "timeStamp");
    private static final List<String> EVENT_PAYLOADS = List.of("target", "detail", "data", "key", "message", "reason");

    private HostViews() {}

    static Object of(JsValue object, HostObject peer) {
        if (peer instanceof Inspectable chosen) {
            GlobalScope.current().touched(peer.hostClass().touch());
            return chosen.inspected();
        } else if (peer instanceof GlobalScope) {
            return global(object, peer);
        } else if (peer instanceof Event) {
            return event(object);
        } else if (peer instanceof AbortSignal signal && signal.scope().has(Quirk.SIGNALS_PRINT_BRIEFLY)) {
            return Map.of("aborted", JsValue.of(signal.isAborted()));
        }
        return peer instanceof HostObject.Named ? Map.of() : getters(object);
    }

    /** A browser's global has hundreds of properties, which would bury the line that printed {@code this}. */
    private static String global(JsValue object, HostObject peer) {
        JsValue address = object.get("location").get("href");
        return peer.hostClass().name() + " { location: " + Inspect.inspect(address) + " }";
    }

    private static Map<String, JsValue> fields(JsValue object, List<String> names) {
        Map<String, JsValue> fields = new LinkedHashMap<>();
        names.forEach(name -> fields.put(name, object.get(name)));
        return fields;
    }

    private static Map<String, JsValue> event(JsValue event) {
        Map<String, JsValue> fields = fields(event, EVENT_FIELDS);
        if (Quirk.EVENTS_PRINT_THEIR_PAYLOAD.applies() && event.get("isTrusted").toBoolean()) {
            EVENT_PAYLOADS.stream()
                    .filter(name -> event.get(name).toBoolean())
                    .forEach(name -> fields.put(name, event.get(name)));
        }
        return fields;
    }

    private static Map<String, JsValue> getters(JsValue object) {
        Map<String, JsValue> fields = new LinkedHashMap<>();
        List<JsValue> baseFirst = new ArrayList<>();
        for (JsValue link = object.prototype();
                link.isObject() && baseFirst.size() < TypeName.LONGEST_CHAIN;
                link = link.prototype()) {
            baseFirst.add(0, link);
        }
        for (JsValue link : baseFirst) {
            for (String name : link.keys()) {
                Slot slot = Reflection.slot(link, name);
                if (slot != null && Reflection.isNative(slot.getter())) {
                    JsValue value = Inspector.quietly(() -> slot.getter().call(object));
                    if (!value.isUndefined() && !(value.isNull() && name.startsWith("on"))) {
                        fields.put(name, value);
                    }
                }
            }
        }
        return fields;
    }
}
