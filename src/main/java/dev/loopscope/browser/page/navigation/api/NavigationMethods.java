package dev.loopscope.browser.page.navigation.api;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.navigation.HistoryEntry;
import dev.loopscope.browser.page.navigation.NavigationRequest;
import dev.loopscope.browser.page.navigation.NavigationType;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.web.DomException;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The methods of {@link Navigation} that start one. Each leaves a tracker for the {@code navigate} event to pick up. */
final class NavigationMethods {
    private final Navigation navigation;
    private final Map<HistoryEntry, MethodTracker> traversals = new HashMap<>(0);
    private @Nullable MethodTracker upcoming;

    NavigationMethods(Navigation navigation) {
        this.navigation = navigation;
    }

    static DomException aborted() {
        return new DomException("AbortError", "Navigation was aborted");
    }

    /** The {@code history} option. Null for "auto". */
    static @Nullable NavigationType historyOption(Dictionary options) {
        return switch (options.choice("history", "NavigationHistoryBehavior", "auto", "push", "replace")) {
            case "push" -> NavigationType.PUSH;
            case "replace" -> NavigationType.REPLACE;
            default -> null;
        };
    }

    @Nullable
    MethodTracker takeTrackerFor(NavigationRequest request) {
        if (request.entry() != null) {
            return traversals.remove(request.entry());
        }
        MethodTracker tracker = upcoming;
        upcoming = null;
        return tracker;
    }

    JsValue navigate(Call call) {
        Window window = navigation.window;
        String address = call.text(0);
        Dictionary options = new Dictionary(call, call.arg(1), "NavigationNavigateOptions");
        MethodTracker tracker = trackerWith(options);
        NavigationType type = historyOption(options);
        Url url = window.baseUrl().resolve(address);
        if (url == null) {
            return tracker.reject(new DomException("SyntaxError", "Invalid URL '" + address + "'."));
        } else if (url.scheme().equals("javascript")) {
            return tracker.reject(new DomException("NotSupportedError", "The javascript: protocol is not supported"));
        } else if (type == NavigationType.PUSH && window.context().isInitial()) {
            return tracker.reject(new DomException(
                    "NotSupportedError",
                    "A \"push\" navigation was explicitly requested, but only a \"replace\" navigation is possible."));
        }
        return run(tracker, options, state -> window.context()
                .navigations()
                .navigate(new NavigationRequest(window, url).as(type).withState(state)));
    }

    JsValue reload(Call call) {
        Dictionary options = new Dictionary(call, call.arg(0), "NavigationReloadOptions");
        return run(trackerWith(options), options, state -> navigation
                .window
                .context()
                .navigations()
                .reload(state != null ? state : navigation.history().current().state()));
    }

    JsValue traverseTo(Call call) {
        String key = call.text(0);
        HistoryEntry entry = navigation.entries().stream()
                .filter(known -> known.key().equals(key))
                .findFirst()
                .orElse(null);
        return traverse(entry, new Dictionary(call, call.arg(1), "NavigationOptions"), "Invalid key");
    }

    JsValue step(Call call, int delta) {
        return traverse(
                navigation.neighbour(delta),
                new Dictionary(call, call.arg(0), "NavigationOptions"),
                delta < 0 ? "Cannot go back" : "Cannot go forward");
    }

    private JsValue run(MethodTracker tracker, Dictionary options, Consumer<@Nullable Clone> start) {
        JsValue given = options.value().get("state");
        List<Clone> state = new ArrayList<>(1);
        Thrown thrown =
                given.isUndefined() ? null : Thrown.by(() -> state.add(Clone.forStorage(options.call(), given)));
        if (thrown != null) {
            return tracker.reject(thrown.value());
        } else if (navigation.window.isClosed() || navigation.window.context().isUnloading()) {
            return tracker.reject(new DomException("InvalidStateError", "The page is no longer active."));
        }
        upcoming = tracker;
        start.accept(state.isEmpty() ? null : state.get(0));
        // No event has taken it. With events disabled, its promises never settle.
        if (upcoming == tracker) {
            upcoming = null;
            return navigation.isDisabled() ? tracker.result() : tracker.reject(aborted());
        }
        return tracker.result();
    }

    private JsValue traverse(@Nullable HistoryEntry entry, Dictionary options, String whenAbsent) {
        MethodTracker tracker = trackerWith(options);
        if (entry == null) {
            return tracker.reject(new DomException("InvalidStateError", whenAbsent));
        } else if (entry == navigation.history().current()) {
            tracker.committed.resolve(navigation.currentEntry());
            tracker.finished.resolve(navigation.currentEntry());
            return tracker.result();
        }
        MethodTracker earlier = traversals.putIfAbsent(entry, tracker);
        if (earlier != null) {
            return earlier.result();
        }
        navigation.history().joint().traverseTo(navigation.window, entry, () -> {
            if (traversals.remove(entry) != null) {
                tracker.reject(aborted());
            }
        });
        return tracker.result();
    }

    private MethodTracker trackerWith(Dictionary options) {
        return new MethodTracker(navigation.window.realm(), options.value().get("info"));
    }
}
