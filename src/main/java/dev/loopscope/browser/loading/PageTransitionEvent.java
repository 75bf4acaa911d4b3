package dev.loopscope.browser.loading;

import dev.loopscope.js.HostClass;
import dev.loopscope.web.events.Event;

/** <a href="https://html.spec.whatwg.org/#pagetransitionevent">PageTransitionEvent</a>. No page is ever kept in a back-forward cache. */
public final class PageTransitionEvent extends Event {
    public static final HostClass<PageTransitionEvent> CLASS = HostClass.of(
            "PageTransitionEvent",
            PageTransitionEvent.class,
            Event.CLASS,
            members -> members.getter("persisted", event -> false));

    public PageTransitionEvent(String type) {
        super(type, Flag.BUBBLES, Flag.CANCELABLE);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
