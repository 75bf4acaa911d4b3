package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.cascade.Longhands;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.ConstraintSpace.Fit;
import java.util.List;

/** What an element's style says of its size, in the room that it has. Making one sets the box's edges. */
final class Sizing {
    private final Element element;
    private final Box box;
    private final Style style;
    private final ConstraintSpace room;

    Sizing(Element element, Box box, ConstraintSpace room) {
        this.element = element;
        this.box = box;
        this.style = box.style();
        this.room = room;
        box.margin = sides(Longhands.MARGINS);
        box.padding = sides(Longhands.PADDINGS);
        box.border = sides(Longhands.BORDER_WIDTHS);
    }

    /** Chromium lays out in 64ths of a pixel. */
    static double snap(double length) {
        return Math.floor(length * 64) / 64;
    }

    /** What it offers its children. That fits their content if its own width is still to come from them. */
    ConstraintSpace inside() {
        double given = room.fit() == Fit.SHARE ? Double.NaN : given("width");
        boolean shrinks = room.fit() == Fit.CONTENT && Double.isNaN(given);
        double width = clamp(
                "width",
                Double.isNaN(given)
                        ? room.x() - box.margin.across() - box.edges().across()
                        : given);
        double height = Double.isNaN(room.share())
                ? given("height")
                : Math.max(0, room.share() - box.margin.down() - box.edges().down());
        if (Double.isNaN(height) && !shrinks) {
            height = snap(width / style.aspectRatio());
        }
        return new ConstraintSpace(width, height, shrinks ? Fit.CONTENT : Fit.FILL);
    }

    /** Sets the box's size, now that its children have theirs. */
    void finish(ConstraintSpace inside) {
        double width = inside.fit() == Fit.CONTENT ? clamp("width", Math.min(box.reachX, inside.x())) : inside.x();
        double height =
                Double.isNaN(inside.y()) || (box.reachY > inside.y() && keepsItsContent()) ? box.reachY : inside.y();
        box.width = box.edges().across() + width;
        box.height = box.edges().down() + clamp("height", height);
        if (room.fit() != Fit.CONTENT) {
            centre();
        }
    }

    /** An item that grows in a flex column is no shorter than its content, unless it scrolls or says so. */
    private boolean keepsItsContent() {
        return !Double.isNaN(room.share()) && room.fit() == Fit.FILL && !style.clips() && !style.declares("min-height");
    }

    /** The width or height of the content box; NaN if the content decides. */
    private double given(String side) {
        if (Style.isReplaced(element)) {
            return content(side, side);
        }
        double stated = style.get("display").equals("inline") ? Double.NaN : content(side, side);
        return Double.isNaN(stated) && style.isOutOfFlow() ? betweenInsets(side.equals("width")) : stated;
    }

    private double betweenInsets(boolean across) {
        double whole = across ? room.x() : room.y();
        double insets = style.pixels(across ? "left" : "top", whole) + style.pixels(across ? "right" : "bottom", whole);
        Sides around = box.edges().plus(box.margin);
        return Math.max(0, whole - insets - (across ? around.across() : around.down()));
    }

    private double clamp(String side, double size) {
        boolean across = side.equals("width");
        double most = content(across ? "max-width" : "max-height", side);
        double least = content(across ? "min-width" : "min-height", side);
        double capped = size > most ? most : size;
        return Math.max(0, capped < least ? least : capped);
    }

    boolean letsMarginsThrough() {
        return room.fit() == Fit.FILL && element.parentElement() != null && !style.clips() && style.isFlow();
    }

    /** Automatic margins share the room that a block leaves. */
    private void centre() {
        if (style.get("margin-left").equals("auto")) {
            double spare = Math.max(0, room.x() - box.width - box.margin.right());
            double left = style.get("margin-right").equals("auto") ? spare / 2 : spare;
            box.margin = new Sides(box.margin.top(), box.margin.right(), box.margin.bottom(), left);
        }
    }

    private double content(String property, String side) {
        boolean across = side.equals("width");
        double size = snap(style.pixels(property, across ? room.x() : room.y()));
        if (Double.isNaN(size) || !style.get("box-sizing").equals("border-box")) {
            return size;
        }
        return Math.max(0, size - (across ? box.edges().across() : box.edges().down()));
    }

    private Sides sides(List<String> names) {
        Sides sides = new Sides(edge(names.get(0)), edge(names.get(1)), edge(names.get(2)), edge(names.get(3)));
        // Most boxes have no border or padding, and each box keeps these.
        return sides.equals(Sides.NONE) ? Sides.NONE : sides;
    }

    private double edge(String name) {
        double size = style.pixels(name, room.x());
        return Double.isNaN(size) ? 0 : snap(size);
    }
}
