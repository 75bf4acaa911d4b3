package dev.loopscope.web.idl;

import dev.loopscope.js.JsValue;
import java.util.List;

/** An argument that may be one string or a sequence of them. */
public record Texts(List<String> all, boolean isSequence) {
    public static Texts of(JsValue value) {
        boolean sequence = value.isObject() && !value.get(JsValue.ITERATOR).isNullish();
        return new Texts(
                sequence ? value.toList().stream().map(JsValue::toText).toList() : List.of(value.toText()), sequence);
    }
}
