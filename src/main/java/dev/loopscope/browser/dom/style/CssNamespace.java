package dev.loopscope.browser.dom.style;

import dev.loopscope.browser.dom.selectors.SelectorList;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;

/** The <a href="https://drafts.csswg.org/cssom/#namespacedef-css">CSS namespace</a>. */
public final class CssNamespace extends HostObject {
    private static final HostClass<CssNamespace> CLASS =
            HostClass.namespace("CSS", CssNamespace.class, members -> members.tagged()
                    .query("escape", 1, (css, call) -> escape(call.text(0)))
                    .query(
                            "supports",
                            1,
                            (css, call) -> supports(
                                    call.count() > 1
                                            ? call.text(0) + ":" + call.text(1)
                                            : call.text(0).strip())));

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static boolean supports(String condition) {
        String inner =
                condition.endsWith(")") ? condition.substring(condition.indexOf('(') + 1, condition.length() - 1) : "";
        if (condition.startsWith("selector(")) {
            return SelectorList.parse(inner) != null;
        }
        return !Declarations.parse(condition.startsWith("(") ? inner : condition)
                .isEmpty();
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
