package dev.loopscope.browser.page.animation;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.DomException;
import org.jspecify.annotations.Nullable;

/** An animation's {@code ready} or {@code finished}. The promise is made only if script asks for it. */
final class LazyPromise {
    private final Animation owner;
    private @Nullable Deferred deferred;
    private boolean resolved;
    private boolean wasAskedFor;

    LazyPromise(Animation owner, boolean resolved) {
        this.owner = owner;
        this.resolved = resolved;
    }

    JsValue promise() {
        wasAskedFor = true;
        if (deferred == null) {
            deferred = owner.scope().realm().newDeferred();
            deferred.promise().asPromise().markHandled();
            if (resolved) {
                deferred.resolve(owner);
            }
        }
        return deferred.promise();
    }

    boolean isResolved() {
        return resolved;
    }

    void resolve() {
        Deferred waiting = resolved ? null : deferred;
        resolved = true;
        if (waiting != null) {
            owner.page.whenScriptMayRun(() -> waiting.resolve(owner));
        }
    }

    /**
     * Rejects it if it is still open, and puts another in its place.
     *
     * <p>DEPARTURE: the standard's next {@code ready} is resolved. In Chromium it stays open, if script ever asked for one.
     */
    void abort(boolean nextIsResolved) {
        Deferred waiting = resolved ? null : deferred;
        deferred = null;
        resolved = nextIsResolved && !wasAskedFor;
        if (waiting != null) {
            owner.page.whenScriptMayRun(
                    () -> waiting.reject(new DomException("AbortError", "The user aborted a request.")));
        }
    }

    /** Puts an open one in its place. */
    void renew() {
        deferred = null;
        resolved = false;
    }
}
