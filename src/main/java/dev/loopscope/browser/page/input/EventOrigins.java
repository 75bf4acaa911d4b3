package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;

/** Where a mouse event's offsetX and layerX count from, in the viewport. */
public record EventOrigins(Rect box, Rect layer) {
    static final EventOrigins NONE = new EventOrigins(Rect.EMPTY, Rect.EMPTY);

    /** By the last layout. */
    public static EventOrigins of(Node target) {
        Element root = target.document().documentElement();
        Element sized = target instanceof Element element ? element : null;
        while (sized != null && !Geometry.hasSize(sized)) {
            sized = Box.containerOf(sized);
        }
        Element positioned = sized == null || Box.of(sized).isPositioned() ? sized : Geometry.positionedAncestor(sized);
        Element layer = positioned != null ? positioned : root;
        return new EventOrigins(
                sized == null ? Rect.EMPTY : sized == root ? Geometry.clientRect(sized) : Geometry.clipRect(sized),
                layer == null ? Rect.EMPTY : Geometry.clientRect(layer));
    }
}
