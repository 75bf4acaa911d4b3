package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import java.util.function.Predicate;

/** The <a href="https://drafts.csswg.org/cssom/#namespacedef-css">CSS namespace</a>. */
public final class CssNamespace extends HostObject {
    private static final HostClass<CssNamespace> CLASS =
            HostClass.namespace("CSS", CssNamespace.class, members -> members.tagged()
                    .query("escape", 1, (css, call) -> escape(call.text(0)))
                    .query("supports", 1, (css, call) -> {
                        call.realm()
                                .meter()
                                .charge(Cost.MARKUP_CHARACTER, call.text(0).length());
                        return call.count() > 1
                                ? takes(call.text(0), call.text(1))
                                : holds(call.text(0).strip(), 0);
                    }));

    private static final int DEEPEST = 32;

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static boolean takes(String property, String value) {
        return new Declarations().set(Properties.canonical(property), value, false);
    }

    /** A <a href="https://drafts.csswg.org/css-conditional-3/#at-supports">condition</a>, or a declaration. */
    private static boolean holds(String condition, int depth) {
        int colon = CssText.indexOfAny(condition, ":", 0);
        List<String> words = CssText.split(condition, " \t\n");
        if (colon < condition.length()) {
            return takes(condition.substring(0, colon).strip(), condition.substring(colon + 1));
        } else if (words.isEmpty() || depth > DEEPEST) {
            return false;
        } else if (words.size() == 1) {
            String inner = condition.endsWith(")")
                    ? condition
                            .substring(condition.indexOf('(') + 1, condition.length() - 1)
                            .strip()
                    : "";
            return condition.startsWith("selector(")
                    ? SelectorList.parse(inner) != null
                    : condition.startsWith("(") && holds(inner, depth + 1);
        }
        Predicate<String> passes = word -> holds(word, depth + 1);
        return switch (words.size() == 2 ? words.get(0) : words.get(1)) {
            case "not" -> !passes.test(words.get(1));
            case "and" -> words.stream().filter(word -> !word.equals("and")).allMatch(passes);
            case "or" -> words.stream().anyMatch(passes);
            default -> false;
        };
    }

    private static String escape(String name) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean leadingDigit = c >= '0' && c <= '9' && i == (name.startsWith("-") ? 1 : 0);
            if (c == 0) {
                escaped.append('\uFFFD');
            } else if (c < ' ' || c == 0x7F || leadingDigit) {
                escaped.append('\\').append(Integer.toHexString(c)).append(' ');
            } else {
                boolean plain =
                        c >= 0x80 || c == '_' || Character.isLetterOrDigit(c) || (c == '-' && name.length() > 1);
                escaped.append(plain ? "" : "\\").append(c);
            }
        }
        return escaped.toString();
    }
}
