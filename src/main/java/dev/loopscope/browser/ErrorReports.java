package dev.loopscope.browser;

import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.result.ErrorKind;
import dev.loopscope.web.Event;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns uncaught exceptions and unhandled rejections into their events and, unless those are cancelled, errors. */
final class ErrorReports {
    private record Rejection(JsValue promise, @Nullable Site site) {}

    private final BrowserScope scope;
    private final Set<JsValue> reported = new HashSet<>();
    private @Nullable List<Rejection> pending;
    private @Nullable MutedScripts muted;

    /** While an error event is out: what its listeners throw, which is reported after it and gets no event. */
    private @Nullable List<Thrown> ofErrorListeners;

    ErrorReports(BrowserScope scope) {
        this.scope = scope;
    }

    void mute(String script) {
        muted = muted == null ? new MutedScripts(scope) : muted;
        muted.add(script);
    }

    Runnable watching(Runnable callback) {
        return muted == null ? callback : muted.watching(callback);
    }

    void exception(Thrown thrown, Function<Thrown, String> wording) {
        boolean isMuted = muted != null && muted.threw(thrown);
        if (ofErrorListeners != null) {
            ofErrorListeners.add(thrown);
            return;
        }
        List<Thrown> nested = new ArrayList<>(0);
        ofErrorListeners = nested;
        boolean uncancelled = scope.fire(
                isMuted
                        ? new ErrorEvent("Script error.")
                        : new ErrorEvent(thrown, wording.apply(thrown), thrown.value()));
        ofErrorListeners = null;
        if (uncancelled) {
            scope.unhandledError(thrown);
        }
        nested.forEach(scope::unhandledError);
    }

    void rejected(JsValue promise) {
        if (pending == null) {
            pending = new ArrayList<>();
            scope.agent().checkpoint().afterDraining(this::queueNotice);
        }
        pending.add(new Rejection(promise, scope.meter().site()));
    }

    void rejectionHandled(JsValue promise) {
        if (reported.remove(promise)) {
            scope.queueTask(
                    TaskSource.DOM,
                    "rejectionhandled",
                    () -> scope.fire(new PromiseRejectionEvent("rejectionhandled", promise)));
        }
    }

    private void queueNotice() {
        if (pending == null || pending.isEmpty()) {
            return;
        }
        List<Rejection> unhandled = pending.stream()
                .filter(rejection -> !rejection.promise.asPromise().isHandled())
                .toList();
        pending.clear();
        if (!unhandled.isEmpty()) {
            scope.queueTask(TaskSource.DOM, "unhandledrejection", () -> unhandled.forEach(this::notice))
                    .at(unhandled.get(0).site);
        }
    }

    private void notice(Rejection rejection) {
        JsPromise promise = rejection.promise.asPromise();
        if (promise.isHandled()) {
            return;
        }
        // Where the error was made counts, however far it has been passed on.
        boolean isMuted = muted != null
                && muted.contains(Thrown.of(promise.result(), rejection.site).location());
        if (isMuted
                || scope.fire(
                        new PromiseRejectionEvent("unhandledrejection", rejection.promise, Event.Flag.CANCELABLE))) {
            scope.recorder()
                    .uncaught(
                            scope.agent(), ErrorKind.UNHANDLED_REJECTION, Thrown.of(promise.result(), rejection.site));
        }
        if (!isMuted && !promise.isHandled()) {
            reported.add(rejection.promise);
        }
    }
}
