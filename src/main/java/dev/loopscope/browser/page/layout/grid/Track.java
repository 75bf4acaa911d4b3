package dev.loopscope.browser.page.layout.grid;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.List;

/** A row or column of a grid: what its style says, and its size as that is worked out. */
final class Track {
    /**
     * Its sizing function.
     *
     * @param flex its factor in {@code fr}; NaN if it has none
     * @param cap the argument of {@code fit-content()}
     */
    record Function(Length min, Length max, double flex, Length cap) {
        static final Function AUTO = new Function(Length.AUTO, Length.AUTO, Double.NaN, Length.AUTO);

        static Function of(String text, Style style) {
            List<String> given = text.endsWith(")")
                    ? CssText.split(text.substring(text.indexOf('(') + 1, text.length() - 1), ",")
                    : List.of();
            if (text.startsWith("fit-content(") && given.size() == 1) {
                return new Function(
                        Length.AUTO, Length.of("max-content", style), Double.NaN, Length.of(given.get(0), style));
            }
            boolean pair = text.startsWith("minmax(") && given.size() == 2;
            String max = pair ? given.get(1) : text;
            double flex = max.endsWith("fr") ? Length.pixels(max.substring(0, max.length() - 2), 0, style) : Double.NaN;
            return new Function(
                    Length.of(pair ? given.get(0) : text, style),
                    Length.of(max, style),
                    Math.max(0, flex),
                    Length.AUTO);
        }
    }

    final Function function;

    /** An empty track of {@code auto-fit}, which has no gap either. */
    boolean collapsed;

    /** NaN where the content decides. */
    double fixedMin;

    double fixedMax;
    double cap;
    double base;
    double limit;
    boolean infinitelyGrowable;

    /** What the items of one span would add; NaN if none is in it. */
    double planned = Double.NaN;

    double position;

    Track(Function function) {
        this.function = function;
    }

    void reset(double available) {
        fixedMin = collapsed ? 0 : function.min.of(available);
        fixedMax = collapsed ? 0 : function.max.of(available);
        cap = LayoutUnit.or(function.cap.of(available), Double.POSITIVE_INFINITY);
        base = Math.max(0, LayoutUnit.or(fixedMin, 0));
        limit = Math.max(base, LayoutUnit.or(fixedMax, Double.POSITIVE_INFINITY));
    }

    boolean isFlexible() {
        return !collapsed && !Double.isNaN(function.flex);
    }

    boolean hasIntrinsicMin() {
        return Double.isNaN(fixedMin);
    }

    boolean hasAutoMin() {
        return hasIntrinsicMin() && !function.min.isIntrinsic();
    }

    boolean hasIntrinsicMax() {
        return Double.isNaN(fixedMax) && !isFlexible();
    }

    boolean hasAutoMax() {
        return hasIntrinsicMax() && !function.max.isIntrinsic();
    }

    boolean hasMaxContentMax() {
        return hasIntrinsicMax() && function.max.kind() != Length.Kind.MIN_CONTENT;
    }

    double end() {
        return position + base;
    }
}
