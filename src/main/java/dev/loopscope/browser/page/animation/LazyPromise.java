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

    LazyPromise(Animation owner, boolean resolved) {
        this.owner = owner;
        this.resolved = resolved;
    }

    JsValue promise() {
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

    /** Rejects it if it is still open, and puts another in its place. */
    void abort(boolean nextIsResolved) {
        Deferred waiting = resolved ? null : deferred;
        deferred = null;
        resolved = nextIsResolved;
        if (waiting != null) {
            owner.page.whenScriptMayRun(
                    () -> waiting.reject(new DomException("AbortError", "The user aborted a request.")));
        }
    }

    /** Puts an open one in the place of one that is resolved. */
    void reopen() {
        if (resolved) {
            deferred = null;
            resolved = false;
        }
    }
}
