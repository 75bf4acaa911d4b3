package dev.loopscope.browser.rendering.layout;

import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.rendering.style.Longhands;
import dev.loopscope.browser.rendering.style.Style;
import java.util.List;

/** What an element's style says of its size, in the room that it has. Making one sets the box's edges. */
final class Sizing {
    private final Element element;
    private final Box box;
    private final Style style;
    private final double roomX;
    private final double roomY;

    Sizing(Element element, Box box, double roomX, double roomY) {
        this.element = element;
        this.box = box;
        this.style = box.style();
        this.roomX = roomX;
        this.roomY = roomY;
        box.margin = sides(Longhands.MARGINS);
        box.padding = sides(Longhands.PADDINGS);
        box.border = sides(Longhands.BORDER_WIDTHS);
    }

    /** Chromium lays out in 64ths of a pixel. */
    static double snap(double length) {
        return Math.floor(length * 64) / 64;
    }

    boolean isReplaced() {
        return Style.isReplaced(element);
    }

    /** The width or height of the content box; NaN if the content decides. */
    double given(String side) {
        return style.get("display").equals("inline") && !isReplaced() ? Double.NaN : content(side, side);
    }

    double clamp(String side, double size) {
        boolean across = side.equals("width");
        double most = content(across ? "max-width" : "max-height", side);
        double least = content(across ? "min-width" : "min-height", side);
        double capped = size > most ? most : size;
        return Math.max(0, capped < least ? least : capped);
    }

    boolean letsMarginsThrough(boolean shrunk) {
        return !shrunk && element.parentElement() != null && !style.clips() && style.isFlow();
    }

    /** Automatic margins share the room that a block leaves. */
    void centre(boolean shrunk) {
        if (!shrunk && style.get("margin-left").equals("auto")) {
            double spare = Math.max(0, roomX - box.width - box.margin.right());
            double left = style.get("margin-right").equals("auto") ? spare / 2 : spare;
            box.margin = new Sides(box.margin.top(), box.margin.right(), box.margin.bottom(), left);
        }
    }

    private double content(String property, String side) {
        boolean across = side.equals("width");
        double size = snap(style.pixels(property, across ? roomX : roomY));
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
        double size = style.pixels(name, roomX);
        return Double.isNaN(size) ? 0 : snap(size);
    }
}
