package dev.loopscope.browser.page.navigation.api;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.navigation.ContextHistory;
import dev.loopscope.browser.page.navigation.HistoryEntry;
import dev.loopscope.browser.page.navigation.NavigationRequest;
import dev.loopscope.browser.page.navigation.NavigationType;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.messaging.Clone;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A page's <a href="https://html.spec.whatwg.org/#navigation-interface">{@code navigation}</a>. A page that never asks for it has none. */
public final class Navigation extends EventTarget {
    private static final RealmLocal<Navigation> OF_REALM = new RealmLocal<>(realm -> new Navigation(Window.of(realm)));

    private static final HostClass<Navigation> CLASS =
            HostClass.of("Navigation", Navigation.class, EventTarget.CLASS, members -> members.getter(
                            "currentEntry", self -> self.isDisabled() ? null : self.currentEntry())
                    .getter("transition", self -> self.ongoing == null ? self.ending : self.ongoing.transition())
                    .getter("activation", Navigation::activation)
                    .getter("canGoBack", self -> self.neighbour(-1) != null)
                    .getter("canGoForward", self -> self.neighbour(1) != null)
                    .method("entries", 0, (self, call) -> self.entries().stream()
                            .map(self::shown)
                            .toList())
                    .action("updateCurrentEntry", 1, Navigation::updateCurrentEntry)
                    .method("navigate", 1, (self, call) -> self.methods.navigate(call))
                    .method("reload", 0, (self, call) -> self.methods.reload(call))
                    .method("traverseTo", 1, (self, call) -> self.methods.traverseTo(call))
                    .method("back", 0, (self, call) -> self.methods.step(call, -1))
                    .method("forward", 0, (self, call) -> self.methods.step(call, 1))
                    .with(handlers("navigate", "navigatesuccess", "navigateerror", "currententrychange")));

    private static final int MOST_ABORTS_IN_A_ROW = 1_000;

    final Window window;
    final NavigationMethods methods = new NavigationMethods(this);
    private final Map<HistoryEntry, NavigationHistoryEntry> shown = new LinkedHashMap<>();
    private @Nullable NavigationActivation activation;

    /** From its {@code navigate} event until it has succeeded or failed. */
    @Nullable
    OngoingNavigation ongoing;

    /** The transition of a navigation that has ended, while its last event is being dispatched. */
    @Nullable
    NavigationTransition ending;

    private Navigation(Window window) {
        super(window);
        this.window = window;
    }

    public static void declare(Members<Window> members) {
        members.replaceable("navigation", window -> window.realm().get(OF_REALM))
                .exposes(CLASS, NavigateEvent.CLASS, NavigationHistoryEntry.CLASS, NavigationDestination.CLASS)
                .exposes(NavigationTransition.CLASS, NavigationActivation.CLASS, CurrentEntryChangeEvent.CLASS)
                .exposes(PrecommitController.CLASS);
    }

    /** Null unless script has asked for it, and it has entries and events. */
    public static @Nullable Navigation ifInUse(Window window) {
        Navigation navigation = window.realm().peek(OF_REALM);
        return navigation == null || navigation.isDisabled() ? null : navigation;
    }

    public static void abortOngoing(Window window) {
        Navigation navigation = ifInUse(window);
        // A listener of one abort may begin another navigation.
        for (int aborted = 0; navigation != null && navigation.ongoing != null; aborted++) {
            if (aborted == MOST_ABORTS_IN_A_ROW) {
                throw new Halt(
                        Halt.Reason.LIMIT,
                        "Each navigation that is aborted starts another, without end. Look at the navigateerror and abort listeners.");
            }
            navigation.ongoing.abort();
        }
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** Fires {@code navigate}, and sees the navigation through as its listeners decide. */
    public void handle(NavigationRequest request) {
        MethodTracker tracker = methods.takeTrackerFor(request);
        abortOngoing(window);
        if (!window.isClosed()) {
            ongoing = new OngoingNavigation(this, request, tracker);
            ongoing.start();
        }
    }

    /** A first, blank page and one of an opaque origin have no entries and no events. */
    boolean isDisabled() {
        return window.isClosed()
                || window.context().isInitial()
                || window.provenance().origin().isOpaque();
    }

    ContextHistory history() {
        return window.context().history();
    }

    List<HistoryEntry> entries() {
        return isDisabled() ? List.of() : history().sameOriginEntries();
    }

    @Nullable
    HistoryEntry neighbour(int delta) {
        List<HistoryEntry> entries = entries();
        int index = entries.indexOf(history().current()) + delta;
        return index >= 0 && index < entries.size() ? entries.get(index) : null;
    }

    NavigationHistoryEntry currentEntry() {
        return shown(history().current());
    }

    /** The one object that script has for that entry. */
    NavigationHistoryEntry shown(HistoryEntry entry) {
        return shown.computeIfAbsent(entry, unused -> new NavigationHistoryEntry(this, entry));
    }

    /** Tells of the new current entry, and then of each that it has put out of the list. */
    void entryChanged(NavigationType type, HistoryEntry from) {
        NavigationHistoryEntry left = shown(from);
        List<HistoryEntry> entries = entries();
        List<NavigationHistoryEntry> disposed = shown.values().stream()
                .filter(known -> !entries.contains(known.entry))
                .toList();
        disposed.forEach(known -> shown.remove(known.entry));
        fire(new CurrentEntryChangeEvent(type.keyword(), left));
        disposed.forEach(known -> known.fire(new Event("dispose")));
    }

    private @Nullable NavigationActivation activation() {
        if (activation == null && !isDisabled()) {
            activation = new NavigationActivation(this, history().activation());
        }
        return isDisabled() ? null : activation;
    }

    private void updateCurrentEntry(Call call) {
        Dictionary options = new Dictionary(call, call.arg(0), "NavigationUpdateCurrentEntryOptions");
        JsValue state = options.value().get("state");
        if (state.isUndefined()) {
            throw options.failure("state", "Required member is undefined.");
        } else if (isDisabled()) {
            throw DomException.of(
                    "InvalidStateError",
                    call.failure("updateCurrentEntry() cannot be called when navigation.currentEntry is null."));
        }
        history().current().setState(Clone.forStorage(call, state));
        fire(new CurrentEntryChangeEvent(null, currentEntry()));
    }
}
