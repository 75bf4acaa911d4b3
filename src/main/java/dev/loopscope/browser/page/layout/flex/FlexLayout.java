package dev.loopscope.browser.page.layout.flex;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.FragmentBuilder;
import dev.loopscope.browser.page.layout.sizing.Sizing;
import dev.loopscope.browser.page.layout.sizing.Space;
import dev.loopscope.browser.page.layout.values.Alignment;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Edges;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import java.util.ArrayList;
import java.util.List;

/**
 * The <a href="https://drafts.csswg.org/css-flexbox/#layout-algorithm">flex layout algorithm</a>. Places are counted from
 * the main start and the cross start, and turned round at the end for a reversed axis.
 */
public final class FlexLayout {
    private final FragmentBuilder builder;
    private final BoxStyle css;
    private final boolean row;
    private final boolean wraps;
    private final boolean mainReversed;
    private final boolean crossReversed;
    private final double mainGap;
    private final double crossGap;
    private final Alignment justification;
    private double mainSize;
    private double crossSize;

    public FlexLayout(FragmentBuilder builder) {
        this.builder = builder;
        css = builder.css;
        row = isRow(css);
        wraps = wraps(css);
        mainReversed = css.get("flex-direction").endsWith("reverse");
        crossReversed = css.get("flex-wrap").endsWith("reverse");
        mainGap = css.gap(row, row ? builder.innerWidth : builder.baseHeight);
        crossGap = css.gap(!row, row ? builder.baseHeight : builder.innerWidth);
        justification = css.alignment("justify-content").along(row, css.rightToLeft);
    }

    static boolean isRow(BoxStyle css) {
        return !css.get("flex-direction").startsWith("column");
    }

    static boolean wraps(BoxStyle css) {
        return css.get("flex-wrap").startsWith("wrap");
    }

    /** Returns the height of the content. */
    public double run() {
        builder.usesHeight();
        double limit = !wraps ? Double.POSITIVE_INFINITY : row ? builder.innerWidth : builder.maxInnerHeight();
        List<FlexLine> lines = FlexLine.collect(items(), limit, mainGap);
        double longest = 0;
        for (FlexLine line : lines) {
            longest = Math.max(longest, line.hypothetical());
        }
        mainSize = row ? builder.innerWidth : builder.innerHeightFor(longest);
        double allLines = lines.isEmpty() ? 0 : -crossGap;
        for (FlexLine line : lines) {
            line.flex(mainSize, builder.formatter.costs());
            if (row) {
                line.items.forEach(item -> item.fragment = layOutInRow(item, knownLineHeight()));
            }
            line.measureCross();
            allLines += crossGap + line.cross;
        }
        crossSize = row ? builder.innerHeightFor(allLines) : builder.innerWidth;
        placeLines(lines, crossSize - allLines);
        addPositioned();
        return row ? allLines : longest;
    }

    private List<FlexItem> items() {
        List<FlexItem> items = new ArrayList<>();
        for (Box child : builder.box.itemsInOrder()) {
            FlexItem item = new FlexItem(builder.sizingOf(child), css, row);
            if (row) {
                item.measureInRow(builder.innerWidth, knownLineHeight());
            } else {
                item.measureInColumn(builder.innerWidth, !wraps);
            }
            items.add(item);
        }
        return items;
    }

    private double knownLineHeight() {
        return wraps ? Double.NaN : builder.baseHeight;
    }

    private static Fragment layOutInRow(FlexItem item, double lineHeight) {
        return item.sizing.layOut(item.main, item.stretchedHeight(lineHeight), Space.Role.INDEPENDENT);
    }

    private Fragment layOutInColumn(FlexItem item, double lineWidth) {
        Sizing sizing = item.sizing;
        if (item.stretches()) {
            item.width = sizing.clampWidth(lineWidth - item.margin.across(), lineWidth);
        } else if (sizing.hasRatio()) {
            item.width = sizing.usedWidth(builder.innerWidth, false, item.main);
        }
        boolean definite = item.hasDefiniteBasis || !Double.isNaN(builder.baseHeight) || sizing.hasRatio();
        return sizing.layOut(item.width, item.main, definite ? Space.Role.INDEPENDENT : Space.Role.INDEFINITE);
    }

    private void placeLines(List<FlexLine> lines, double free) {
        Alignment alignment = css.alignment("align-content");
        boolean stretches = !wraps || (alignment.stretches() && free > 0);
        double position = stretches ? 0 : alignment.before(free, lines.size(), crossReversed);
        for (FlexLine line : lines) {
            line.cross += stretches ? LayoutUnit.snap(free / lines.size()) : 0;
            for (FlexItem item : line.items) {
                if (!row) {
                    item.fragment = layOutInColumn(item, line.cross);
                } else if (item.stretches()) {
                    item.fragment = layOutInRow(item, line.cross);
                }
            }
            placeItems(line, LayoutUnit.snap(position), line == lines.get(crossReversed ? lines.size() - 1 : 0));
            position += line.cross + crossGap + alignment.between(free, lines.size());
        }
    }

    private void placeItems(FlexLine line, double linePosition, boolean givesBaseline) {
        double free = shareAmongAutoMargins(line, line.freeSpace(mainSize));
        int count = line.items.size();
        double position = justification.before(free, count, mainReversed);
        double lineStart = crossReversed ? crossSize - linePosition - line.cross : linePosition;
        FlexItem leading = line.items.stream()
                .filter(item -> row && item.isOnBaseline())
                .findFirst()
                .orElse(line.items.get(mainReversed ? count - 1 : 0));
        for (FlexItem item : line.items) {
            double outer = item.outer(item.main);
            double main =
                    LayoutUnit.round(mainReversed ? mainSize - position - outer : position) + item.margin.start(row);
            double cross = lineStart + offsetInLine(item, line) + item.margin.start(!row);
            builder.place(item.fragment(), row ? main : cross, row ? cross : main, item.margin);
            if (givesBaseline && item == leading) {
                double baseline = (row ? cross : main) + item.fragment().baselineOrBottom();
                builder.addBaselines(baseline, baseline);
            }
            position += outer + mainGap + justification.between(free, count);
        }
    }

    /** Returns the free space that is left. */
    private double shareAmongAutoMargins(FlexLine line, double free) {
        int count = 0;
        for (FlexItem item : line.items) {
            count += autoMargins(item);
        }
        if (count == 0 || free <= 0) {
            return free;
        }
        for (FlexItem item : line.items) {
            double share = LayoutUnit.snap(free / count) * autoMargins(item);
            item.margin = builder.withAutoMargins(item.sizing.box, item.margin, row, share);
        }
        return 0;
    }

    private int autoMargins(FlexItem item) {
        Edges stated = item.sizing.css.margin;
        return (stated.start(row).isAuto() ? 1 : 0) + (stated.end(row).isAuto() ? 1 : 0);
    }

    /** Of its margin box, from the top or the inline start of its line. */
    private double offsetInLine(FlexItem item, FlexLine line) {
        double free = line.cross - item.outerCross();
        if (item.sizing.css.margin.hasAuto(!row)) {
            item.margin = builder.withAutoMargins(item.sizing.box, item.margin, !row, free);
            return 0;
        }
        if (item.isOnBaseline()) {
            return (crossReversed ? line.cross - line.below : line.baseline) - item.baseline();
        }
        double offset = item.alignment.before(free, 1, crossReversed);
        return crossReversed ? free - offset : offset;
    }

    /** Each is where it would be as the only item. */
    private void addPositioned() {
        for (Box child : builder.box.childBoxes()) {
            if (child.css().isOutOfFlow()) {
                double main = justification.share(mainReversed);
                double cross = child.css().selfAlignment(false, css).share(crossReversed);
                main = mainReversed ? 1 - main : main;
                cross = crossReversed ? 1 - cross : cross;
                double shareX = row ? main : cross;
                double shareY = row ? cross : main;
                builder.addPositioned(
                        child, shareX * builder.innerWidth, shareY * (row ? crossSize : mainSize), shareX, shareY);
            }
        }
    }
}
