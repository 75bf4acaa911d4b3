package dev.loopscope.node;

import dev.loopscope.js.Flow;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.JobKind;
import dev.loopscope.result.ErrorKind;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks at rejected promises each time that the ticks and microtasks have drained. */
final class Rejections {
    private record Rejection(JsValue promise, @Nullable Site site, Flow flow) {}

    private final NodeScope scope;
    private final ArrayDeque<Rejection> pending = new ArrayDeque<>(0);
    private final ArrayDeque<JsValue> handledLate = new ArrayDeque<>(0);
    private final Map<JsValue, Integer> reported = new HashMap<>(0);
    private int lastId;
    private boolean watching;

    Rejections(NodeScope scope) {
        this.scope = scope;
    }

    void rejected(JsValue promise) {
        if (!watching) {
            watching = true;
            scope.agent().checkpoint().afterDraining(this::review);
        }
        pending.add(new Rejection(promise, scope.meter().site(), scope.realm().flow()));
    }

    void handled(JsValue promise) {
        if (reported.containsKey(promise)) {
            handledLate.add(promise);
        }
    }

    private void review() {
        while (!handledLate.isEmpty()) {
            JsValue promise = handledLate.remove();
            scope.runCallback(() -> withdraw(promise));
        }
        for (int left = pending.size(); left > 0; left--) {
            Rejection rejection = pending.remove();
            if (!rejection.promise.asPromise().isHandled()) {
                scope.runCallback(() -> underIdOf(rejection.promise, () -> report(rejection)));
            }
        }
        if (!pending.isEmpty() || !handledLate.isEmpty()) {
            // Makes the checkpoint go round again.
            scope.queueMicrotask(JobKind.PASS_THROUGH, () -> {});
        }
    }

    private void withdraw(JsValue promise) {
        Integer id = reported.remove(promise);
        scope.realm().setFlow(Flow.EMPTY);
        if (!scope.emitOnProcess("rejectionHandled", promise)) {
            Warnings.emit(
                    "PromiseRejectionHandledWarning",
                    "Promise rejection was handled asynchronously (rejection id: " + id + ")");
        }
    }

    private void underIdOf(JsValue promise, Runnable code) {
        AsyncWork work = PromiseWork.of(promise);
        if (work != null) {
            scope.asyncContext().push(work);
        }
        code.run();
        if (work != null) {
            scope.asyncContext().pop(work);
        }
    }

    private void report(Rejection rejection) {
        JsValue reason = rejection.promise.asPromise().result();
        reported.put(rejection.promise, ++lastId);
        scope.meter().setSite(rejection.site);
        scope.realm().setFlow(rejection.flow);
        if (scope.emitOnProcess("unhandledRejection", reason, rejection.promise)) {
            return;
        }
        boolean errorLike =
                reason.isObject() && (reason.hasOwn("stack") || reason.peer(Thrown.ErrorLike.class) != null);
        scope.lifecycle()
                .uncaught(Thrown.of(errorLike ? reason : wrap(reason), rejection.site), ErrorKind.UNHANDLED_REJECTION);
    }

    private static JsValue wrap(JsValue reason) {
        String message = "This error originated either by throwing inside of an async function without a catch block,"
                + " or by rejecting a promise which was not handled with .catch(). The promise rejected with the"
                + " reason \"" + (reason.isObject() && !reason.isArray() ? "#<Object>" : reason) + "\".";
        return JsError.valueOf(JsError.error(message))
                .define("code", "ERR_UNHANDLED_REJECTION")
                .define("name", "UnhandledPromiseRejection");
    }
}
