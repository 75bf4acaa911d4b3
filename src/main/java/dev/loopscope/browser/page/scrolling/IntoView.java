package dev.loopscope.browser.page.scrolling;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.rendering.PageView;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://drafts.csswg.org/cssom-view/#scroll-a-target-into-view">Scrolls an element into view</a>, in each box
 * around it from the inside out.
 */
record IntoView(String block, String inline, String behavior, boolean nearestOnly) {
    /** To the middle if it is out of sight, and otherwise no further than shows all of it. */
    static final String CENTER_IF_NEEDED = "center-if-needed";

    private static final String CENTER_IF_UNSEEN = "center-if-unseen";

    static void ifUnseen(Element element) {
        new IntoView(CENTER_IF_NEEDED, CENTER_IF_UNSEEN, "auto", false).scroll(element, null);
    }

    void scroll(Element element, @Nullable ScrollPromise promise) {
        if (!Geometry.isLaidOut(element)) {
            return;
        }
        PageView view = PageView.of(element.scope());
        if (view.layout().skipped().show(element)) {
            view.update();
            element.scope().rendering().requestFrame();
        }
        Sides margin = ScrollEdges.margin(Box.of(element)).negated();
        Rect own = Geometry.clientRect(element);
        Element box = Geometry.isRoot(element) ? element : Geometry.containingBlock(element);
        for (; box != null; box = Geometry.containingBlock(box)) {
            if (Geometry.scrolls(box)) {
                Rect port = Geometry.clipRect(box);
                Rect padded = port.inset(ScrollEdges.padding(box));
                Rect now = Geometry.scrollPosition(box);
                boolean mirrored = Box.of(box).css().rightToLeft;
                Rect wanted = now.moved(
                        distance(own.inset(margin), padded, true, mirrored),
                        distance(own.inset(margin), padded, false, false));
                Rect end = wanted.equals(now) ? now : Scrolling.goTo(box, wanted, false, behavior, promise);
                own = own.moved(now.x() - end.x(), now.y() - end.y());
                own = Objects.requireNonNullElse(own.intersection(port), own);
                if (nearestOnly) {
                    return;
                }
            }
        }
    }

    private double distance(Rect own, Rect view, boolean across, boolean mirrored) {
        double toStart = own.start(across) - view.start(across);
        double toEnd = own.end(across) - view.end(across);
        double toCentre = (toStart + toEnd) / 2;
        double toNearest = toStart * toEnd <= 0 ? 0 : Math.abs(toStart) < Math.abs(toEnd) ? toStart : toEnd;
        boolean seen = toNearest == 0 || (own.end(across) > view.start(across) && own.start(across) < view.end(across));
        return switch (across ? inline : block) {
            case "start" -> mirrored ? toEnd : toStart;
            case "end" -> mirrored ? toStart : toEnd;
            case "center" -> toCentre;
            case CENTER_IF_NEEDED -> seen ? toNearest : toCentre;
            case CENTER_IF_UNSEEN -> seen ? 0 : toCentre;
            default -> toNearest;
        };
    }
}
