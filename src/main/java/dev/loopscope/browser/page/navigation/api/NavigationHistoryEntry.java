package dev.loopscope.browser.page.navigation.api;

import dev.loopscope.browser.page.navigation.HistoryEntry;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.messaging.Clone;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-navigationhistoryentry-interface">NavigationHistoryEntry</a>. */
final class NavigationHistoryEntry extends EventTarget {
    static final HostClass<NavigationHistoryEntry> CLASS = HostClass.of(
            "NavigationHistoryEntry", NavigationHistoryEntry.class, EventTarget.CLASS, members -> members.getter(
                            "url", self -> self.isActive() ? self.entry.url().href() : "")
                    .getter("key", self -> self.isActive() ? self.entry.key() : "")
                    .getter("id", self -> self.isActive() ? self.entry.id() : "")
                    .getter("index", self -> self.navigation.entries().indexOf(self.entry))
                    .getter(
                            "sameDocument",
                            self -> self.isActive()
                                    && self.entry.sharesDocumentWith(
                                            self.navigation.history().current()))
                    .method("getState", 0, (self, call) -> copyOf(self.isActive() ? self.entry.state() : null))
                    .with(handlers("dispose")));

    final HistoryEntry entry;
    private final Navigation navigation;

    NavigationHistoryEntry(Navigation navigation, HistoryEntry entry) {
        super(navigation.window);
        this.navigation = navigation;
        this.entry = entry;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    static JsValue copyOf(@Nullable Clone state) {
        return state == null ? JsValue.UNDEFINED : state.read();
    }

    private boolean isActive() {
        return !navigation.window.isClosed();
    }
}
