package dev.loopscope.browser.page.loading;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.web.Event;

/** <a href="https://html.spec.whatwg.org/#pagetransitionevent">PageTransitionEvent</a>. No page is ever kept in a back-forward cache. */
public final class PageTransitionEvent extends Event {
    public static final HostClass<PageTransitionEvent> CLASS =
            HostClass.of("PageTransitionEvent", PageTransitionEvent.class, Event.CLASS, members -> members.constructor(
                            1, PageTransitionEvent::new)
                    .getter("persisted", event -> event.persisted));

    private final boolean persisted;

    public PageTransitionEvent(String type) {
        super(type, Flag.BUBBLES, Flag.CANCELABLE);
        persisted = false;
    }

    private PageTransitionEvent(Call call) {
        super(call);
        persisted = call.arg(1).get("persisted").toBoolean();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
