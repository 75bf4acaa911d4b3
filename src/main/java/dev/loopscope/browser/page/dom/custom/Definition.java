package dev.loopscope.browser.page.dom.custom;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What {@code customElements.define} read from a class. The stack holds the elements that are being upgraded. */
record Definition(
        String name,
        String localName,
        JsValue constructor,
        Map<String, JsValue> callbacks,
        Set<String> observed,
        Set<String> disabled,
        boolean formAssociated,
        Deque<CustomState> upgrading) {
    static final String CONNECTED = "connectedCallback";
    static final String DISCONNECTED = "disconnectedCallback";
    static final String MOVED = "connectedMoveCallback";
    static final String ADOPTED = "adoptedCallback";
    static final String ATTRIBUTE_CHANGED = "attributeChangedCallback";
    private static final List<String> OF_FORMS =
            List.of("formAssociatedCallback", "formResetCallback", "formDisabledCallback", "formStateRestoreCallback");

    static Definition read(Call call, String name, String localName) {
        JsValue constructor = call.arg(1);
        JsValue prototype = constructor.get("prototype");
        if (!prototype.isObject()) {
            throw call.typeError("constructor prototype is not an object");
        }
        Map<String, JsValue> callbacks = new HashMap<>();
        readCallbacks(call, prototype, callbacks, List.of(CONNECTED, DISCONNECTED, MOVED, ADOPTED, ATTRIBUTE_CHANGED));
        JsValue listed =
                callbacks.containsKey(ATTRIBUTE_CHANGED) ? constructor.get("observedAttributes") : JsValue.UNDEFINED;
        Set<String> observed = texts(call, listed);
        Set<String> disabled = texts(call, constructor.get("disabledFeatures"));
        boolean formAssociated = constructor.get("formAssociated").toBoolean();
        readCallbacks(call, prototype, callbacks, formAssociated ? OF_FORMS : List.of());
        return new Definition(
                name, localName, constructor, callbacks, observed, disabled, formAssociated, new ArrayDeque<>());
    }

    private static void readCallbacks(Call call, JsValue prototype, Map<String, JsValue> callbacks, List<String> keys) {
        for (String key : keys) {
            JsValue callback = prototype.get(key);
            if (callback.isCallable()) {
                callbacks.put(key, callback);
            } else if (!callback.isUndefined()) {
                throw call.typeError('"' + key + "\" is not a function");
            }
        }
    }

    private static Set<String> texts(Call call, JsValue list) {
        return list.isUndefined()
                ? Set.of()
                : call.sequence(list).stream().map(JsValue::toText).collect(Collectors.toSet());
    }
}
