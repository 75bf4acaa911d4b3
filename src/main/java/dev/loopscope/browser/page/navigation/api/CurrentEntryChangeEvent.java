package dev.loopscope.browser.page.navigation.api;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.web.Event;
import dev.loopscope.web.idl.Dictionary;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-navigationcurrententrychangeevent-interface">NavigationCurrentEntryChangeEvent</a>. */
final class CurrentEntryChangeEvent extends Event {
    static final HostClass<CurrentEntryChangeEvent> CLASS = HostClass.of(
            "NavigationCurrentEntryChangeEvent",
            CurrentEntryChangeEvent.class,
            Event.CLASS,
            members -> members.constructor(2, CurrentEntryChangeEvent::new)
                    .getter("navigationType", event -> event.navigationType)
                    .getter("from", event -> event.from));

    private final @Nullable String navigationType;
    private final NavigationHistoryEntry from;

    CurrentEntryChangeEvent(@Nullable String navigationType, NavigationHistoryEntry from) {
        super("currententrychange");
        this.navigationType = navigationType;
        this.from = from;
    }

    private CurrentEntryChangeEvent(Call call) {
        super(call);
        Dictionary init = new Dictionary(call, call.arg(1), "NavigationCurrentEntryChangeEventInit");
        NavigationHistoryEntry given = init.peer("from", NavigationHistoryEntry.class, "NavigationHistoryEntry", false);
        if (given == null) {
            throw init.failure("from", "Required member is undefined.");
        }
        from = given;
        navigationType = init.value().get("navigationType").isNullish()
                ? null
                : init.choice("navigationType", "NavigationType", "push", "replace", "reload", "traverse");
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
