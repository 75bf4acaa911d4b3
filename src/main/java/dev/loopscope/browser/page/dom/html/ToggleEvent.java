package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Event;
import dev.loopscope.web.idl.Dictionary;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#toggleevent">ToggleEvent</a>. */
final class ToggleEvent extends Event {
    static final HostClass<ToggleEvent> CLASS = HostClass.of(
            "ToggleEvent", ToggleEvent.class, Event.CLASS, members -> members.constructor(1, ToggleEvent::new)
                    .getter("oldState", event -> event.oldState)
                    .getter("newState", event -> event.newState));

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

    private final String oldState;
    private final String newState;

    ToggleEvent(String type, boolean wasOpen, boolean isOpen, Flag... flags) {
        super(type, flags);
        oldState = wasOpen ? "open" : "closed";
        newState = isOpen ? "open" : "closed";
    }

    private ToggleEvent(Call call) {
        super(call);
        Dictionary init = new Dictionary(call, call.arg(1), "ToggleEventInit");
        newState = init.text("newState", "");
        oldState = init.text("oldState", "");
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
