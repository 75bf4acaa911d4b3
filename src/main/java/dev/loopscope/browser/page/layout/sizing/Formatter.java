package dev.loopscope.browser.page.layout.sizing;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.LayoutCosts;
import dev.loopscope.browser.page.layout.flex.FlexLayout;
import dev.loopscope.browser.page.layout.flex.FlexWidths;
import dev.loopscope.browser.page.layout.flow.BlockLayout;
import dev.loopscope.browser.page.layout.grid.GridLayout;
import dev.loopscope.browser.page.layout.table.TableLayout;

/** Lays a box out by the algorithm that its display names, or answers from the box's cache. */
public final class Formatter {
    private final LayoutCosts costs;

    public Formatter(LayoutCosts costs) {
        this.costs = costs;
    }

    public LayoutCosts costs() {
        return costs;
    }

    public Fragment layOut(Box box, Space space) {
        Fragment fragment = box.cache().find(space);
        if (fragment != null) {
            costs.kept(box);
            return fragment;
        }
        costs.laidOut(box);
        FragmentBuilder builder = new FragmentBuilder(this, box, space);
        fragment = builder.finish(fill(builder));
        box.cache().keep(fragment);
        return fragment;
    }

    /** Those of its content box. */
    MinMax contentWidths(Box box) {
        MinMax widths = box.cache().contentWidths;
        if (widths == null) {
            widths = box.containsSize(true) ? MinMax.ZERO.plus(box.containedSize(true)) : measure(box);
            box.cache().contentWidths = widths;
        }
        return widths;
    }

    /** For what a child adds to that box's content widths, before the box has a width. */
    public Sizing intrinsicSizing(Box child, Box container) {
        if (!child.css().usesBaseHeight()) {
            return new Sizing(this, child, Double.NaN, Double.NaN);
        }
        Sizing outer = new Sizing(this, container, Double.NaN, Double.NaN);
        return new Sizing(this, child, Double.NaN, outer.statedHeight() - outer.edges.down());
    }

    NaturalSize naturalSize(Box box) {
        NaturalSize natural = box.cache().natural;
        if (natural == null) {
            natural = NaturalSize.of(box);
            box.cache().natural = natural;
        }
        return natural;
    }

    /** Returns the height of the content. */
    private double fill(FragmentBuilder builder) {
        if (builder.box.isReplaced()) {
            return naturalSize(builder.box).fill(builder);
        }
        return switch (builder.css.display) {
            case FLEX -> new FlexLayout(builder).run();
            case GRID -> GridLayout.run(builder);
            case TABLE -> TableLayout.run(builder);
            default -> new BlockLayout(builder).run();
        };
    }

    private MinMax measure(Box box) {
        costs.scanned(box.children().size());
        if (box.isReplaced()) {
            return MinMax.ZERO.plus(naturalSize(box).contentWidth());
        }
        MinMax widths =
                switch (box.css().display) {
                    case FLEX -> FlexWidths.of(this, box);
                    case GRID -> GridLayout.contentWidths(this, box);
                    case TABLE -> TableLayout.contentWidths(this, box);
                    default -> BlockLayout.contentWidths(this, box);
                };
        Box legend = box.legend();
        return legend == null
                ? widths
                : widths.atLeast(intrinsicSizing(legend, box).contribution());
    }
}
