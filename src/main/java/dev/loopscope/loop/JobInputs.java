package dev.loopscope.loop;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.PromiseJob;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a microtask's run depends on, for the proofs that a checkpoint never drains. */
final class JobInputs {
    private JobInputs() {}

    /** All the values that it starts from; null if they are not known. */
    static @Nullable List<Object> of(Job job) {
        if (job.body instanceof PromiseJob promise) {
            return promise.inputs();
        }
        return job.body instanceof PlainCall call ? call.callback().inputsWith(call.arguments()) : null;
    }

    static int chainLength(Job job, int most) {
        return job.body instanceof PromiseJob promise ? promise.chainLength(most) : 0;
    }

    /** False for a promise job whose {@code then} or {@code await} ran before that step. */
    static boolean wasAskedForSince(Job job, long step) {
        return !(job.body instanceof PromiseJob promise) || promise.registeredAtStep() >= step;
    }

    /** True if it goes on with the async function that has that frame. */
    static boolean resumes(Job job, Object frame) {
        return job.body instanceof PromiseJob promise && promise.resumes(frame);
    }

    /** The body of a job that does nothing but call that function with those arguments. */
    record PlainCall(Runnable body, JsValue callback, List<JsValue> arguments) implements Runnable {
        @Override
        public void run() {
            body.run();
        }
    }
}
