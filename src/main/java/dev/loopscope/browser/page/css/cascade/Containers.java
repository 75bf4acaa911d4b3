package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.conditions.ContainerQuery;
import dev.loopscope.browser.page.css.values.Units;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Unsupported;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Answers <a href="https://drafts.csswg.org/css-conditional-5/#container-queries">container queries</a>.
 *
 * <p>Style is worked out before layout, so a query is answered from its container's last size. After each layout, those
 * containers whose size is not what was assumed have their contents styled again.
 */
final class Containers {
    /** The size of a content box. */
    private record Size(double width, double height) {}

    private final Map<Element, Size> assumed = new LinkedHashMap<>();
    private boolean anyAskedForStyle;

    /** True if some style depends on layout. */
    boolean areAsked() {
        return !assumed.isEmpty();
    }

    /** True if a query was answered for a container that has not been laid out. */
    boolean hasUnmeasured() {
        return assumed.values().stream().anyMatch(size -> size.width == 0);
    }

    /** True if its descendants' queries may have other answers, now that its style has changed. */
    boolean answersDifferently(Style before, Style after) {
        return !before.get("container-type").equals(after.get("container-type"))
                || !before.get("container-name").equals(after.get("container-name"))
                || (anyAskedForStyle && !before.passesOnSameAs(after));
    }

    /** The search for a container starts at that element. */
    boolean holds(ContainerQuery query, @Nullable Element nearest) {
        boolean asksForSize = query.needsWidth() || query.needsHeight();
        Element container = find(
                nearest,
                style -> (query.name().isEmpty() || Names.hasWord(style.get("container-name"), query.name()))
                        && (!asksForSize || (style.isDisplayed() && contains(style, query.needsHeight()))));
        Style style = container == null ? null : Box.styleOf(container);
        if (container == null || style == null) {
            return false;
        }
        if (query.asksForScrollState()) {
            Unsupported.note(container.scope(), "@container scroll-state()");
        }
        anyAskedForStyle |= !asksForSize;
        Size size = asksForSize ? assume(container) : new Size(Double.NaN, Double.NaN);
        return query.holds(style.units.withContainer(size.width, size.height), style::get);
    }

    /** Gives the units the size of the element's nearest container on each axis. With none, that is the viewport. */
    Units measure(Element element, Units units) {
        Element across = find(Styles.parentOf(element), style -> style.isDisplayed() && contains(style, false));
        Element down = find(across, style -> style.isDisplayed() && contains(style, true));
        return units.withContainer(
                across == null ? units.viewportWidth() : assume(across).width,
                down == null ? units.viewportHeight() : assume(down).height);
    }

    /** Forgets the containers that layout has given another size than was assumed, and returns them. */
    List<Element> takeResized() {
        assumed.keySet().removeIf(container -> !container.isConnected());
        List<Element> resized = assumed.keySet().stream()
                .filter(container -> !sizeOf(container).equals(assumed.get(container)))
                .toList();
        resized.forEach(assumed::remove);
        return resized;
    }

    private Size assume(Element container) {
        return assumed.computeIfAbsent(container, Containers::sizeOf);
    }

    private static Size sizeOf(Element container) {
        container.meter().chargeStep(Cost.DOM_VISIT);
        Style style = Box.styleOf(container);
        Rect box = Geometry.contentRect(container);
        return new Size(box.width(), style != null && contains(style, true) ? box.height() : 0);
    }

    private static boolean contains(Style style, boolean height) {
        String type = style.get("container-type");
        return type.startsWith("size") || (!height && type.startsWith("inline-size"));
    }

    private static @Nullable Element find(@Nullable Element nearest, Predicate<Style> test) {
        for (Element above = nearest; above != null; above = Styles.parentOf(above)) {
            above.meter().chargeStep(Cost.DOM_VISIT);
            Style style = Box.styleOf(above);
            if (style != null && test.test(style)) {
                return above;
            }
        }
        return null;
    }
}
