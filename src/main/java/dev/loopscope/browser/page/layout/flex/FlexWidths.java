package dev.loopscope.browser.page.layout.flex;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.sizing.Formatter;
import dev.loopscope.browser.page.layout.sizing.MinMax;
import dev.loopscope.browser.page.layout.sizing.Sizing;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import java.util.ArrayList;
import java.util.List;

/** The min-content and max-content widths of a flex container. */
public final class FlexWidths {
    private FlexWidths() {}

    public static MinMax of(Formatter formatter, Box box) {
        boolean row = FlexLayout.isRow(box.css());
        boolean wraps = FlexLayout.wraps(box.css());
        double gap = box.css().gap(true, 0);
        Sizing container = new Sizing(formatter, box, Double.NaN, Double.NaN);
        double lineHeight = row && !wraps ? container.statedHeight() - container.edges.down() : Double.NaN;
        double widestMin = 0;
        double widestMax = 0;
        double sumOfMin = -gap;
        double sumOfMax = -gap;
        for (Box child : box.itemsInOrder()) {
            Sizing sizing = formatter.intrinsicSizing(child, box);
            FlexItem item = new FlexItem(sizing, box.css(), row);
            MinMax own = sizing.contribution(item.stretchedHeight(lineHeight));
            widestMin = Math.max(widestMin, own.min());
            widestMax = Math.max(widestMax, own.max());
            if (row) {
                item.measureInRow(Double.POSITIVE_INFINITY, lineHeight);
                sumOfMin += gap + flexed(item, own.min());
                sumOfMax += gap + flexed(item, own.max());
            }
        }
        if (!row) {
            return new MinMax(
                    widestMin, wraps ? Math.max(widestMax, widthOfColumns(formatter, container, gap)) : widestMax);
        }
        double min = wraps ? widestMin : Math.max(0, sumOfMin);
        return new MinMax(min, Math.max(min, sumOfMax));
    }

    /** DEPARTURE: an item adds what its content wants, unless it cannot flex that way from a definite basis. */
    private static double flexed(FlexItem item, double contribution) {
        double base = item.outer(item.base);
        boolean stuck = (item.shrink == 0 && base > contribution) || (item.grow == 0 && base < contribution);
        return stuck && item.hasDefiniteBasis ? item.outer(item.hypothetical()) : contribution;
    }

    private static double widthOfColumns(Formatter formatter, Sizing own, double gap) {
        Box box = own.box;
        double limit = own.clampHeight(LayoutUnit.or(own.statedHeight(), Double.POSITIVE_INFINITY)) - own.edges.down();
        if (Double.isInfinite(limit)) {
            return 0;
        }
        List<FlexItem> items = new ArrayList<>();
        for (Box child : box.itemsInOrder()) {
            FlexItem item = new FlexItem(formatter.intrinsicSizing(child, box), box.css(), false);
            item.measureInColumn(Double.POSITIVE_INFINITY, false);
            items.add(item);
        }
        double width = -gap;
        for (FlexLine line : FlexLine.collect(items, limit, box.css().gap(false, limit))) {
            line.measureCross();
            width += gap + line.cross;
        }
        return width;
    }
}
