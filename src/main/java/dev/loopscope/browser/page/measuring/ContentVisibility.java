package dev.loopscope.browser.page.measuring;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Event;
import dev.loopscope.web.idl.Dictionary;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The steps of a frame that decide what {@code content-visibility: auto} skips, and the event that tells of it. */
public final class ContentVisibility {
    private static final String EVENT = "contentvisibilityautostatechange";

    static final class StateChange extends Event {
        static final HostClass<StateChange> CLASS = HostClass.of(
                "ContentVisibilityAutoStateChangeEvent", StateChange.class, Event.CLASS, members -> members.constructor(
                                1, StateChange::new)
                        .getter("skipped", event -> event.skipped));

        private final boolean skipped;

        StateChange(boolean skipped) {
            super(EVENT, Flag.BUBBLES);
            this.skipped = skipped;
        }

        private StateChange(Call call) {
            super(call);
            skipped = new Dictionary(call, call.arg(1), "ContentVisibilityAutoStateChangeEventInit").flag("skipped");
        }

        @Override
        public HostClass<?> hostClass() {
            return CLASS;
        }
    }

    private ContentVisibility() {}

    /** New boxes are decided on at once, so that what is in sight never shows empty. Showing one may bring more. */
    public static void decideOnNewBoxes(Window window) {
        while (decide(window, true)) {
            PageView.of(window).update();
        }
    }

    /** Other changes show in the next frame. */
    public static void updateProximity(Window window) {
        if (decide(window, false)) {
            window.rendering().requestFrame();
        }
    }

    private static boolean decide(Window window, boolean firstTime) {
        PageView view = PageView.ifAny(window);
        if (view == null || view.layout().skipped().isEmpty()) {
            return false;
        }
        view.update();
        List<Element> changed = view.layout().skipped().decide(firstTime);
        for (Element element : changed) {
            boolean skipped = Box.of(element).skips();
            boolean heard = Stream.<Node>iterate(element, Objects::nonNull, Node::parentOrHost)
                    .anyMatch(above -> above.hasListeners(EVENT));
            if (heard || window.hasListeners(EVENT)) {
                window.queueTask(TaskSource.DOM, "content-visibility", () -> element.fire(new StateChange(skipped)));
            }
        }
        return !changed.isEmpty();
    }
}
