package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#sequential-focus-navigation">Where Tab goes</a>. */
final class TabOrder {
    private TabOrder() {}

    /** Where Tab goes on from: an element, or the gap just before it. */
    record Start(Element element, boolean before) {
        /** The gap that a node is about to leave. Null at the end of the page. */
        static @Nullable Start inPlaceOf(Node node) {
            for (Node done = node; done != null; done = done.parentOrHost()) {
                for (Node next = done.nextSibling(); next != null; next = next.nextSibling()) {
                    node.meter().chargeStep(Cost.DOM_VISIT);
                    if (next instanceof Element element) {
                        return new Start(element, true);
                    }
                }
            }
            return null;
        }
    }

    /** Null past the last stop. */
    static @Nullable Element next(Document document, @Nullable Start start, boolean forward) {
        Element from = start == null ? null : start.element;
        List<Element> stops = new ArrayList<>();
        List<HtmlElement> popovers = new ArrayList<>(0);
        for (Node node = document; node != null; node = Tree.followingThroughShadows(node, document)) {
            document.meter().chargeStep(Cost.DOM_VISIT);
            if (node instanceof Element element && (element == from || isStop(element))) {
                stops.add(element);
            }
            if (node instanceof HtmlElement element && element.isIn(ElementState.POPOVER_OPEN)) {
                popovers.add(element);
            }
        }
        stops.sort(Comparator.comparingInt(
                stop -> HtmlElement.tabIndex(stop) > 0 ? HtmlElement.tabIndex(stop) : Integer.MAX_VALUE));
        popovers.forEach(popover -> putAfterInvoker(popover, stops));
        if (!forward) {
            Collections.reverse(stops);
        }
        boolean isAhead = forward && start != null && start.before && isStop(start.element);
        return stops.stream()
                .skip(Math.max(0, stops.indexOf(from) + (isAhead ? 0L : 1L)))
                .filter(stop -> !isPassedOver(stop, from))
                .findFirst()
                .orElse(null);
    }

    /** True if, by the last layout, the user can scroll it. Such a box takes focus, though not from a click. */
    static boolean isScroller(Element element) {
        if (Geometry.isRoot(element) || !Geometry.scrolls(element)) {
            return false;
        }
        return Stream.of(true, false)
                .anyMatch(across -> Geometry.scrollRange(element).size(across) >= 1
                        && !Box.of(element)
                                .style()
                                .get(across ? "overflow-x" : "overflow-y")
                                .equals("hidden"));
    }

    private static boolean isStop(Element element) {
        return (HtmlElement.tabIndex(element) >= 0 || (!element.hasAttribute("tabindex") && isBareScroller(element)))
                && Focus.of(element.scope()).isFocusable(element);
    }

    /** Keys can already scroll a box that holds a stop. */
    private static boolean isBareScroller(Element element) {
        if (!isScroller(element)) {
            return false;
        }
        Focus focus = Focus.of(element.scope());
        for (Node node = element; (node = Tree.followingThroughShadows(node, element)) != null; ) {
            element.meter().chargeStep(Cost.DOM_VISIT);
            if (node instanceof Element inner
                    && (HtmlElement.tabIndex(inner) >= 0 || isScroller(inner))
                    && focus.isFocusable(inner)) {
                return false;
            }
        }
        return true;
    }

    private static void putAfterInvoker(HtmlElement popover, List<Element> stops) {
        Element invoker = popover.popover().invoker();
        List<Element> inside = stops.stream()
                .filter(stop ->
                        Stream.iterate(stop, Objects::nonNull, Box::containerOf).anyMatch(above -> above == popover))
                .toList();
        if (invoker != null && stops.contains(invoker) && !inside.contains(invoker)) {
            stops.removeAll(inside);
            stops.addAll(stops.indexOf(invoker) + 1, inside);
        }
    }

    /** A group of radio buttons is one stop: the checked one, if it has one. */
    private static boolean isPassedOver(Element stop, @Nullable Element from) {
        return stop instanceof InputElement radio
                && radio.type().equals("radio")
                && !radio.isChecked()
                && radio.group().stream().anyMatch(other -> other == from || other.isChecked());
    }
}
