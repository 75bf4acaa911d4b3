package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#sequential-focus-navigation">Where Tab goes</a>. */
final class TabOrder {
    private final List<Element> stops = new ArrayList<>();
    private final List<HtmlElement> popovers = new ArrayList<>(0);

    /** It is listed whether it is a stop or not. */
    private final @Nullable Element from;

    private TabOrder(@Nullable Element from) {
        this.from = from;
    }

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
        TabOrder order = new TabOrder(from);
        order.addScope(document.childList());
        List<Element> stops = order.stops;
        order.popovers.forEach(popover -> putAfterInvoker(popover, stops));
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

    /** A {@code tabindex} counts within its scope: the page, a shadow tree or a slot. Each scope follows its owner as a whole. */
    private void addScope(List<Node> tops) {
        List<Element> members = new ArrayList<>();
        for (Node top : tops) {
            for (Node node = top;
                    node != null;
                    node = ownsScope(node) ? node.followingSubtree(top) : node.following(top)) {
                node.meter().chargeStep(Cost.DOM_VISIT);
                if (node instanceof Element element && (ownsScope(element) || element == from || isStop(element))) {
                    members.add(element);
                }
                if (node instanceof HtmlElement element && element.isIn(ElementState.POPOVER_OPEN)) {
                    popovers.add(element);
                }
            }
        }
        members.sort(Comparator.comparingInt(
                member -> HtmlElement.tabIndex(member) > 0 ? HtmlElement.tabIndex(member) : Integer.MAX_VALUE));
        for (Element member : members) {
            if (!ownsScope(member) || member == from || isStop(member)) {
                stops.add(member);
            }
            if (ownsScope(member) && (Reflect.integer(member, "tabindex", 0) >= 0 || Slots.shows(member, from))) {
                addScope(Slots.shownChildren(member));
            }
        }
    }

    private static boolean ownsScope(Node node) {
        return node instanceof Element element && (element.shadowRoot() != null || element.is("slot"));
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
        ShadowRoot shadow = element.shadowRoot();
        return (shadow == null || !shadow.delegatesFocus())
                && (HtmlElement.tabIndex(element) >= 0
                        || (!element.hasAttribute("tabindex") && isBareScroller(element)))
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
        List<Element> inside =
                stops.stream().filter(stop -> Slots.shows(popover, stop)).toList();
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
