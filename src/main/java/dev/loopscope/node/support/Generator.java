package dev.loopscope.node.support;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.values.Intrinsics;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.function.Consumer;

/** An async generator whose body is Java, as a state machine. Requests queue and cost microtasks as the language's do. */
public abstract class Generator {
    private enum Kind {
        NEXT,
        RETURN,
        THROW
    }

    private record Request(Kind kind, JsValue value, Deferred result) {}

    private final ArrayDeque<Request> requests = new ArrayDeque<>(2);
    private boolean started;
    private boolean finished;

    /** Runs the body on from where it stood, until it calls {@link #give}, {@link #finish} or {@link #fail}. */
    protected abstract void resume();

    /** The body's {@code finally}. The error is undefined unless one ended it. */
    protected abstract void cleanUp(JsValue error);

    public final JsValue toJs() {
        Api generator = Api.on(OrdinaryObjects.create(Intrinsics.asyncIteratorPrototype()));
        for (Kind kind : Kind.values()) {
            generator.function(kind.name().toLowerCase(Locale.ROOT), call -> request(kind, call.arg(0)));
        }
        JsValue prototype = generator.done();
        OrdinaryObjects.defineFixed(prototype, Symbols.TO_STRING_TAG, "AsyncGenerator");
        return OrdinaryObjects.create(prototype);
    }

    /** As {@code yield value}. */
    protected final void give(JsValue value) {
        await(value, this::giveAtOnce);
    }

    /** As one step of {@code yield*}, which does not await the value. */
    protected final void giveAtOnce(JsValue value) {
        answer(result -> result.resolve(Intrinsics.iteratorResult(value, false)));
    }

    protected final void await(JsValue value, Consumer<JsValue> then) {
        Async.await(value, then, this::fail);
    }

    protected final void finish() {
        finishWith(JsValue.UNDEFINED);
    }

    protected final void fail(JsValue error) {
        close(error);
        answer(result -> result.reject(error));
    }

    private void finishWith(JsValue value) {
        close(JsValue.UNDEFINED);
        answer(result -> result.resolve(Intrinsics.iteratorResult(value, true)));
    }

    private JsValue request(Kind kind, JsValue value) {
        Deferred result = Realm.current().newDeferred();
        requests.add(new Request(kind, value, result));
        if (requests.size() == 1) {
            serve();
        }
        return result.promise();
    }

    private void serve() {
        // A loop, so that any number of requests to a finished generator use no stack.
        while (finished && !requests.isEmpty() && requests.element().kind != Kind.RETURN) {
            Request late = requests.remove();
            if (late.kind == Kind.THROW) {
                late.result.reject(late.value);
            } else {
                late.result.resolve(Intrinsics.iteratorResult(JsValue.UNDEFINED, true));
            }
        }
        Request request = requests.peek();
        if (request == null) {
            return;
        }
        switch (request.kind) {
            case NEXT -> {
                started = true;
                Async.attempt(this::resume, this::fail);
            }
            case RETURN -> await(request.value, this::finishWith);
            case THROW -> fail(request.value);
        }
    }

    private void close(JsValue error) {
        boolean open = started && !finished;
        finished = true;
        if (open) {
            cleanUp(error);
        }
    }

    private void answer(Consumer<Deferred> settle) {
        settle.accept(requests.element().result);
        requests.remove();
        serve();
    }
}
