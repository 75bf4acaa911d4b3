package dev.loopscope.node.modules;

import dev.loopscope.js.JsValue;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code exports} or {@code imports} of a {@code package.json}: subpaths and patterns, each with a target or conditions. */
record PackageMap(JsValue entries, boolean importing) {
    private static final int MAX_CONDITION_DEPTH = 16;

    /** What the entry that fits best leads to; null if none fits, or it leads nowhere. */
    @Nullable
    String targetOf(String subpath) {
        boolean byPath = entries.isObject()
                && entries.keys().stream().anyMatch(key -> key.startsWith(".") || key.startsWith("#"));
        if (!byPath) {
            return subpath.equals(".") ? choose(entries, 0) : null;
        } else if (entries.hasOwn(subpath)) {
            return choose(entries.get(subpath), 0);
        }
        String pattern = entries.keys().stream()
                .filter(key -> matches(key, subpath))
                .max(Comparator.<String>comparingInt(key -> key.indexOf('*')).thenComparingInt(String::length))
                .orElse(null);
        String target = pattern == null ? null : choose(entries.get(pattern), 0);
        if (pattern == null || target == null) {
            return null;
        }
        int star = pattern.indexOf('*');
        return target.replace("*", subpath.substring(star, star + subpath.length() - pattern.length() + 1));
    }

    private static boolean matches(String pattern, String subpath) {
        int star = pattern.indexOf('*');
        return star >= 0
                && subpath.length() >= pattern.length()
                && subpath.startsWith(pattern.substring(0, star))
                && subpath.endsWith(pattern.substring(star + 1));
    }

    private @Nullable String choose(JsValue choice, int depth) {
        if (!choice.isObject() || depth > MAX_CONDITION_DEPTH) {
            return choice.isString() ? choice.toText() : null;
        }
        List<String> conditions = List.of("node", "module-sync", "default", importing ? "import" : "require");
        for (String key : choice.keys()) {
            String found = choice.isArray() || conditions.contains(key) ? choose(choice.get(key), depth + 1) : null;
            if (found != null) {
                return found;
            }
        }
        return null;
    }
}
