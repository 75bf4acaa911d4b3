package dev.loopscope.browser.dom.html;

import dev.loopscope.browser.dom.Element;
import dev.loopscope.js.HostClass;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.events.Event;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#toggleevent">ToggleEvent</a>. */
final class ToggleEvent extends Event {
    static final HostClass<ToggleEvent> CLASS =
            HostClass.of("ToggleEvent", ToggleEvent.class, Event.CLASS, members -> members.getter(
                            "oldState", event -> event.wasOpen ? "open" : "closed")
                    .getter("newState", event -> event.isOpen ? "open" : "closed"));

    /** An element's one waiting {@code toggle} event. Changes made before it fires are merged into it. */
    static final class Pending {
        private @Nullable Job task;
        private boolean wasOpen;

        void queue(Element element, boolean open) {
            if (task == null) {
                wasOpen = !open;
            } else {
                task.cancel();
            }
            task = element.scope().queueTask(TaskSource.DOM, "toggle", () -> {
                task = null;
                element.fire(new ToggleEvent("toggle", wasOpen, open));
            });
        }
    }

    private final boolean wasOpen;
    private final boolean isOpen;

    ToggleEvent(String type, boolean wasOpen, boolean isOpen, Flag... flags) {
        super(type, flags);
        this.wasOpen = wasOpen;
        this.isOpen = isOpen;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
