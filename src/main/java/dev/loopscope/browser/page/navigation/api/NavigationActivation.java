package dev.loopscope.browser.page.navigation.api;

import dev.loopscope.browser.page.navigation.ContextHistory;
import dev.loopscope.browser.page.navigation.NavigationType;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#navigation-activation-interface">NavigationActivation</a>. */
final class NavigationActivation extends HostObject {
    static final HostClass<NavigationActivation> CLASS =
            HostClass.of("NavigationActivation", NavigationActivation.class, null, members -> members.getter(
                            "entry", self -> self.entry)
                    .getter("from", self -> self.from)
                    .getter("navigationType", self -> self.type.keyword()));

    private final NavigationType type;
    private final NavigationHistoryEntry entry;
    private final @Nullable NavigationHistoryEntry from;

    NavigationActivation(Navigation navigation, ContextHistory.Activation activation) {
        type = activation.type();
        entry = navigation.shown(activation.entry());
        from = activation.from() == null ? null : navigation.shown(activation.from());
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
