package dev.loopscope.browser.scheduling;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.policy.TaskQueue;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.Flow;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.idl.Dictionary;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code scheduler.postTask} and {@code scheduler.yield}. Their jobs have the kinds "postTask" and "yield". */
@Touches(Touch.NOTHING)
public final class Scheduler extends HostObject {
    public static final RealmLocal<Scheduler> OF_REALM =
            new RealmLocal<>(realm -> new Scheduler(BrowserScope.of(realm)));

    private static final HostClass<Scheduler> CLASS = HostClass.of(
            "Scheduler", Scheduler.class, null, members -> members.promising("postTask", 1, Scheduler::postTask)
                    .promising("yield", 0, (scheduler, call) -> scheduler.continueLater()));

    /** What a {@code yield} takes over from the task that it is part of. */
    private record Inherited(
            PriorityQueues queues, @Nullable AbortSignal signal, String label) {}

    private static final Flow.Key<Inherited> INHERITED = new Flow.Key<>(Inherited.class);

    private final BrowserScope scope;
    private final Map<TaskPriority, PriorityQueues> byPriority = new EnumMap<>(TaskPriority.class);

    private Scheduler(BrowserScope scope) {
        this.scope = scope;
    }

    public static <T extends BrowserScope> void declare(Members<T> members) {
        members.value("scheduler", realm -> realm.get(OF_REALM))
                .exposes(CLASS, TaskSignal.CONTROLLER_CLASS, TaskSignal.CLASS, PriorityChangeEvent.CLASS);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** The flow of an idle callback, whose continuations run in the background. */
    public Flow backgroundFlow(String label) {
        return Flow.EMPTY.with(INHERITED, new Inherited(queues(TaskPriority.BACKGROUND), null, label));
    }

    PriorityQueues queues(TaskPriority priority) {
        return byPriority.computeIfAbsent(priority, unused -> PriorityQueues.of(scope, priority));
    }

    private JsValue postTask(Call call) {
        JsValue callback = call.callback(0);
        Dictionary options = new Dictionary(call, call.arg(1), "SchedulerPostTaskOptions");
        long delayPs = delayOf(options);
        JsValue given = options.value().get("priority");
        TaskPriority priority = TaskPriority.member(call, options.type(), given);
        AbortSignal signal = options.peer("signal", AbortSignal.class, "AbortSignal", false);
        PriorityQueues queues =
                given.isUndefined() && signal instanceof TaskSignal source ? source.queues() : queues(priority);
        return new Scheduled(new Inherited(queues, signal, callback.originalName()), callback).post(delayPs);
    }

    private JsValue continueLater() {
        Inherited inherited = scope.realm().flow().get(INHERITED);
        if (inherited == null) {
            Job running = scope.agent().currentJob();
            inherited = new Inherited(queues(TaskPriority.USER_VISIBLE), null, running == null ? "" : running.label());
        }
        return new Scheduled(inherited, null).post(0);
    }

    private static long delayOf(Dictionary options) {
        double ms = options.number("delay", 0);
        if (!Double.isFinite(ms) || ms <= -1) {
            throw options.failure(
                    "delay",
                    "Value is "
                            + (Double.isFinite(ms)
                                    ? "outside the 'unsigned long long' value range."
                                    : "not of type 'unsigned long long'."));
        }
        return Time.ofMs(Math.max(0, Math.floor(ms)));
    }

    /** One task, or with no callback one continuation. */
    private final class Scheduled {
        private final Inherited inherited;
        private final @Nullable JsValue callback;
        private final Deferred result = scope.realm().newDeferred();
        private Runnable stopWatching = () -> {};
        private JsValue returned = JsValue.UNDEFINED;
        private @Nullable Thrown thrown;

        Scheduled(Inherited inherited, @Nullable JsValue callback) {
            this.inherited = inherited;
            this.callback = callback;
        }

        JsValue post(long delayPs) {
            AbortSignal signal = inherited.signal();
            if (signal != null && signal.isAborted()) {
                return result.reject(signal.reason());
            }
            scope.meter().charge(Cost.SCHEDULER_POST);
            Job task = scope.task(callback == null ? JobKind.YIELD : JobKind.POST_TASK, this::run)
                    .labelled(inherited.label());
            if (callback != null) {
                task.running(callback).inFlow(Flow.EMPTY.with(INHERITED, inherited));
            }
            TaskQueue queue = callback == null
                    ? inherited.queues().continuations()
                    : inherited.queues().tasks();
            if (delayPs == 0) {
                queue.post(task);
            } else {
                queue.postAt(scope.throttle(scope.agent().now() + delayPs, 0), task);
            }
            if (signal != null) {
                stopWatching = signal.whenAborted(() -> {
                    scope.recorder().abort(scope.agent(), task);
                    result.reject(signal.reason());
                });
            }
            return result.promise();
        }

        /** The callback's microtasks run before the promise settles, and an abort until then still rejects it. */
        private void run() {
            JsValue function = callback;
            if (function != null && !scope.mayCall(function)) {
                // DEPARTURE: Chromium leaves the promise pending.
                stopWatching.run();
                return;
            } else if (function != null) {
                scope.agent().runCallback(() -> thrown = Thrown.by(() -> returned = function.call(JsValue.UNDEFINED)));
            }
            stopWatching.run();
            if (thrown != null) {
                result.reject(thrown.value());
            } else {
                result.resolve(returned);
            }
        }
    }
}
