package dev.loopscope.browser.serviceworkers;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsPromise;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.GlobalScope;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/ServiceWorker/#extendableevent-interface">ExtendableEvent</a>. */
class ExtendableEvent extends Event {
    static final HostClass<ExtendableEvent> CLASS =
            HostClass.of("ExtendableEvent", ExtendableEvent.class, Event.CLASS, members -> members.constructor(
                            1, ExtendableEvent::new)
                    .action("waitUntil", 1, ExtendableEvent::waitUntil));

    static final HostClass<ExtendableEvent> INSTALL_CLASS =
            HostClass.of("InstallEvent", ExtendableEvent.class, CLASS, members -> {});

    private final HostClass<?> type;
    private @Nullable Consumer<Boolean> done;
    private int extensions;
    private boolean rejected;

    ExtendableEvent(String name, HostClass<?> type, Flag... flags) {
        super(name, flags);
        this.type = type;
    }

    private ExtendableEvent(Call call) {
        super(call);
        this.type = CLASS;
    }

    @Override
    public final HostClass<?> hostClass() {
        return type;
    }

    /** Fires it. {@code whenDone} is told whether all that extended it fulfilled, once all has settled. */
    void run(ServiceWorkerScope scope, Consumer<Boolean> whenDone) {
        done = whenDone;
        extensions++;
        scope.fire(this);
        dispatched();
        release();
    }

    /** Every listener has run. */
    void dispatched() {}

    final void extend(JsPromise promise) {
        GlobalScope scope = GlobalScope.current();
        extensions++;
        // A microtask later, so that a handler of that same promise can still extend it.
        promise.whenSettled(value -> scope.queueMicrotask("waitUntil", this::release), reason -> {
            rejected = true;
            scope.queueMicrotask("waitUntil", this::release);
        });
    }

    private void waitUntil(Call call) {
        if (extensions == 0) {
            throw DomException.of(
                    "InvalidStateError",
                    call.failure(
                            isTrusted()
                                    ? "The event handler is already finished and no extend lifetime promises are outstanding."
                                    : "Can not call waitUntil on a script constructed ExtendableEvent."));
        }
        extend(JsPromise.resolve(call.arg(0)));
    }

    private void release() {
        if (--extensions == 0) {
            Objects.requireNonNull(done).accept(!rejected);
        }
    }
}
