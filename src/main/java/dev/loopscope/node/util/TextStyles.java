package dev.loopscope.node.util;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code util.styleText}, and the colours that it names. */
final class TextStyles {
    private static final List<String> COLOURS =
            List.of("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white");
    private static final Map<String, List<Integer>> CODES = codes();

    private TextStyles() {}

    static JsValue table() {
        JsValue table = OrdinaryObjects.create(JsValue.NULL);
        CODES.forEach(table::define);
        return table.defineHidden("grey", table.get("gray")).defineHidden("bgGrey", table.get("bgGray"));
    }

    /** Output is never a terminal, so the text stays plain unless the caller turns that check off. */
    static String styleText(Call call) {
        String text = Check.string(call.arg(1), "text");
        StringBuilder opening = new StringBuilder();
        ArrayDeque<String> closing = new ArrayDeque<>();
        for (JsValue format : call.arg(0).isArray() ? OrdinaryObjects.elements(call.arg(0)) : List.of(call.arg(0))) {
            List<Integer> codes =
                    CODES.get(format.toString().replace("grey", "gray").replace("Grey", "Gray"));
            if (codes != null) {
                opening.append("\033[").append(codes.get(0)).append('m');
                closing.push("\033[" + codes.get(1) + "m");
            } else if (!format.toString().equals("none")) {
                throw NodeErrors.invalidValue(
                        "format", format, "must be one of: '" + String.join("', '", CODES.keySet()) + "'");
            }
        }
        return Check.isFalse(call.arg(2).get("validateStream")) ? opening + text + String.join("", closing) : text;
    }

    private static Map<String, List<Integer>> codes() {
        Map<String, List<Integer>> codes = new LinkedHashMap<>();
        codes.put("reset", List.of(0, 0));
        List<String> effects =
                List.of("bold", "dim", "italic", "underline", "blink", "", "inverse", "hidden", "strikethrough");
        for (int code = 1; code <= effects.size(); code++) {
            codes.put(effects.get(code - 1), List.of(code, 20 + Math.max(2, code)));
        }
        codes.remove("");
        codes.put("doubleunderline", List.of(21, 24));
        addColours(codes, 30, 39);
        addColours(codes, 40, 49);
        codes.put("framed", List.of(51, 54));
        codes.put("overlined", List.of(53, 55));
        addColours(codes, 90, 39);
        addColours(codes, 100, 49);
        return Collections.unmodifiableMap(codes);
    }

    private static void addColours(Map<String, List<Integer>> codes, int first, int off) {
        for (int i = 0; i < COLOURS.size(); i++) {
            String name = first < 90 ? COLOURS.get(i) : i == 0 ? "gray" : COLOURS.get(i) + "Bright";
            codes.put(
                    off == 49 ? "bg" + Character.toUpperCase(name.charAt(0)) + name.substring(1) : name,
                    List.of(first + i, off));
        }
    }
}
