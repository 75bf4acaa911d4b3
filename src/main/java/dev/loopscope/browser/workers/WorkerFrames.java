package dev.loopscope.browser.workers;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.policy.TaskQueue;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Backlog;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Priority;
import java.util.List;
import java.util.TreeMap;

/** A dedicated worker's {@code requestAnimationFrame}. It has nothing to paint, so a frame is only its callbacks. */
final class WorkerFrames {
    private static final RealmLocal<WorkerFrames> OF_REALM =
            new RealmLocal<>(realm -> new WorkerFrames(BrowserScope.of(realm)));

    private final BrowserScope scope;
    private final TaskQueue queue;
    private final TreeMap<Integer, JsValue> callbacks = new TreeMap<>();
    private int lastId;
    private boolean requested;

    private WorkerFrames(BrowserScope scope) {
        this.scope = scope;
        this.queue = scope.agent().tasks().newQueue(Priority.NORMAL);
    }

    static void declare(Members<DedicatedWorkerScope> members) {
        members.method("requestAnimationFrame", 1, (scope, call) -> scope.realm()
                        .get(OF_REALM)
                        .request(call.callback(0)))
                .action("cancelAnimationFrame", 1, (scope, call) -> scope.realm()
                        .get(OF_REALM)
                        .callbacks
                        .remove(call.arg(0).toInt32()));
    }

    private int request(JsValue callback) {
        Backlog.checkRoom(callbacks.size());
        callbacks.put(++lastId, callback);
        if (!requested) {
            requested = true;
            long intervalPs = Time.ofMs(1000 / scope.world().scenario().device().refreshHz());
            long refreshPs = (scope.agent().now() / intervalPs + 1) * intervalPs;
            queue.postAt(
                    refreshPs, scope.task(JobKind.FRAME, () -> run(intervalPs)).running(callback));
        }
        return lastId;
    }

    private void run(long intervalPs) {
        requested = false;
        double timeMs = scope.toRelativeMs(scope.agent().now() / intervalPs * intervalPs);
        for (int id : List.copyOf(callbacks.keySet())) {
            JsValue callback = callbacks.remove(id);
            if (callback != null) {
                scope.runCallback(() -> callback.call(JsValue.UNDEFINED, timeMs));
            }
        }
    }
}
