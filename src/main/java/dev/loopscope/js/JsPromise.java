package dev.loopscope.js;

import com.oracle.truffle.js.runtime.builtins.JSPromise;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import java.util.function.Consumer;

/** A promise, as Java looks at it. */
public final class JsPromise {
    public enum State {
        PENDING,
        FULFILLED,
        REJECTED
    }

    private final JSPromiseObject promise;

    JsPromise(JSPromiseObject promise) {
        this.promise = promise;
    }

    /** As {@code Promise.resolve(value)}. */
    public static JsPromise resolve(JsValue value) {
        return (value.isPromise() ? value : Realm.current().newDeferred().resolve(value)).asPromise();
    }

    public State state() {
        return switch (promise.getPromiseState()) {
            case JSPromise.FULFILLED -> State.FULFILLED;
            case JSPromise.REJECTED -> State.REJECTED;
            default -> State.PENDING;
        };
    }

    /** Its value or reason, once settled. */
    public JsValue result() {
        return state() == State.PENDING ? JsValue.UNDEFINED : new JsValue(promise.getPromiseResult());
    }

    public boolean isHandled() {
        return promise.isHandled();
    }

    public void markHandled() {
        promise.setIsHandled(true);
    }

    /** Runs one of the two in a microtask, once it has settled. */
    public void whenSettled(Consumer<JsValue> fulfilled, Consumer<JsValue> rejected) {
        Realm realm = Realm.current();
        realm.engine.performThen.call(promise, handler(realm, fulfilled), handler(realm, rejected));
    }

    /** As above, for the promise of a module's evaluation. The microtask is a step of that, and no {@code then}. */
    public void whenModuleEnds(Consumer<JsValue> fulfilled, Consumer<JsValue> rejected) {
        Realm realm = Realm.current();
        realm.engine.performThen.call(
                promise,
                PromiseJob.endingModule(handler(realm, fulfilled)),
                PromiseJob.endingModule(handler(realm, rejected)));
    }

    private static Object handler(Realm realm, Consumer<JsValue> code) {
        return realm.newFunction("", call -> {
                    code.accept(call.arg(0));
                    return JsValue.UNDEFINED;
                })
                .raw;
    }
}
