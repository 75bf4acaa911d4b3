package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Declarations;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Puts the values of custom properties in the place of {@code var()}. */
final class Variables {
    /** Ends a cycle, and a chain that doubles at each step. */
    private static final int MOST_REPLACEMENTS = 32;

    private static final int MOST_REMEMBERED = 4_096;
    private static final int LONGEST_REMEMBERED = 1_000;

    /** Many elements come to the same declaration, and parsing it is most of the work. */
    private final Map<String, Map<String, String>> parsed = new HashMap<>();

    /** A declaration that names a missing variable is left out. */
    Map<String, String> resolve(Map<String, String> declared, Style parent) {
        if (declared.values().stream().noneMatch(value -> value.contains("var("))) {
            return declared;
        }
        Map<String, String> resolved = new LinkedHashMap<>();
        declared.forEach((name, value) -> {
            if (value.contains("var(")) {
                String text = replace(value, variable -> declared.getOrDefault(variable, parent.get(variable)));
                resolved.putAll(parse(name + ":" + text));
            } else {
                resolved.put(name, value);
            }
        });
        return resolved;
    }

    private Map<String, String> parse(String declaration) {
        Map<String, String> longhands = parsed.get(declaration);
        if (longhands == null) {
            longhands = Longhands.of(Declarations.parse(declaration)).normal();
            if (parsed.size() < MOST_REMEMBERED && declaration.length() <= LONGEST_REMEMBERED) {
                parsed.put(declaration, longhands);
            }
        }
        return longhands;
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
