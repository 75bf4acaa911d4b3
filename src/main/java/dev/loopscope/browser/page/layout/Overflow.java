package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.Placed;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-overflow/#scrollable">How far a box's content reaches</a>, worked out on request. */
final class Overflow {
    private Overflow() {}

    /** From the corner of its border box. It takes in the padding box, and leaves out what no scrolling can reach. */
    static Rect of(Box box) {
        if (ControlText.isField(box)) {
            Fragment field = box.fragment();
            Rect content = field.contentBox();
            Rect text = ControlText.extent(box, content.width()).moved(content.x(), content.y());
            return field.paddingBox().union(text.inset(field.padding().negated()));
        }
        if (box.overflow == null) {
            box.overflow = reachable(box, measure(box));
        }
        return box.overflow;
    }

    static void outdate(@Nullable Box from) {
        for (Box box = from; box != null; box = box.container) {
            box.overflow = null;
            box.hitBounds = null;
        }
    }

    private static Rect measure(Box box) {
        Fragment fragment = box.fragment();
        boolean scrolls = box.isViewport() || box.isScrollContainer();
        Sides padding = scrolls ? fragment.padding().negated() : Sides.NONE;
        Rect all = fragment.paddingBox();
        if (!box.isViewport() && box.skips()) {
            Rect content = fragment.contentBox();
            return all.union(new Rect(content.x(), content.y(), box.containedSize(true), box.containedSize(false))
                    .inset(padding));
        }
        for (Placed child : fragment.children()) {
            Box inner = child.fragment().box();
            if (!(box.isViewport() && inner.css().position == BoxStyle.Position.FIXED)) {
                Matrix transform = Transforms.of(inner);
                Rect reach = transform == null
                        ? reachOf(inner)
                        : Quad.of(reachOf(inner)).through(transform).bounds();
                all = reach.area() > 0 ? all.union(reach.moved(child.x(), child.y())) : all;
            }
            if (scrolls && !inner.css().isOutOfFlow() && !inner.isInline()) {
                all = all.union(child.flowRect().inset(padding));
            }
        }
        for (TextBox.Piece piece : fragment.texts()) {
            all = all.union(piece.rect()).union(piece.rect().inset(padding.with(false, 0, 0)));
        }
        if (box.holdsLines || (scrolls && box.css().display != Display.FLEX && !box.isReplaced())) {
            all = all.union(
                    new Rect(all.x(), fragment.contentBox().y(), 0, fragment.contentHeight() - padding.bottom()));
        }
        return all;
    }

    static Rect reachOf(Box box) {
        Rect own = box.fragment().borderBox();
        boolean holdsNothing =
                box.fragment().children().isEmpty() && box.fragment().texts().isEmpty();
        if (!holdsNothing && !box.css().containment.layout() && !(box.clips(true) && box.clips(false))) {
            Rect all = own.union(of(box));
            Rect across = box.clips(true) ? own : all;
            Rect down = box.clips(false) ? own : all;
            own = new Rect(across.x(), down.y(), across.width(), down.height());
        }
        return own;
    }

    /** Content can only be scrolled to on the side that it flows towards. */
    private static Rect reachable(Box box, Rect all) {
        BoxStyle css = box.css();
        boolean flexes = css.display == Display.FLEX && box.isScrollContainer();
        String direction = flexes ? css.get("flex-direction") : "";
        boolean wrapsBack = flexes && css.get("flex-wrap").equals("wrap-reverse");
        boolean column = direction.startsWith("column");
        boolean leftwards = css.rightToLeft != (column ? wrapsBack : direction.endsWith("reverse"));
        boolean upwards = column ? direction.endsWith("reverse") : wrapsBack;
        Rect port = box.fragment().paddingBox();
        double left = leftwards ? all.x() : port.x();
        double top = upwards ? all.y() : port.y();
        return new Rect(left, top, (leftwards ? port : all).right() - left, (upwards ? port : all).bottom() - top);
    }
}
