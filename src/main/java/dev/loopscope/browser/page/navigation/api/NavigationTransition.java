package dev.loopscope.browser.page.navigation.api;

import dev.loopscope.browser.page.navigation.NavigationType;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;

/** <a href="https://html.spec.whatwg.org/#navigationtransition">NavigationTransition</a>. */
final class NavigationTransition extends HostObject {
    static final HostClass<NavigationTransition> CLASS =
            HostClass.of("NavigationTransition", NavigationTransition.class, null, members -> members.getter(
                            "navigationType", self -> self.type.keyword())
                    .getter("from", self -> self.from)
                    .getter("to", self -> self.to)
                    .getter("committed", self -> self.committed.promise())
                    .getter("finished", self -> self.finished.promise()));

    final Deferred committed;
    final Deferred finished;
    private final NavigationType type;
    private final NavigationHistoryEntry from;
    private final NavigationDestination to;

    NavigationTransition(Navigation navigation, NavigationType type, NavigationDestination to) {
        this.type = type;
        this.from = navigation.currentEntry();
        this.to = to;
        committed = navigation.window.realm().newDeferred();
        finished = navigation.window.realm().newDeferred();
        committed.promise().asPromise().markHandled();
        finished.promise().asPromise().markHandled();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
