package dev.loopscope.browser.indexeddb;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.Guard;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/IndexedDB/#request-api">IDBRequest</a>. */
class IdbRequest extends EventTarget {
    static final HostClass<IdbRequest> CLASS =
            HostClass.of("IDBRequest", IdbRequest.class, EventTarget.CLASS, members -> members.getter(
                            "result", request -> request.finished("result").result)
                    .getter("error", request -> request.finished("error").error)
                    .getter("source", request -> request.source)
                    .getter("transaction", request -> request.transaction)
                    .getter("readyState", request -> request.done ? "done" : "pending")
                    .with(handlers("success", "error")));

    final BrowserScope owner;

    @Nullable
    IdbTransaction transaction;

    private final @Nullable HostObject source;
    private JsValue result = JsValue.UNDEFINED;
    private @Nullable DomException error;
    private boolean done;

    IdbRequest(BrowserScope owner, @Nullable HostObject source, @Nullable IdbTransaction transaction) {
        super(owner);
        this.owner = owner;
        this.source = source;
        this.transaction = transaction;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    protected @Nullable EventTarget parentFor(Event event) {
        return transaction;
    }

    /** Makes it pending again, as a cursor's is at each step. */
    final void reopen() {
        done = false;
    }

    /** Returns the event to fire. */
    final Event succeed(@Nullable Object value) {
        done = true;
        result = JsValue.of(value);
        error = null;
        return new Event("success");
    }

    final Event fail(DomException reason) {
        done = true;
        result = JsValue.UNDEFINED;
        error = reason;
        return new Event("error", Event.Flag.BUBBLES, Event.Flag.CANCELABLE);
    }

    final @Nullable DomException error() {
        return error;
    }

    private IdbRequest finished(String property) {
        Guard.ofProperty("read", property, CLASS).requireState(done, "The request has not finished.");
        return this;
    }
}
