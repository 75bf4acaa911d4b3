package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.JsValue;
import dev.loopscope.loop.Job;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One operation, from when script asks for it until its request's event. */
final class PendingRequest {
    interface Operation {
        /** Runs in the backend, where there is no realm. The supplier then makes the result in the request's. */
        Supplier<@Nullable Object> run(TransactionRun run);
    }

    final IdbRequest request;
    final Job task;

    private final Operation operation;
    private Supplier<@Nullable Object> result = () -> JsValue.UNDEFINED;
    private @Nullable DomException error;

    PendingRequest(IdbTransaction transaction, IdbRequest request, String label, Operation operation) {
        this.request = request;
        this.operation = operation;
        this.task = Backend.task(request.owner, label, () -> transaction.deliver(this));
    }

    /** Returns the error, if it failed. */
    @Nullable
    DomException execute(TransactionRun run) {
        try {
            result = operation.run(run);
        } catch (Violation violation) {
            error = violation.toError();
        }
        return error;
    }

    /** Gives the request its outcome, and returns the event that tells of it. */
    Event settle() {
        return error == null ? request.succeed(result.get()) : request.fail(error);
    }
}
