package dev.loopscope.browser.page.navigation.api;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.browser.page.navigation.History;
import dev.loopscope.browser.page.navigation.NavigationRequest;
import dev.loopscope.browser.page.navigation.NavigationType;
import dev.loopscope.browser.page.navigation.Navigations;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.Event;
import dev.loopscope.web.Guard;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.url.Url;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-navigateevent-interface">NavigateEvent</a>. */
final class NavigateEvent extends Event {
    private static final List<String> FLAGS =
            List.of("canIntercept", "userInitiated", "hashChange", "hasUAVisualTransition");
    private static final List<String> OBJECTS =
            List.of("destination", "signal", "formData", "downloadRequest", "sourceElement");

    static final HostClass<NavigateEvent> CLASS =
            HostClass.of("NavigateEvent", NavigateEvent.class, Event.CLASS, members -> {
                members.constructor(2, NavigateEvent::new)
                        .getter("navigationType", NavigateEvent::navigationType)
                        .getter("info", event -> event.ongoing == null ? event.fixed.get("info") : event.ongoing.info)
                        .action("intercept", 0, NavigateEvent::intercept)
                        .action("scroll", 0, NavigateEvent::scroll);
                Stream.concat(FLAGS.stream(), OBJECTS.stream())
                        .forEach(name -> members.getter(name, event -> event.fixed.get(name)));
            });

    /** Null in one that script made. */
    private final @Nullable OngoingNavigation ongoing;

    /** The members that never change. An absent one is null. */
    private final Map<String, @Nullable Object> fixed = new HashMap<>();

    private NavigateEvent(OngoingNavigation ongoing, Flag... flags) {
        super("navigate", flags);
        this.ongoing = ongoing;
        NavigationRequest request = ongoing.request;
        Url from = Url.of(ongoing.navigation.window.url());
        boolean staysInDocument = request.isSameDocument() || request.type() != NavigationType.TRAVERSE;
        fixed.put("canIntercept", staysInDocument && History.canRewrite(from, request.url()));
        fixed.put("userInitiated", request.isByUser());
        fixed.put(
                "hashChange",
                request.isSameDocument()
                        && !request.isByHistoryApi()
                        && Navigations.differInFragmentOnly(from, request.url()));
        fixed.put("hasUAVisualTransition", false);
        fixed.put("destination", new NavigationDestination(ongoing.navigation, request));
        fixed.put("signal", ongoing.signal);
        fixed.put("formData", request.post() == null ? null : request.post().entries());
        fixed.put("downloadRequest", request.download());
        fixed.put("sourceElement", request.element());
    }

    private NavigateEvent(Call call) {
        super(call);
        ongoing = null;
        Dictionary init = new Dictionary(call, call.arg(1), "NavigateEventInit");
        for (String required : List.of("destination", "signal")) {
            if (init.value().get(required).isUndefined()) {
                throw init.failure(required, "Required member is undefined.");
            }
        }
        FLAGS.forEach(name -> fixed.put(name, init.flag(name)));
        OBJECTS.forEach(name -> fixed.put(
                name, init.value().get(name).isUndefined() ? null : init.value().get(name)));
        fixed.put("info", init.value().get("info"));
        fixed.put(
                "navigationType",
                init.choice("navigationType", "NavigationType", "push", "replace", "reload", "traverse"));
    }

    /** Only a top page may cancel a traversal: one within its document, which the user began or has used the page since. */
    static NavigateEvent of(OngoingNavigation ongoing) {
        NavigationRequest request = ongoing.request;
        Window window = ongoing.navigation.window;
        boolean cancelable = request.type() != NavigationType.TRAVERSE
                || (window.context().parent() == null
                        && request.isSameDocument()
                        && (!request.isByUser() || UserActivation.hasBeenActive(window)));
        return cancelable ? new NavigateEvent(ongoing, Flag.CANCELABLE) : new NavigateEvent(ongoing);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    NavigationDestination destination() {
        return (NavigationDestination) Objects.requireNonNull(fixed.get("destination"));
    }

    void cancel() {
        cancelIf(true);
    }

    private @Nullable Object navigationType() {
        return ongoing == null
                ? fixed.get("navigationType")
                : ongoing.request.type().keyword();
    }

    private void intercept(Call call) {
        Dictionary options = new Dictionary(call, call.arg(0), "NavigationInterceptOptions");
        String focusReset =
                options.choice("focusReset", "NavigationFocusReset", List.of("after-transition", "manual"), "");
        JsValue handler = callback(options, "handler");
        JsValue precommit = callback(options, "precommitHandler");
        String scroll = options.choice("scroll", "NavigationScrollBehavior", List.of("after-transition", "manual"), "");
        OngoingNavigation navigation = checked(call, "intercept()");
        Window window = navigation.navigation.window;
        Guard guard = Guard.of(call);
        guard.require(
                Boolean.TRUE.equals(fixed.get("canIntercept")),
                "SecurityError",
                "A navigation with URL '" + navigation.request.url()
                        + "' cannot be intercepted by in a window with origin '" + window.origin() + "' and URL '"
                        + window.url() + "'.");
        guard.require(
                isDispatching(),
                "InvalidStateError",
                "intercept() may only be called while the navigate event is being dispatched.");
        guard.require(
                precommit == null || isCancelable(),
                "InvalidStateError",
                "intercept() may only be called with a precommitHandler when the navigate event is cancelable.");
        navigation.intercepted = true;
        Optional.ofNullable(precommit).ifPresent(navigation.precommitHandlers::add);
        Optional.ofNullable(handler).ifPresent(navigation.handlers::add);
        navigation.resetsFocus = focusReset.isEmpty() ? navigation.resetsFocus : !focusReset.equals("manual");
        navigation.scrollsAtEnd = scroll.isEmpty() ? navigation.scrollsAtEnd : !scroll.equals("manual");
    }

    private void scroll(Call call) {
        OngoingNavigation navigation = checked(call, "scroll()");
        Guard guard = Guard.of(call);
        guard.require(navigation.intercepted, "InvalidStateError", "intercept() must be called before scroll()");
        guard.require(navigation.committed, "InvalidStateError", "scroll() must be called after commit.");
        guard.require(
                navigation.isCurrent(), "InvalidStateError", "scroll() may not be called after transition completes");
        guard.require(!navigation.scrolled, "InvalidStateError", "scroll() already called");
        navigation.scroll();
    }

    private OngoingNavigation checked(Call call, String method) {
        Guard guard = Guard.of(call);
        guard.require(
                ongoing != null && isTrusted(), "SecurityError", method + " may only be called on a trusted event.");
        guard.require(
                !isCancelled(), "InvalidStateError", method + " may not be called if the event has been canceled.");
        return Objects.requireNonNull(ongoing);
    }

    private static @Nullable JsValue callback(Dictionary options, String name) {
        JsValue value = options.value().get(name);
        if (!value.isUndefined() && !value.isCallable()) {
            throw options.failure(name, "The given value is not a function.");
        }
        return value.isUndefined() ? null : value;
    }
}
