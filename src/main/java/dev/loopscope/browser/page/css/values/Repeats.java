package dev.loopscope.browser.page.css.values;

import java.util.List;

/** Values for sides or corners, as {@code margin} lists them: one that is left out copies its opposite. */
public final class Repeats {
    private Repeats() {}

    /** The value for that place, clockwise from the first. The list is not empty. */
    public static <T> T at(List<T> values, int index) {
        return index < values.size() ? values.get(index) : at(values, Math.max(0, index - 2));
    }

    /** Without those at the end that can be left out. */
    public static String shortest(List<String> values) {
        int count = values.size();
        while (count > 1 && values.get(count - 1).equals(values.get(Math.max(0, count - 3)))) {
            count--;
        }
        return String.join(" ", values.subList(0, count));
    }
}
