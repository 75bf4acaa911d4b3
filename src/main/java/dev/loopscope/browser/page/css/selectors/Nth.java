package dev.loopscope.browser.page.css.selectors;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code :nth-child(An+B of S)} and its relatives. */
record Nth(
        int step,
        int offset,
        boolean fromEnd,
        boolean ofType,
        @Nullable SelectorList among) implements Selector.Test {
    private static final Pattern FORMULA =
            Pattern.compile("([-+]?)(\\d{0,9})n(?:\\s*([-+])\\s*(\\d{1,9}))?|([-+]?\\d{1,9})");

    /** Null if the formula is bad. */
    static @Nullable Nth parse(String formula, boolean fromEnd, boolean ofType, @Nullable SelectorList among) {
        String text = Names.lower(formula.strip());
        Matcher parts = FORMULA.matcher(text.equals("odd") ? "2n+1" : text.equals("even") ? "2n" : text);
        if (!parts.matches()) {
            return null;
        }
        if (parts.group(5) != null) {
            return new Nth(0, Integer.parseInt(parts.group(5)), fromEnd, ofType, among);
        }
        int step = Integer.parseInt(parts.group(1) + (parts.group(2).isEmpty() ? "1" : parts.group(2)));
        return new Nth(
                step,
                parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3) + parts.group(4)),
                fromEnd,
                ofType,
                among);
    }

    String formula() {
        String steps = step == 0 ? "" : step == 1 ? "n" : step == -1 ? "-n" : step + "n";
        return step != 0 && offset == 0 ? steps : steps + (step != 0 && offset > 0 ? "+" : "") + offset;
    }

    @Override
    public boolean passes(Element element, Matching matching) {
        if (among != null && !among.matches(element, matching)) {
            return false;
        }
        int distance = position(element, matching) - offset;
        return step == 0 ? distance == 0 : distance % step == 0 && distance / step >= 0;
    }

    private int position(Element element, Matching matching) {
        Map<Element, Integer> known = matching.positions(this);
        List<Element> uncounted = new ArrayList<>();
        Integer counted = null;
        for (Element sibling = element;
                sibling != null && counted == null;
                sibling = fromEnd ? sibling.nextElementSibling() : sibling.previousElementSibling()) {
            element.meter().chargeStep(Cost.DOM_VISIT);
            if (ofType ? sibling.name().equals(element.name()) : among == null || among.matches(sibling, matching)) {
                counted = known.get(sibling);
                if (counted == null) {
                    uncounted.add(sibling);
                }
            }
        }
        int position = counted == null ? 0 : counted;
        for (int i = uncounted.size() - 1; i >= 0; i--) {
            known.put(uncounted.get(i), ++position);
        }
        return position;
    }
}
