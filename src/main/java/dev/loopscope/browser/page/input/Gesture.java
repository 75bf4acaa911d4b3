package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.frames.FrameTargets;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.scenario.Input;
import dev.loopscope.timing.Press;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One act of the user, while its task runs. It finds the target, and stamps and times the events. */
public final class Gesture {
    public final Window window;
    private final long atPs;
    private boolean timed;

    public Gesture(Window window, long atPs) {
        this.window = window;
        this.atPs = atPs;
    }

    /** A move, which is handled in a frame and does not hurry the next one. */
    public static Gesture continuous(Window window, long atPs) {
        Gesture gesture = new Gesture(window, atPs);
        gesture.timed = true;
        return gesture;
    }

    /** The flags that most of a user's events have. */
    public static Event.Flag[] cancelable() {
        return new Event.Flag[] {Event.Flag.BUBBLES, Event.Flag.CANCELABLE, Event.Flag.COMPOSED};
    }

    /** The element that the input names, if a user could reach it. Otherwise it reports why not. */
    @Nullable
    public Element find(Input input) {
        String selector = FrameTargets.lastStepOf(Objects.requireNonNull(input.target()));
        // The page pays for its styles, as it does when a browser looks for what is under the pointer.
        if (selector.startsWith(TextTarget.PREFIX) && window.document().firstElementChild() != null) {
            isShown(Objects.requireNonNull(window.document().firstElementChild()));
        }
        Element found = Targets.first(window, selector, this::isShown);
        if (found != null && selector.startsWith(TextTarget.PREFIX) && UserInput.TYPING.contains(input.type())) {
            found = Targets.fieldOf(found);
        }
        if (found != null && isShown(found)) {
            return UserInput.passesInto(found, input) ? null : found;
        }
        MissedTarget.Reason reason = !Targets.isValid(selector)
                ? MissedTarget.Reason.NO_SELECTOR
                : found == null ? MissedTarget.Reason.NO_MATCH : MissedTarget.Reason.NOT_DISPLAYED;
        window.recorder().emit(new MissedTarget(input, reason));
        return null;
    }

    /** Fires a timed event and, unless it is cancelled, takes the default action as a part of its handling. */
    public boolean fire(EventTarget target, UiEvent event, @Nullable Press press, Runnable byDefault) {
        if (!timed) {
            timed = true;
            window.rendering().requestFrame();
            window.meter().charge(Cost.INPUT);
        }
        return window.rendering().eventTiming().time(event, press, atPs, () -> {
            boolean uncancelled = fireUntimed(target, event);
            if (uncancelled) {
                byDefault.run();
            }
            return uncancelled;
        });
    }

    public boolean fire(EventTarget target, UiEvent event, @Nullable Press press) {
        return fire(target, event, press, () -> {});
    }

    public boolean fireUntimed(EventTarget target, UiEvent event) {
        event.setTimeStampMs(window.toRelativeMs(atPs));
        return target.fire(event);
    }

    public void end() {
        if (timed) {
            window.rendering().requestFrameAfterInput();
        }
    }

    private boolean isShown(Element element) {
        return Targets.isShown(element, PageView.of(window).styleOf(element));
    }
}
