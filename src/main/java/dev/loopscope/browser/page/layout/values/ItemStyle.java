package dev.loopscope.browser.page.layout.values;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a style says of how a box flexes and is aligned, and of how it aligns others. It is read when first needed. */
public final class ItemStyle {
    public static final List<String> GRID_LINES =
            List.of("grid-row-start", "grid-row-end", "grid-column-start", "grid-column-end");

    public final double order;
    public final double grow;
    public final double shrink;
    public final Length basis;
    public final boolean basisIsContent;
    public final Alignment alignContent;

    /** Null for {@code auto}. */
    private final @Nullable Alignment justifySelf;

    private final @Nullable Alignment alignSelf;
    private final Alignment justifyItems;
    private final Alignment alignItems;
    private final BoxStyle css;
    private @Nullable List<GridLine> gridLines;

    ItemStyle(BoxStyle css) {
        this.css = css;
        order = css.number("order", 0);
        grow = Math.max(0, css.number("flex-grow", 0));
        shrink = Math.max(0, css.number("flex-shrink", 1));
        basis = css.length("flex-basis");
        basisIsContent = css.get("flex-basis").equals("content");
        alignContent = css.alignment("align-content");
        justifySelf = own("justify-self");
        alignSelf = own("align-self");
        justifyItems = css.alignment("justify-items");
        alignItems = css.alignment("align-items");
    }

    public GridLine gridLine(boolean across, boolean end) {
        if (gridLines == null) {
            gridLines =
                    GRID_LINES.stream().map(name -> GridLine.of(css.get(name))).toList();
        }
        return gridLines.get((across ? 2 : 0) + (end ? 1 : 0));
    }

    Alignment alignmentIn(ItemStyle container, boolean across) {
        Alignment own = across ? justifySelf : alignSelf;
        return own != null ? own : across ? container.justifyItems : container.alignItems;
    }

    private @Nullable Alignment own(String name) {
        return css.get(name).isEmpty() || css.get(name).equals("auto") ? null : css.alignment(name);
    }
}
