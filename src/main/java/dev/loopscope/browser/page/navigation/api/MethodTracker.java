package dev.loopscope.browser.page.navigation.api;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;

/** The two promises that one call of {@code navigate}, {@code reload} or a traversal gives, and its {@code info}. */
final class MethodTracker {
    final JsValue info;
    final Deferred committed;
    final Deferred finished;

    MethodTracker(Realm realm, JsValue info) {
        this.info = info;
        committed = realm.newDeferred();
        finished = realm.newDeferred();
        // Most callers never look at it, and a navigation that another overtakes is no fault.
        finished.promise().asPromise().markHandled();
    }

    JsValue result() {
        return Realm.current()
                .newObject()
                .define("committed", committed.promise())
                .define("finished", finished.promise());
    }

    /** Returns the result. */
    JsValue reject(Object reason) {
        committed.reject(reason);
        finished.reject(reason);
        return result();
    }
}
