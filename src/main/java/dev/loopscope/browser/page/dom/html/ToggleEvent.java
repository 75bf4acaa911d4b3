package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Event;
import dev.loopscope.web.idl.Dictionary;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#toggleevent">ToggleEvent</a>. */
public final class ToggleEvent extends Event {
    static final HostClass<ToggleEvent> CLASS = HostClass.of(
            "ToggleEvent", ToggleEvent.class, Event.CLASS, members -> members.constructor(1, ToggleEvent::new)
                    .getter("oldState", event -> event.oldState)
                    .getter("newState", event -> event.newState)
                    .getter("source", event -> event.source));

    /** An element's one waiting {@code toggle} event. Changes made before it fires are merged into it. */
    public static final class Pending {
        private @Nullable Job task;
        private boolean wasOpen;

        public void queue(Element element, boolean open, @Nullable Element source) {
            if (task == null) {
                wasOpen = !open;
            } else {
                task.cancel();
            }
            task = element.scope().queueTask(TaskSource.DOM, "toggle", () -> {
                task = null;
                element.fire(new ToggleEvent("toggle", wasOpen, open, source, false));
            });
        }
    }

    private final String oldState;
    private final String newState;
    private final @Nullable Element source;

    public ToggleEvent(String type, boolean wasOpen, boolean isOpen, @Nullable Element source, boolean cancelable) {
        super(
                type,
                Stream.of(Flag.CANCELABLE, Flag.COMPOSED)
                        .filter(flag -> flag == Flag.CANCELABLE ? cancelable : source != null)
                        .toArray(Flag[]::new));
        this.source = source;
        oldState = wasOpen ? "open" : "closed";
        newState = isOpen ? "open" : "closed";
    }

    private ToggleEvent(Call call) {
        super(call);
        Dictionary init = new Dictionary(call, call.arg(1), "ToggleEventInit");
        newState = init.text("newState", "");
        oldState = init.text("oldState", "");
        source = init.peer("source", Element.class, "Element", true);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
