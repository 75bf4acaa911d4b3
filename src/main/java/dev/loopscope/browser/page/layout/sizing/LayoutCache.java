package dev.loopscope.browser.page.layout.sizing;

import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.table.RowCache;
import dev.loopscope.browser.page.layout.table.TableGrid;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The results that a box keeps until it or something in it changes. A container may measure a child and then give it a
 * height; with a place for each, nested containers do not double the work at each level.
 */
public final class LayoutCache {
    /** How it was stacked among blocks, with no float near and no use for its container's height. */
    public record Stacked(Fragment fragment, Sides margin, BoxStyle container) {}

    private static final int MEASURED = 0;
    private static final int CONTENT_MEASURED = 2;
    private static final int STRETCHED = 4;

    /** Two for each of those kinds: the first without a base for heights in percent, the second with one. */
    private final @Nullable Fragment[] fragments = new Fragment[6];

    private MarginStrut lastSpill = MarginStrut.NONE;

    @Nullable
    MinMax contentWidths;

    @Nullable
    NaturalSize natural;

    /** A table's or cell's half of the borders that it shares; null unless they collapse. */
    @Nullable
    Sides collapsedBorder;

    private @Nullable TableGrid table;
    private @Nullable RowCache row;
    private @Nullable Stacked stacked;

    public @Nullable Stacked stacked() {
        return stacked;
    }

    public void keepStacked(Fragment fragment, Sides margin, BoxStyle container) {
        if (stacked == null || stacked.fragment != fragment || stacked.container != container) {
            stacked = new Stacked(fragment, margin, container);
        }
    }

    public @Nullable RowCache row() {
        return row;
    }

    public void setRow(RowCache row) {
        this.row = row;
    }

    public TableGrid table() {
        return Objects.requireNonNull(table);
    }

    public void setTable(TableGrid table) {
        this.table = table;
    }

    public void clear() {
        Arrays.fill(fragments, null);
        contentWidths = null;
        natural = null;
        row = null;
        stacked = null;
    }

    /** Returns whether that is a change. */
    public boolean setCollapsedBorder(@Nullable Sides border) {
        if (Objects.equals(border, collapsedBorder)) {
            return false;
        }
        clear();
        collapsedBorder = border;
        return true;
    }

    /** The margins that last reached out of its top: the best guess at what will again. */
    public MarginStrut lastSpill() {
        return lastSpill;
    }

    @Nullable
    Fragment find(Space space) {
        Fragment same = fragments[placeOf(space)];
        if (same != null && same.space.equals(space)) {
            return same;
        }
        Fragment measured = fragments[MEASURED + placeOf(space) % 2];
        boolean alreadyFits = measured != null
                && measured.height == space.height()
                && !measured.usesHeight
                && measured.space.role() == Space.Role.INDEPENDENT
                && measured.space.isAlikeAcross(space);
        return alreadyFits ? measured : null;
    }

    void keep(Fragment fragment) {
        fragments[placeOf(fragment.space)] = fragment;
        lastSpill = fragment.spill.top();
    }

    private static int placeOf(Space space) {
        int kind = !Double.isNaN(space.height())
                ? STRETCHED
                : space.role() == Space.Role.CONTENT_HEIGHT ? CONTENT_MEASURED : MEASURED;
        return kind + (Double.isNaN(space.baseHeight()) ? 0 : 1);
    }
}
