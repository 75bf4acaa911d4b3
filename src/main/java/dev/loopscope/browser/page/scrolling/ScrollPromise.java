package dev.loopscope.browser.page.scrolling;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.loop.TaskSource;

/** What a scroll method returns. It resolves in a task, once each box that it set gliding has stopped. */
final class ScrollPromise {
    private final Window window;
    private final Deferred deferred;

    /** The call itself counts as one. */
    private int unfinished = 1;

    private boolean interrupted;

    ScrollPromise(Window window) {
        this.window = window;
        this.deferred = window.realm().newDeferred();
    }

    void awaitGlide() {
        unfinished++;
    }

    /** The method is about to return this. */
    JsValue returned() {
        finished(false);
        return deferred.promise();
    }

    void finished(boolean wasInterrupted) {
        interrupted |= wasInterrupted;
        if (--unfinished > 0) {
            return;
        }
        Runnable resolve = () -> deferred.resolve(window.realm().newObject().define("interrupted", interrupted));
        // Hardly any page waits for one, and a task for each would fill the trace.
        window.agent().afterTask(() -> {
            if (deferred.promise().asPromise().isHandled()) {
                window.queueTask(TaskSource.DOM, "scroll-promise", resolve);
            } else if (!window.isClosed()) {
                window.realm().inside(() -> window.meter().free(resolve));
            }
        });
    }
}
