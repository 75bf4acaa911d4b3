package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.web.Event;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#submitevent">SubmitEvent</a>. */
public final class SubmitEvent extends Event {
    public static final HostClass<SubmitEvent> CLASS = HostClass.of(
            "SubmitEvent", SubmitEvent.class, Event.CLASS, members -> members.constructor(1, SubmitEvent::new)
                    .getter("submitter", event -> event.submitter));

    private final @Nullable Element submitter;

    SubmitEvent(@Nullable Element submitter) {
        super("submit", Flag.BUBBLES, Flag.CANCELABLE);
        this.submitter = submitter;
    }

    private SubmitEvent(Call call) {
        super(call);
        submitter = call.arg(1).get("submitter").peer(Element.class);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
