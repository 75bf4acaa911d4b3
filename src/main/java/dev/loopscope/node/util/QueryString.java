package dev.loopscope.node.util;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.web.url.Percent;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The {@code querystring} module. */
public final class QueryString {
    private static final int USUAL_MAX_KEYS = 1000;

    private QueryString() {}

    public static JsValue module() {
        return Api.object()
                .function("unescape", call -> Percent.decode(call.text(0)))
                .function("escape", call -> Api.builtin("encodeURIComponent").call(JsValue.UNDEFINED, call.arg(0)))
                .function("stringify", QueryString::stringify)
                .alias("encode", "stringify")
                .function("parse", QueryString::parse)
                .alias("decode", "parse")
                .done();
    }

    private static String stringify(Call call) {
        JsValue custom = call.arg(3).get("encodeURIComponent");
        JsValue encode = custom.isCallable() ? custom : Api.builtin("encodeURIComponent");
        List<String> pairs = new ArrayList<>();
        for (String key : call.arg(0).isObject() ? call.arg(0).keys() : List.<String>of()) {
            JsValue value = call.arg(0).get(key);
            for (JsValue each : value.isArray() ? OrdinaryObjects.elements(value) : List.of(value)) {
                pairs.add(encode.call(JsValue.UNDEFINED, key)
                        + mark(call.arg(2), "=")
                        + encode.call(JsValue.UNDEFINED, textOf(each)));
            }
        }
        return String.join(mark(call.arg(1), "&"), pairs);
    }

    private static JsValue parse(Call call) {
        JsValue result = OrdinaryObjects.create(JsValue.NULL);
        String text = call.arg(0).isString() ? Check.string(call.arg(0), "str") : "";
        JsValue maxKeys = call.arg(3).get("maxKeys");
        double max = maxKeys.isNumber() ? maxKeys.toNumber() : USUAL_MAX_KEYS;
        JsValue decoder = call.arg(3).get("decodeURIComponent");
        Pattern.compile(mark(call.arg(1), "&"), Pattern.LITERAL)
                .splitAsStream(text)
                .limit(max > 0 ? (long) max : Long.MAX_VALUE)
                .filter(pair -> !pair.isEmpty())
                .map(pair -> pair.split(Pattern.quote(mark(call.arg(2), "=")), 2))
                .forEach(pair -> add(
                        result, decode(pair[0], decoder), pair.length > 1 ? decode(pair[1], decoder) : JsValue.of("")));
        return result;
    }

    private static void add(JsValue result, JsValue key, JsValue value) {
        Realm.current().meter().chargeStep(Cost.ELEMENT_BUILT);
        JsValue earlier = result.get(key);
        if (earlier.isArray()) {
            earlier.invoke("push", value);
        } else {
            result.set(key, earlier.isUndefined() ? value : List.of(earlier, value));
        }
    }

    private static JsValue decode(String text, JsValue decoder) {
        String spaced = text.replace("+", "%20");
        JsValue plain = JsValue.of(Percent.decode(spaced));
        return decoder.isCallable() && !text.isEmpty()
                ? Async.orElse(() -> decoder.call(JsValue.UNDEFINED, spaced), error -> plain)
                : plain;
    }

    private static String textOf(JsValue value) {
        boolean counts = value.isString()
                || value.isBoolean()
                || value.isBigInt()
                || (value.isNumber() && Double.isFinite(value.toNumber()));
        return counts ? value.toText() : "";
    }

    private static String mark(JsValue given, String usual) {
        return given.toBoolean() ? given.toText() : usual;
    }
}
