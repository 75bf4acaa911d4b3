package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.input.hit.Aim;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.scrolling.Scrolling;
import dev.loopscope.browser.page.selection.TextRole;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.InputType;
import dev.loopscope.web.Approximated;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scrolling by the wheel, a finger or a key. */
public final class UserScroll {

    private UserScroll() {}

    /** A wheel event, then the scroll unless it is cancelled. A {@code scroll} input has only the scroll. */
    public static void turnWheel(Gesture gesture, Input input) {
        Document document = gesture.window.document();
        Element named = input.target() != null
                ? gesture.find(input)
                : document.body() != null ? document.body() : document.documentElement();
        if (named == null) {
            return;
        }
        Pointer pointer = new Pointer(gesture.window, 0, false);
        Element target = named;
        if (input.target() != null && input.type() == InputType.WHEEL) {
            pointer.placeAt(Aim.at(named));
            target = Objects.requireNonNullElse(pointer.spot.under(document), named);
        }
        if (input.type() == InputType.SCROLL
                || gesture.fireUntimed(target, pointer.event("wheel", target).with("deltaY", input.deltaY()))) {
            Scrolling.byUser(target, input.deltaY());
            noteIfPastEnd(document);
        }
    }

    private static void noteIfPastEnd(Document document) {
        Element root = document.documentElement();
        if (root != null
                && Geometry.scrollPosition(root).y() > 0
                && Geometry.scrollRange(root).height() <= 0) {
            Approximated.note(
                    document.scope(),
                    "The page fits its viewport, so Chromium would not scroll it. It scrolls here as if it were long.",
                    "Give the page its real height if that matters.");
        }
    }

    /** What a key does that nothing else has taken. */
    public static void byKey(Element recipient, String key, boolean shifted) {
        Element box = Names.hasWord("ArrowDown ArrowUp PageDown PageUp Home End", key) || key.equals(" ")
                ? scrollerOf(recipient)
                : null;
        if (box != null) {
            if (Stream.of(box, box.document(), box.scope()).anyMatch(target -> target.hasListeners("scroll"))) {
                Approximated.note(
                        box.scope(),
                        "A key scrolls here in one step. Chromium glides over several frames, with a scroll event in each.",
                        "If the number of scroll events matters, check it in a browser.");
            }
            double distance = key.startsWith("Arrow")
                    ? Chromium.SCROLL_LINE_PX
                    : Names.hasWord("Home End", key)
                            ? Geometry.scrollArea(box).height()
                            : Geometry.visibleArea(box).height() * Chromium.SCROLL_PAGE_SHARE;
            Scrolling.byUser(
                    box,
                    key.endsWith("Up") || key.equals("Home") || (shifted && key.equals(" ")) ? -distance : distance);
        }
    }

    /** Unlike the wheel, it leaves a page that fits its viewport alone. */
    static void by(Element target, double deltaY) {
        if (scrollerOf(target) != null) {
            Scrolling.byUser(target, deltaY);
        }
    }

    private static @Nullable Element scrollerOf(Element inner) {
        PageView.of(inner.scope()).update();
        return Stream.iterate(inner, Objects::nonNull, Box::containerOf)
                .filter(box -> Geometry.scrolls(box)
                        && !TextRole.valueOf(box, "overflow-y").equals("hidden")
                        && Geometry.scrollArea(box).height()
                                > Geometry.visibleArea(box).height())
                .findFirst()
                .orElse(null);
    }
}
