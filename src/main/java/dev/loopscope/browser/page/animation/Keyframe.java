package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.css.Declarations;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * The values that an effect has at one point of its way.
 *
 * @param offset NaN if it is spaced evenly between its neighbours
 * @param composite replace, add or accumulate; auto for the effect's own
 * @param values as they were given, shorthands too, by their CSS names
 */
record Keyframe(double offset, Easing easing, String composite, Map<String, String> values) {
    /** A shorthand gives way to the narrower properties beside it. */
    Declarations declarations() {
        Declarations all = new Declarations();
        values.entrySet().stream()
                .sorted(Comparator.comparingInt(entry ->
                        -declare(entry.getKey(), entry.getValue()).names().size()))
                .forEach(entry -> all.set(entry.getKey(), entry.getValue(), false));
        return all;
    }

    static Declarations declare(String property, String value) {
        Declarations one = new Declarations();
        one.set(property, value, false);
        return one;
    }

    static double[] offsetsOf(List<Keyframe> keyframes) {
        return spaced(keyframes.stream().mapToDouble(Keyframe::offset).toArray());
    }

    /** Fills in those that are NaN, from 0 to 1, and lets none be less than one before it. */
    static double[] spaced(double[] offsets) {
        int last = offsets.length - 1;
        if (last > 0 && Double.isNaN(offsets[0])) {
            offsets[0] = 0;
        }
        if (last >= 0 && Double.isNaN(offsets[last])) {
            offsets[last] = 1;
        }
        for (int known = 0, next = 1; next <= last; next++) {
            if (!Double.isNaN(offsets[next])) {
                offsets[next] = Math.max(offsets[next], offsets[known]);
                for (int i = known + 1; i < next; i++) {
                    offsets[i] = offsets[known] + (offsets[next] - offsets[known]) * (i - known) / (next - known);
                }
                known = next;
            }
        }
        return offsets;
    }
}
