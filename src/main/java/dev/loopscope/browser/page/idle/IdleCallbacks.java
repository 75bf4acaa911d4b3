package dev.loopscope.browser.page.idle;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.browser.policy.TaskQueue;
import dev.loopscope.browser.policy.TaskQueues;
import dev.loopscope.browser.scheduling.Scheduler;
import dev.loopscope.js.Call;
import dev.loopscope.js.Flow;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.InputFlow;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.idl.Dictionary;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://w3c.github.io/requestidlecallback/">Idle callbacks</a>, in Chromium's idle periods.
 *
 * <p>Only the oldest callback has a task queued, at the lowest priority. Whether it may run depends on frames that are
 * requested later, so that is settled anew before each pick.
 */
public final class IdleCallbacks {
    private static final RealmLocal<IdleCallbacks> OF_REALM =
            new RealmLocal<>(realm -> new IdleCallbacks(Window.of(realm)));

    /** A callback is starting, so long after it was requested; or the run has ended, and its task never started. */
    public record Waited(Job task, long atPs, long waitedPs, boolean hadTimeout) {}

    /** The request is a job that never runs: it notes who asked, where and when. */
    private record Entry(
            int id, JsValue callback, Job request, @Nullable Job timeout) {}

    private final Window window;
    private final TaskQueue idleQueue;
    private final TaskQueue timeoutQueue;
    private final TreeMap<Integer, Entry> entries = new TreeMap<>();
    private @Nullable Job queued;
    private long queuedForPs;
    private int lastId;
    private int lastIdOfPeriod;
    private long periodStartPs = -1;
    private long deadlinePs;

    private IdleCallbacks(Window window) {
        this.window = window;
        this.idleQueue = window.agent().tasks().newQueue(Priority.IDLE);
        this.timeoutQueue = window.agent().tasks().newQueue(Priority.NORMAL);
        window.agent().beforePicking(this::queueOldest);
        window.world().atEnd(this::reportUnrun);
    }

    public static void declare(Members<Window> members) {
        members.method("requestIdleCallback", 1, (window, call) -> call.realm()
                        .get(OF_REALM)
                        .request(call))
                .action("cancelIdleCallback", 1, (window, call) -> call.realm()
                        .get(OF_REALM)
                        .remove(call.arg(0).toInt32()))
                .touching(Touch.PAGE, "requestIdleCallback", "cancelIdleCallback")
                .exposes(IdleDeadline.CLASS);
    }

    private int request(Call call) {
        JsValue callback = call.callback(0);
        long timeoutPs = new Dictionary(call, call.arg(1), "IdleRequestOptions")
                        .value()
                        .get("timeout")
                        .toUint32()
                * Time.MS;
        return request(callback, timeoutPs);
    }

    /** Gives the browser's own work a turn among the page's idle callbacks, or after that long at the latest. */
    public static void whenIdle(Window window, String label, long timeoutPs, Runnable work) {
        JsValue callback = window.realm().newFunction(label, call -> {
            work.run();
            return JsValue.UNDEFINED;
        });
        window.realm().get(OF_REALM).request(callback, timeoutPs);
    }

    private int request(JsValue callback, long timeoutPs) {
        int id = ++lastId;
        Job timeout = timeoutPs == 0
                ? null
                : timeoutQueue.postAt(
                        window.agent().now() + timeoutPs,
                        window.task(JobKind.IDLE, () -> run(id, true)).running(callback));
        entries.put(id, new Entry(id, callback, window.task(JobKind.IDLE, () -> {}), timeout));
        queueOldest();
        return id;
    }

    private void remove(int id) {
        if (!entries.isEmpty() && entries.firstKey() == id && queued != null) {
            queued.cancel();
            queued = null;
        }
        Entry entry = entries.remove(id);
        if (entry != null) {
            entry.request().cancel();
        }
        if (entry != null && entry.timeout() != null) {
            entry.timeout().cancel();
        }
        queueOldest();
    }

    private void queueOldest() {
        if (entries.isEmpty()) {
            return;
        }
        Entry oldest = entries.firstEntry().getValue();
        long allowedPs = allowedFrom(oldest.id());
        long forPs = allowedPs <= window.agent().now() ? 0 : allowedPs;
        if (queued != null && queuedForPs == forPs) {
            return;
        }
        if (queued != null) {
            queued.cancel();
        }
        Job task = oldest.request()
                .reissued(window.realm(), () -> run(oldest.id(), false))
                .running(oldest.callback());
        queued = forPs == 0 ? idleQueue.post(task) : idleQueue.postAt(forPs, task);
        queuedForPs = forPs;
    }

    private void reportUnrun(long endPs) {
        if (!window.isClosed()) {
            for (Entry entry : entries.values()) {
                Job request = entry.request().running(entry.callback());
                window.recorder()
                        .emit(new Waited(request, endPs, endPs - request.queuedAtPs(), entry.timeout() != null));
            }
        }
    }

    private long allowedFrom(int id) {
        if (isInPeriod(id)) {
            return 0;
        }
        long now = window.agent().now();
        long framePs = window.rendering().nextFramePs();
        if (framePs < Time.NEVER) {
            // With a frame on its way, the only idle period is the rest of the interval that follows the last one.
            long lastPs = window.rendering().frameTimePs();
            return lastPs > periodStartPs && now < lastPs + window.rendering().intervalPs() ? 0 : framePs;
        }
        return deadlinePs;
    }

    private boolean isInPeriod(int id) {
        // It is over as soon as timeRemaining() is zero.
        return id <= lastIdOfPeriod && window.agent().now() < deadlinePs - deadlinePs % window.clockGrainPs();
    }

    private void run(int id, boolean timedOut) {
        Entry entry = Objects.requireNonNull(entries.get(id));
        long now = window.agent().now();
        TaskQueues tasks = window.agent().tasks();
        if (!timedOut && !isInPeriod(id)) {
            long timerPs = Math.max(
                    now + Chromium.SHORTEST_IDLE_PERIOD_PS,
                    tasks.nextDueAt(TaskSource.TIMER, now + Chromium.LONGEST_IDLE_PERIOD_PS));
            periodStartPs = now;
            deadlinePs = Math.min(timerPs, window.rendering().nextFramePs());
            lastIdOfPeriod = lastId;
        }
        remove(id);
        Job task = Objects.requireNonNull(window.agent().currentJob());
        window.recorder().emit(new Waited(task, now, now - entry.request().queuedAtPs(), entry.timeout() != null));
        long endPs = timedOut ? now : deadlinePs;
        IdleDeadline deadline = new IdleDeadline(window, endPs, tasks.nextDueAt(TaskSource.INPUT, endPs), timedOut);
        Flow background = window.realm().get(Scheduler.OF_REALM).backgroundFlow(task.label());
        window.realm()
                .setFlow(
                        InputFlow.within(background, InputFlow.of(window.realm().flow())));
        window.runCallback(entry.callback(), () -> entry.callback().call(JsValue.UNDEFINED, deadline));
        // A period with nothing left to run is over. Otherwise a callback that came during it waits for its end.
        deadlinePs = entries.isEmpty() ? 0 : deadlinePs;
    }
}
