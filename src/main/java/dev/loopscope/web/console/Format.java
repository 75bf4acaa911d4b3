package dev.loopscope.web.console;

import dev.loopscope.js.JsValue;
import java.util.List;
import java.util.stream.Collectors;

/** Node's {@code util.format}. */
public final class Format {
    private Format() {}

    public static String format(List<JsValue> values) {
        return values.stream().map(JsValue::toString).collect(Collectors.joining(" "));
    }
}
