package dev.loopscope.node;

import dev.loopscope.js.HostFunction;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Job;
import org.jspecify.annotations.Nullable;

/**
 * A synchronous call has returned, where Node has an asynchronous one for the same work.
 *
 * @param api such as "fs.readFileSync"
 */
public record BlockingCall(
        String api, Job task, long durationPs, @Nullable Site site) {
    /** Times a function whose name ends in "Sync". One that throws has blocked the loop all the same. */
    public static HostFunction.Body timing(String api, HostFunction.Body body) {
        return call -> {
            NodeScope scope = NodeScope.of(call.realm());
            Site site = scope.meter().site();
            long startPs = scope.agent().now();
            return Thrown.withCleanUp(() -> JsValue.of(body.call(call)), () -> {
                Job task = scope.agent().currentTask();
                if (task != null) {
                    scope.recorder()
                            .emit(new BlockingCall(api, task, scope.agent().now() - startPs, site));
                }
            });
        };
    }
}
