package dev.loopscope.browser.page.navigation.api;

import dev.loopscope.browser.ErrorEvent;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.navigation.HistoryEntry;
import dev.loopscope.browser.page.navigation.NavigationRequest;
import dev.loopscope.browser.page.navigation.NavigationType;
import dev.loopscope.browser.page.navigation.Navigations;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.Event;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One navigation, from <a href="https://html.spec.whatwg.org/#inner-navigate-event-firing-algorithm">its event</a> to
 * its success or failure.
 *
 * <p>It goes through up to four stages: the event, the precommit handlers, the commit and the handlers. Script runs in
 * each and may start another navigation, which aborts this one. So each stage first checks that it is still the page's.
 */
final class OngoingNavigation {
    final Navigation navigation;
    final NavigationRequest request;
    final AbortSignal signal;
    final List<JsValue> precommitHandlers = new ArrayList<>(0);
    final List<JsValue> handlers = new ArrayList<>(1);
    private final Window window;
    private final Navigations navigations;
    private final @Nullable MethodTracker tracker;
    private final NavigateEvent event;
    private @Nullable NavigationTransition transition;
    private @Nullable Element focusedAtStart;

    JsValue info;
    boolean intercepted;
    boolean committed;
    boolean resetsFocus = true;
    boolean scrollsAtEnd = true;
    boolean scrolled;

    OngoingNavigation(Navigation navigation, NavigationRequest request, @Nullable MethodTracker tracker) {
        this.navigation = navigation;
        this.request = request;
        this.tracker = tracker;
        window = navigation.window;
        navigations = window.context().navigations();
        signal = new AbortSignal(window);
        info = tracker == null ? JsValue.UNDEFINED : tracker.info;
        event = NavigateEvent.of(this);
    }

    @Nullable
    NavigationTransition transition() {
        return transition;
    }

    boolean isCurrent() {
        return navigation.ongoing == this && !signal.isAborted() && !window.isClosed();
    }

    void start() {
        boolean proceeds = navigation.fire(event);
        if (!isCurrent()) {
            return;
        }
        if (!proceeds) {
            abort();
        } else if (intercepted) {
            intercept();
        } else if (request.isSameDocument()) {
            commit();
        } else {
            navigations.loadPage(request);
        }
    }

    void abort() {
        if (!committed && transition == null) {
            event.cancel();
        }
        fail(NavigationMethods.aborted().toJs());
    }

    void scroll() {
        scrolled = true;
        navigations.scrollFor(request);
    }

    private void intercept() {
        navigations.cancel();
        transition = new NavigationTransition(navigation, request.type(), event.destination());
        focusedAtStart = window.document().focusedElement();
        if (precommitHandlers.isEmpty()) {
            commit();
        } else {
            JsValue controller = new PrecommitController(this).toJs();
            window.runCallback(() -> waitForAll(precommitHandlers, List.of(controller), this::commit));
        }
    }

    /** No microtask runs between the change of entry and the last handler. */
    private void commit() {
        HistoryEntry from = navigation.history().current();
        committed = true;
        window.runCallback(() -> {
            navigations.commitInDocument(request);
            if (tracker != null) {
                tracker.committed.resolve(navigation.currentEntry());
            }
            if (transition != null) {
                transition.committed.resolve(JsValue.UNDEFINED);
            }
            navigation.entryChanged(request.type(), from);
            waitForAll(handlers, List.of(), this::succeed);
        });
        if (!request.isByHistoryApi() && (!intercepted || request.type() == NavigationType.TRAVERSE)) {
            navigations.announce(from);
            if (!intercepted) {
                navigations.scrollFor(request);
            }
        }
    }

    /** Calls each, and goes on one microtask after the last has fulfilled. */
    private void waitForAll(List<JsValue> callbacks, List<JsValue> arguments, Runnable next) {
        List<JsValue> results = new ArrayList<>();
        for (JsValue callback : List.copyOf(callbacks)) {
            Thrown thrown = Thrown.by(() -> results.add(callback.apply(JsValue.UNDEFINED, arguments)));
            if (thrown != null) {
                results.add(window.realm().newDeferred().reject(thrown.value()));
            }
        }
        if (results.isEmpty()) {
            results.add(JsValue.UNDEFINED);
        }
        List<JsValue> fulfilled = new ArrayList<>();
        for (JsValue result : results) {
            JsPromise.resolve(result)
                    .whenSettled(
                            value -> {
                                fulfilled.add(value);
                                if (fulfilled.size() == results.size() && isCurrent()) {
                                    next.run();
                                }
                            },
                            reason -> {
                                if (isCurrent()) {
                                    resetFocus();
                                    fail(reason);
                                }
                            });
        }
    }

    private void succeed() {
        resetFocus();
        if (intercepted && scrollsAtEnd && !scrolled) {
            scroll();
        }
        if (!isCurrent()) {
            return;
        }
        if (tracker != null) {
            tracker.finished.resolve(navigation.currentEntry());
        }
        end(new Event("navigatesuccess"));
        if (transition != null) {
            transition.finished.resolve(JsValue.UNDEFINED);
        }
    }

    private void fail(JsValue reason) {
        navigation.ongoing = null;
        signal.abort(reason);
        if (tracker != null) {
            tracker.reject(reason);
        }
        end(ErrorEvent.reporting(
                "navigateerror", Thrown.of(reason, window.meter().site())));
        if (transition != null) {
            transition.committed.reject(reason);
            transition.finished.reject(reason);
        }
    }

    /** The last event still sees the transition, though a navigation that it starts has none to abort. */
    private void end(Event last) {
        navigation.ongoing = navigation.ongoing == this ? null : navigation.ongoing;
        navigation.ending = transition;
        navigation.fire(last);
        navigation.ending = null;
    }

    /** Unless the handlers have moved focus, it goes to the page's {@code autofocus} element, or else to nothing. */
    private void resetFocus() {
        Document document = window.document();
        Element focused = document.focusedElement();
        if (!intercepted || !committed || !resetsFocus || (focused != null && focused != focusedAtStart)) {
            return;
        }
        Element first = document.find(Element.class, element -> element.hasAttribute("autofocus"));
        if ((first == null || !Focus.of(window).request(first)) && focused != null) {
            Focus.blur(focused);
        }
    }
}
