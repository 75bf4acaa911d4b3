package dev.loopscope.browser.rendering.style;

import dev.loopscope.browser.dom.style.CssText;
import dev.loopscope.browser.dom.style.Declarations;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Puts the values of custom properties in the place of {@code var()}. */
final class Variables {
    /** Ends a cycle, and a chain that doubles at each step. */
    private static final int MOST_REPLACEMENTS = 32;

    private Variables() {}

    /** A declaration that names a missing variable is left out. */
    static Map<String, String> resolve(Map<String, String> declared, Style parent) {
        if (declared.values().stream().noneMatch(value -> value.contains("var("))) {
            return declared;
        }
        Map<String, String> resolved = new LinkedHashMap<>();
        declared.forEach((name, value) -> {
            if (value.contains("var(")) {
                String text = replace(value, variable -> declared.getOrDefault(variable, parent.get(variable)));
                resolved.putAll(
                        Longhands.of(Declarations.parse(name + ":" + text)).normal());
            } else {
                resolved.put(name, value);
            }
        });
        return resolved;
    }

    private static String replace(String value, UnaryOperator<String> lookUp) {
        String text = value;
        for (int i = 0; i < MOST_REPLACEMENTS && text.length() <= Short.MAX_VALUE; i++) {
            int start = text.indexOf("var(");
            if (start < 0) {
                return text;
            }
            int inside = start + "var(".length();
            int nameEnd = CssText.indexOfAny(text, ",)", inside);
            int end = CssText.indexOfAny(text, ")", inside);
            String found = lookUp.apply(text.substring(inside, nameEnd).strip());
            String given = found.isEmpty() && nameEnd < end ? text.substring(nameEnd + 1, end) : found;
            text = text.substring(0, start) + given.strip() + text.substring(Math.min(end + 1, text.length()));
        }
        return "";
    }
}
