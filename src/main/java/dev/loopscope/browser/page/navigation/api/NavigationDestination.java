package dev.loopscope.browser.page.navigation.api;

import dev.loopscope.browser.page.navigation.HistoryEntry;
import dev.loopscope.browser.page.navigation.NavigationRequest;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import java.util.Optional;

/** <a href="https://html.spec.whatwg.org/#the-navigationdestination-interface">NavigationDestination</a>. */
final class NavigationDestination extends HostObject {
    static final HostClass<NavigationDestination> CLASS =
            HostClass.of("NavigationDestination", NavigationDestination.class, null, members -> members.getter(
                            "url", self -> self.request.url().href())
                    .getter("key", self -> self.entry().map(HistoryEntry::key).orElse(""))
                    .getter("id", self -> self.entry().map(HistoryEntry::id).orElse(""))
                    .getter("index", self -> self.entry()
                            .map(self.navigation.entries()::indexOf)
                            .orElse(-1))
                    .getter("sameDocument", self -> self.request.isSameDocument())
                    .method("getState", 0, (self, call) -> NavigationHistoryEntry.copyOf(self.request.state())));

    private final Navigation navigation;
    private final NavigationRequest request;

    NavigationDestination(Navigation navigation, NavigationRequest request) {
        this.navigation = navigation;
        this.request = request;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** Only a traversal has one. */
    private Optional<HistoryEntry> entry() {
        return Optional.ofNullable(request.entry());
    }
}
