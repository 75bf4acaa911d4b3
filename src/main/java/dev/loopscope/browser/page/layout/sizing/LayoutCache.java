package dev.loopscope.browser.page.layout.sizing;

import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.table.TableGrid;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The results that a box keeps until it or something in it changes. A container may measure a child and then give it a
 * height; with a place for each of the two, nested containers do not double the work at each level.
 */
public final class LayoutCache {
    @Nullable
    Fragment measured;

    @Nullable
    Fragment contentMeasured;

    @Nullable
    Fragment stretched;

    @Nullable
    MinMax contentWidths;

    @Nullable
    NaturalSize natural;

    /** A table's or cell's half of the borders that it shares; null unless they collapse. */
    @Nullable
    Sides collapsedBorder;

    private @Nullable TableGrid table;

    public TableGrid table() {
        return Objects.requireNonNull(table);
    }

    public void setTable(TableGrid table) {
        this.table = table;
    }

    public void clear() {
        measured = null;
        contentMeasured = null;
        stretched = null;
        contentWidths = null;
        natural = null;
    }

    public void setCollapsedBorder(@Nullable Sides border) {
        if (!Objects.equals(border, collapsedBorder)) {
            clear();
            collapsedBorder = border;
        }
    }

    /** The margins that last reached out of its top: the best guess at what will again. */
    public MarginStrut lastSpill() {
        return measured == null ? MarginStrut.NONE : measured.spill.top();
    }

    @Nullable
    Fragment find(Space space) {
        Fragment same = Double.isNaN(space.height())
                ? (space.role() == Space.Role.CONTENT_HEIGHT ? contentMeasured : measured)
                : stretched;
        if (same != null && same.space.equals(space)) {
            return same;
        }
        boolean alreadyFits = measured != null
                && measured.height == space.height()
                && !measured.usesHeight
                && measured.space.role() == Space.Role.INDEPENDENT
                && measured.space.isAlikeAcross(space);
        return alreadyFits ? measured : null;
    }

    void keep(Fragment fragment) {
        if (!Double.isNaN(fragment.space.height())) {
            stretched = fragment;
        } else if (fragment.space.role() == Space.Role.CONTENT_HEIGHT) {
            contentMeasured = fragment;
        } else {
            measured = fragment;
        }
    }
}
