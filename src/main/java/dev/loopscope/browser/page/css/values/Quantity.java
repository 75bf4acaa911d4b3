package dev.loopscope.browser.page.css.values;

import dev.loopscope.browser.page.css.Values;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A sum of terms that cannot be added up yet, such as {@code 100% - 2em}. Most have one term.
 *
 * @param terms the amount of each unit. A function that cannot be worked out yet counts as a unit, named by its text.
 * @param kinds the {@linkplain Units#canonical canonical units} of all that went into it
 */
public record Quantity(SortedMap<String, Double> terms, Set<String> kinds) {
    static Quantity of(double amount, String unit, Set<String> kinds) {
        SortedMap<String, Double> terms = new TreeMap<>();
        terms.put(unit, amount);
        return new Quantity(terms, kinds);
    }

    static Quantity number(double amount) {
        return of(amount, "", Set.of(""));
    }

    /** Its amount if it has no other term; else NaN. */
    public double amountIn(String unit) {
        return terms.size() == 1 ? terms.getOrDefault(unit, Double.NaN) : Double.NaN;
    }

    /** True if it is one number with one real unit, or none. */
    public boolean isSimple() {
        return terms.size() == 1 && !isFunction(unit());
    }

    /** That of its first term. */
    public String unit() {
        return terms.firstKey();
    }

    /** That of its first term. */
    public double amount() {
        return Objects.requireNonNull(terms.get(unit()));
    }

    Quantity plus(Quantity other) {
        SortedMap<String, Double> sum = new TreeMap<>(terms);
        other.terms.forEach((unit, amount) -> sum.merge(unit, amount, Double::sum));
        Set<String> both = new HashSet<>(kinds);
        both.addAll(other.kinds);
        return new Quantity(sum, both);
    }

    Quantity times(double factor) {
        SortedMap<String, Double> scaled = new TreeMap<>(terms);
        scaled.replaceAll((unit, amount) -> amount * factor);
        return new Quantity(scaled, kinds);
    }

    /** As a whole value: in {@code calc()}, unless it is only another function. */
    String asFunction() {
        return terms.size() == 1 && isFunction(unit()) && amount() == 1 ? unit() : "calc(" + this + ")";
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        terms.forEach((unit, amount) -> {
            double shown = text.isEmpty() ? amount : Math.abs(amount);
            text.append(text.isEmpty() ? "" : Double.compare(amount, 0) < 0 ? " - " : " + ");
            if (Double.isFinite(shown)) {
                text.append(!isFunction(unit) ? Values.exact(shown) : shown == 1 ? "" : Values.exact(shown) + " * ");
            } else {
                text.append(Double.isNaN(shown) ? "NaN" : shown < 0 ? "-infinity" : "infinity")
                        .append(unit.isEmpty() ? "" : isFunction(unit) ? " * " : " * 1");
            }
            text.append(unit);
        });
        return text.toString();
    }

    private static boolean isFunction(String unit) {
        return unit.endsWith(")");
    }
}
