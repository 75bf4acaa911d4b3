package dev.loopscope.browser.page.input.hit;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.NodesAtPoint;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.selection.TextRole;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a pointer is, in the viewport.
 *
 * @param held an element that the pointer is taken to be on though a hit test would not find it there, as {@link Aim} explains
 */
public record Spot(double x, double y, @Nullable Element held) {
    /** What gets the pointer's events. Layout is brought up to date first. */
    public @Nullable Element under(Document document) {
        PageView.of(document.scope()).update();
        if (held == null || !held.isConnected()) {
            return HitTest.at(document, x, y).stream().findFirst().orElse(document.documentElement());
        }
        Element screen = screenOver(held);
        if (screen != null) {
            return screen;
        }
        Element shown = held.is("option") && !TopLayer.of(held.scope()).isInert(held) ? held : null;
        for (Element above = held; above != null && shown == null; above = Box.containerOf(above)) {
            shown = HitTest.takesPointer(above) ? above : null;
        }
        return shown == held
                ? HitTest.within(held, x, y, true).stream().findFirst().orElse(held)
                : shown;
    }

    /** By the last layout, and false if that is out of date, so asking makes the page do no work. */
    public static boolean isScreened(Element element) {
        boolean[] screened = {false};
        if (PageView.of(element.scope()).isUpToDate()) {
            element.meter().free(() -> screened[0] = screenOver(element) != null);
        }
        return screened[0];
    }

    /** What covers an element wherever it is: a modal dialog's backdrop, or a fixed box that fills the viewport. */
    private static @Nullable Element screenOver(Element element) {
        Element modal = TopLayer.of(element.scope()).topModal();
        if (modal != null) {
            return Aim.encloses(modal, element) ? null : modal;
        }
        Rect view =
                Geometry.visibleArea(Objects.requireNonNull(element.document().documentElement()));
        return HitTest.at(element.document(), 0, 0).stream()
                .filter(hit -> TextRole.valueOf(hit, "position").equals("fixed")
                        && view.equals(view.intersection(Geometry.clientRect(hit))))
                .findFirst()
                .filter(screen -> !Aim.encloses(screen, element)
                        && new PaintOrder().compare(new NodesAtPoint.Found(screen), new NodesAtPoint.Found(element))
                                > 0)
                .orElse(null);
    }
}
