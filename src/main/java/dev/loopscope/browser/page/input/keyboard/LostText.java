package dev.loopscope.browser.page.input.keyboard;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.input.Controls;
import dev.loopscope.browser.page.input.MissedTarget;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.web.EventTarget;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells text that goes nowhere from keys that a game or a shortcut takes without a field. */
final class LostText {
    static final List<String> OF_TYPING = List.of("keydown", "keypress", "keyup");
    static final List<String> OF_PASTING = List.of("paste");

    private LostText() {}

    /**
     * Why text that is sent to the recipient does nothing; null if it may do something.
     *
     * @param named the element that the input has just aimed at, if any
     * @param events those that would tell a listener of the text
     */
    static MissedTarget.@Nullable Reason reason(
            Window window, @Nullable Element named, Element recipient, List<String> events) {
        boolean focused = recipient == window.document().focusedElement();
        if (named instanceof TextControl
                && (named.isIn(ElementState.DISABLED) || TopLayer.of(window).isInert(named))) {
            return MissedTarget.Reason.LOCKED_FIELD;
        } else if (focused && takesText(recipient)) {
            return null;
        }
        boolean locked = recipient instanceof TextControl field && field.takesText();
        // A framework's root listens for every event, input too. That says little unless the keys have a place to go.
        boolean catchAllCounts = focused && !locked && !Controls.isButton(recipient);
        boolean heard = Stream.<EventTarget>concat(
                        Stream.<Node>iterate(recipient, Objects::nonNull, Node::parentOrHost), Stream.of(window))
                .filter(target -> catchAllCounts || !target.hasListeners("input"))
                .anyMatch(target -> events.stream().anyMatch(target::hasListeners));
        return heard ? null : locked ? MissedTarget.Reason.LOCKED_FIELD : MissedTarget.Reason.NO_FIELD;
    }

    private static boolean takesText(Element element) {
        return element instanceof TextControl field
                ? field.takesText() && field.isIn(ElementState.READ_WRITE)
                : element instanceof SelectElement || (element instanceof HtmlElement html && html.isContentEditable());
    }
}
