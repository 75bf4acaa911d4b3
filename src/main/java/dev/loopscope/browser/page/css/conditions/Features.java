package dev.loopscope.browser.page.css.conditions;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.css.values.Calculation;
import dev.loopscope.browser.page.css.values.Quantity;
import dev.loopscope.browser.page.css.values.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The <a href="https://drafts.csswg.org/mediaqueries-4/#mq-features">features</a> of a screen or a container, and tests
 * of them such as {@code (hover)}, {@code (min-width: 40em)} and {@code (400px <= width < 700px)}.
 *
 * @param sizes in pixels, where they are lengths
 */
record Features(Map<String, Double> sizes, Map<String, String> keywords, Units units) {
    Truth test(ComponentValue brackets) {
        List<ComponentValue> values = brackets.isBlock('(') ? brackets.children() : List.of();
        String name = new Cursor(values).next().keyword();
        if (values.size() == 1) {
            String keyword = keywords.get(name);
            Double size = sizes.get(name);
            return keyword != null
                    ? Truth.of(!keyword.equals("none") && !keyword.equals("no-preference"))
                    : size == null ? Truth.UNKNOWN : Truth.of(size != 0);
        }
        return values.size() > 2 && values.get(1).is(':')
                ? plain(name, values.subList(2, values.size()))
                : range(values);
    }

    private Truth plain(String name, List<ComponentValue> wanted) {
        if (keywords.containsKey(name)) {
            return wanted.size() == 1 && wanted.get(0).kind() == Kind.IDENT
                    ? Truth.of(wanted.get(0).is(keywords.get(name)))
                    : Truth.UNKNOWN;
        }
        String feature = name.replaceFirst("m(in|ax)-", "");
        String comparison = feature.equals(name) ? "=" : name.contains("min-") ? ">=" : "<=";
        return compare(sizes.getOrDefault(feature, Double.NaN), comparison, amount(wanted, feature));
    }

    private Truth range(List<ComponentValue> values) {
        List<List<ComponentValue>> sides = new ArrayList<>(List.of(new ArrayList<>()));
        List<String> comparisons = new ArrayList<>();
        for (Cursor in = new Cursor(values); !in.atEnd(); ) {
            ComponentValue next = in.next();
            if (next.is('<') || next.is('>') || next.is('=')) {
                comparisons.add(next.value() + (!next.is('=') && in.take('=') ? "=" : ""));
                sides.add(new ArrayList<>());
            } else {
                sides.get(sides.size() - 1).add(next);
            }
        }
        String feature = values.stream()
                .map(ComponentValue::keyword)
                .filter(sizes::containsKey)
                .findFirst()
                .orElse("");
        Truth all = feature.isEmpty() || comparisons.isEmpty() || comparisons.size() > 2 ? Truth.UNKNOWN : Truth.TRUE;
        for (int i = 0; i < comparisons.size() && all != Truth.UNKNOWN; i++) {
            all = all.and(
                    compare(amount(sides.get(i), feature), comparisons.get(i), amount(sides.get(i + 1), feature)));
        }
        return all;
    }

    private static Truth compare(double left, String comparison, double right) {
        return Double.isNaN(left - right)
                ? Truth.UNKNOWN
                : Truth.of(comparison.contains(left < right ? "<" : left > right ? ">" : "="));
    }

    /** NaN unless it is the feature itself, or a value of its type. */
    private double amount(List<ComponentValue> values, String feature) {
        if (values.size() == 3 && values.get(1).is('/')) {
            return values.get(0).number() / values.get(2).number();
        } else if (values.size() != 1 || values.get(0).is(feature)) {
            return values.size() == 1 ? sizes.getOrDefault(feature, Double.NaN) : Double.NaN;
        }
        boolean isLength = feature.endsWith("width") || feature.endsWith("height") || feature.endsWith("size");
        Quantity quantity = Calculation.of(values.get(0), units);
        return quantity == null
                ? Double.NaN
                : quantity.amountIn("") == 0
                        ? 0
                        : quantity.amountIn(isLength ? "px" : feature.equals("resolution") ? "dppx" : "");
    }
}
