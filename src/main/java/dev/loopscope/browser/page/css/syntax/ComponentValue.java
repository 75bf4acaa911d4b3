package dev.loopscope.browser.page.css.syntax;

import dev.loopscope.browser.page.dom.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A token, or a function or block with all that is in it. {@link #parse} gives those of a text.
 *
 * <p>Spaces are not values of their own: each value knows whether one came before it. So {@code repeat(2, 1fr) auto} is
 * a function with three children, and an identifier.
 */
public final class ComponentValue {
    /** What comes after the last value. */
    public static final ComponentValue END = new ComponentValue(Kind.END, "", 0, List.of(), new Place("", 0, 0, false));

    /** Where it was written. */
    record Place(String source, int start, int end, boolean afterSpace) {}

    private final Kind kind;
    private final String value;
    private final double number;
    private final List<ComponentValue> children;
    private final Place place;

    ComponentValue(Kind kind, String value, double number, List<ComponentValue> children, Place place) {
        this.kind = kind;
        this.value = value;
        this.number = number;
        this.children = children;
        this.place = place;
    }

    public static List<ComponentValue> parse(String text) {
        return Parser.componentValues(text);
    }

    /** The runs of values between that delimiter, empty ones too. */
    public static List<List<ComponentValue>> split(List<ComponentValue> values, char delimiter) {
        List<List<ComponentValue>> runs = new ArrayList<>(2);
        int from = 0;
        for (int i = 0; i <= values.size(); i++) {
            if (i == values.size() || values.get(i).is(delimiter)) {
                runs.add(values.subList(from, i));
                from = i + 1;
            }
        }
        return runs;
    }

    /** A run of values as it was written. */
    public static String textOf(List<ComponentValue> run) {
        return run.isEmpty()
                ? ""
                : run.get(0)
                        .place
                        .source
                        .substring(run.get(0).start(), run.get(run.size() - 1).end());
    }

    /** True if any of them passes, at any depth. */
    public static boolean anyIn(List<ComponentValue> values, Predicate<ComponentValue> test) {
        for (ComponentValue value : values) {
            if (test.test(value) || anyIn(value.children, test)) {
                return true;
            }
        }
        return false;
    }

    public Kind kind() {
        return kind;
    }

    /** The name, string or address without its escapes; a dimension's unit; "%"; or the delimiter or opening bracket. */
    public String value() {
        return value;
    }

    /** {@link #value} in lower case, as keywords, units and the names of functions are compared. */
    public String name() {
        return Names.lower(value);
    }

    /** The name of an identifier in lower case; empty for all else. */
    public String keyword() {
        return kind == Kind.IDENT ? name() : "";
    }

    /** The amount of a number, percentage or dimension; NaN for all else. */
    public double number() {
        return number;
    }

    /** What is inside a function or block. */
    public List<ComponentValue> children() {
        return children;
    }

    /** What is inside a function, split at its commas. */
    public List<List<ComponentValue>> arguments() {
        return children.isEmpty() ? List.of() : split(children, ',');
    }

    /** As it was written. */
    public String text() {
        return place.source.substring(place.start, place.end);
    }

    /** Where it starts in the text that was parsed. */
    public int start() {
        return place.start;
    }

    public int end() {
        return place.end;
    }

    public boolean isAfterSpace() {
        return place.afterSpace;
    }

    public boolean is(char delimiter) {
        return kind == Kind.DELIMITER && value.charAt(0) == delimiter;
    }

    public boolean is(String keyword) {
        return kind == Kind.IDENT && value.equalsIgnoreCase(keyword);
    }

    public boolean isFunction(String name) {
        return kind == Kind.FUNCTION && value.equalsIgnoreCase(name);
    }

    public boolean isBlock(char opener) {
        return kind == Kind.BLOCK && value.charAt(0) == opener;
    }

    public boolean isNumeric() {
        return kind == Kind.NUMBER || kind == Kind.PERCENTAGE || kind == Kind.DIMENSION;
    }

    /** True for a number written with no point or exponent. */
    public boolean isInteger() {
        return kind == Kind.NUMBER && text().chars().noneMatch(c -> c == '.' || c == 'e' || c == 'E');
    }

    @Override
    public String toString() {
        return text();
    }
}
