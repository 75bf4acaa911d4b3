package dev.loopscope.browser.page.layout.values;

import dev.loopscope.browser.page.css.cascade.Longhands;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.layout.Sides;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a style says of a box, read once. Boxes that share a {@link Style} share this too. */
public final class BoxStyle {
    public enum Position {
        STATIC,
        RELATIVE,
        STICKY,
        ABSOLUTE,
        FIXED
    }

    private static final List<String> INSETS = List.of("top", "right", "bottom", "left");
    private static final List<String> TRANSFORMS = List.of("transform", "translate", "rotate", "scale");

    public final Style style;
    public final Display display;
    public final boolean inlineLevel;
    public final Position position;
    public final boolean floats;
    public final boolean clears;
    public final boolean rightToLeft;
    public final Length width;
    public final Length height;
    public final Length minWidth;
    public final Length minHeight;
    public final Length maxWidth;
    public final Length maxHeight;
    public final Edges margin;
    public final Edges padding;
    public final Edges inset;
    public final Sides border;
    public final boolean borderBox;

    /** Width over height; NaN if it states none. */
    public final double ratio;

    public final boolean scrolls;
    public final Containment containment;

    /** CSS in it that moves boxes, and that layout does not know. */
    public final @Nullable String ignored;

    private final boolean anonymous;
    private final boolean usesBaseHeight;
    private @Nullable TextStyle text;
    private @Nullable ItemStyle item;
    private @Nullable BoxStyle anonymousBlock;

    public BoxStyle(Style style) {
        this(style, null);
    }

    private BoxStyle(Style style, @Nullable Display anonymousDisplay) {
        this.style = style;
        anonymous = anonymousDisplay != null;
        position = positionOf(get("position"));
        floats = has("float") && !isOutOfFlow();
        String stated = get("display");
        boolean stacks = stated.endsWith("-box") && get("-webkit-box-orient").equals("vertical");
        display = anonymousDisplay != null ? anonymousDisplay : stacks ? Display.FLOW_ROOT : Display.of(stated);
        inlineLevel = display == Display.INLINE || stated.contains("inline");
        clears = has("clear");
        rightToLeft = style.get("direction").equals("rtl");
        width = length("width");
        height = length("height");
        minWidth = style.declares("min-width") ? length("min-width") : Length.AUTO;
        minHeight = style.declares("min-height") ? length("min-height") : Length.AUTO;
        maxWidth = length("max-width");
        maxHeight = length("max-height");
        margin = Edges.of(Longhands.MARGINS, name -> anonymous ? Length.ZERO : length(name));
        padding = Edges.of(Longhands.PADDINGS, this::length);
        inset = Edges.of(INSETS, name -> position == Position.STATIC ? Length.AUTO : length(name));
        border = new Sides(borderWidth(0), borderWidth(1), borderWidth(2), borderWidth(3));
        usesBaseHeight = anonymous
                || isOfBase(height)
                || isOfBase(minHeight)
                || isOfBase(maxHeight)
                || inset.top.isRelative()
                || inset.bottom.isRelative();
        borderBox = get("box-sizing").equals("border-box");
        ratio = has("aspect-ratio") ? ratioOf(get("aspect-ratio")) : Double.NaN;
        scrolls = scrolls("overflow-x") || scrolls("overflow-y");
        containment = Containment.of(this);
        ignored = anonymous ? null : IgnoredLayout.in(this);
    }

    public static boolean isTransformed(Style style) {
        for (String name : TRANSFORMS) {
            if (isSet(style.get(name))) {
                return true;
            }
        }
        return false;
    }

    /** For a box that no element stands behind. It has only what is inherited. */
    public BoxStyle anonymous(Display kind) {
        if (kind != Display.FLOW) {
            return new BoxStyle(style, kind);
        }
        if (anonymousBlock == null) {
            anonymousBlock = new BoxStyle(style, kind);
        }
        return anonymousBlock;
    }

    /** A property that is not inherited. Empty stands for its initial value. */
    public String get(String name) {
        return anonymous ? "" : style.get(name);
    }

    /** True unless it is {@code none}, {@code auto} or {@code normal}. */
    public boolean has(String name) {
        return isSet(get(name));
    }

    public Length length(String name) {
        return Length.of(get(name), style);
    }

    public double number(String name, double initial) {
        String value = get(name);
        return switch (value) {
            case "", "auto", "none" -> initial;
            case "0" -> 0;
            case "1" -> 1;
            default -> LayoutUnit.or(Length.pixels(value, 1, style), initial);
        };
    }

    public Alignment alignment(String name) {
        return Alignment.of(get(name));
    }

    /** Its {@code justify-self} or {@code align-self}, for which {@code auto} asks the container. */
    public Alignment selfAlignment(boolean across, BoxStyle container) {
        return item().alignmentIn(container.item(), across).along(across, container.rightToLeft);
    }

    public double gap(boolean across, double whole) {
        return Math.max(0, length(across ? "column-gap" : "row-gap").orZero(whole));
    }

    public ItemStyle item() {
        if (item == null) {
            item = new ItemStyle(this);
        }
        return item;
    }

    public TextStyle text() {
        if (text == null) {
            text = new TextStyle(style);
        }
        return text;
    }

    public Length size(boolean across) {
        return across ? width : height;
    }

    public Length min(boolean across) {
        return across ? minWidth : minHeight;
    }

    public boolean hasMarkerInside() {
        return get("display").equals("list-item")
                && style.get("list-style-position").equals("inside")
                && !style.get("list-style-type").equals("none");
    }

    /** True if a margin, border or padding is at its left or right, even where they cancel out. */
    public boolean hasEdgesAcross() {
        Sides outer = margin.of(100);
        return outer.left() != 0
                || outer.right() != 0
                || border.plus(padding.of(100)).across() != 0;
    }

    public boolean isAnonymous() {
        return anonymous;
    }

    public boolean isOutOfFlow() {
        return position == Position.ABSOLUTE || position == Position.FIXED;
    }

    /** True if the height of its containing block matters to it. */
    public boolean usesBaseHeight() {
        return usesBaseHeight;
    }

    /** How far a relative position moves it right or down. With both insets, the one at the start of a line wins. */
    public double relativeShift(boolean across, double whole, boolean mirrored) {
        if (position != Position.RELATIVE) {
            return 0;
        }
        double start = inset.start(across).of(whole);
        double end = 0 - inset.end(across).of(whole);
        return LayoutUnit.or(mirrored ? LayoutUnit.or(end, start) : LayoutUnit.or(start, end), 0);
    }

    public boolean clips(boolean across) {
        return scrolls
                || containment.paint()
                || get(across ? "overflow-x" : "overflow-y").equals("clip");
    }

    private static boolean isOfBase(Length length) {
        return length.isRelative() || length.kind() == Length.Kind.STRETCH;
    }

    private static boolean isSet(String value) {
        return switch (value) {
            case "", "none", "auto", "normal" -> false;
            default -> true;
        };
    }

    private static Position positionOf(String value) {
        return switch (value) {
            case "relative" -> Position.RELATIVE;
            case "sticky" -> Position.STICKY;
            case "absolute" -> Position.ABSOLUTE;
            case "fixed" -> Position.FIXED;
            default -> Position.STATIC;
        };
    }

    private boolean scrolls(String name) {
        return switch (get(name)) {
            case "hidden", "auto", "scroll", "overlay" -> true;
            default -> false;
        };
    }

    /** Borders are whole pixels, and a thin one is still seen. */
    private double borderWidth(int side) {
        double stated = length(Longhands.BORDER_WIDTHS.get(side)).orZero(0);
        return stated <= 0 ? 0 : Math.max(1, Math.floor(stated));
    }

    private double ratioOf(String value) {
        String[] sides = value.replace("auto", "").split("/", 2);
        double stated = Length.pixels(sides[0].strip(), 0, style)
                / (sides.length > 1 ? Length.pixels(sides[1].strip(), 0, style) : 1);
        return stated > 1e-6 && stated < 1e6 ? stated : Double.NaN;
    }
}
