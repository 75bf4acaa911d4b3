package dev.loopscope.browser.page.css.selectors;

import dev.loopscope.browser.page.dom.Attribute;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import java.util.Set;

/** {@code [name operator value]}. The operator is its first character, or 0 if only presence counts. */
record AttributeTest(
        String name, String lowerName, boolean anyNamespace, char operator, String value, boolean ignoreCase)
        implements Selector.Test {
    /** <a href="https://html.spec.whatwg.org/#case-sensitivity-of-selectors">Attributes whose values match in any case</a>. */
    private static final Set<String> CASELESS = Set.copyOf(Names.words(
            "accept accept-charset align alink axis bgcolor charset checked clear codetype color compact declare defer dir direction disabled"
                    + " enctype face frame hreflang http-equiv lang language link media method multiple nohref noresize noshade nowrap readonly rel rev"
                    + " rules scope scrolling selected shape target text type valign valuetype vlink"));

    @Override
    public boolean passes(Element element, Matching matching) {
        String key = element.foldsCase() ? lowerName : name;
        boolean foreign = !element.isHtml() && element.document().isHtml();
        String actual = anyNamespace || foreign
                ? element.attributes().stream()
                        .filter(attribute -> isWanted(attribute.name()))
                        .map(Attribute::value)
                        .findFirst()
                        .orElse(null)
                : element.attribute(key);
        if (actual == null || operator == 0) {
            return actual != null;
        }
        boolean caseless = ignoreCase || (element.foldsCase() && CASELESS.contains(key));
        return caseless ? compare(Names.lower(actual), Names.lower(value)) : compare(actual, value);
    }

    private boolean isWanted(Name attribute) {
        return (anyNamespace || attribute.namespace() == null)
                && attribute.local().equalsIgnoreCase(name);
    }

    private boolean compare(String actual, String wanted) {
        return switch (operator) {
            case '=' -> actual.equals(wanted);
            case '|' -> actual.equals(wanted) || actual.startsWith(wanted + "-");
            case '~' -> Names.words(actual).contains(wanted);
            case '^' -> !wanted.isEmpty() && actual.startsWith(wanted);
            case '$' -> !wanted.isEmpty() && actual.endsWith(wanted);
            default -> !wanted.isEmpty() && actual.contains(wanted);
        };
    }
}
