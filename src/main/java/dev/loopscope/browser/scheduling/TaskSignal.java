package dev.loopscope.browser.scheduling;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.AbortController;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An abort signal with a priority, and the controller that changes it. */
@Touches(Touch.NOTHING)
final class TaskSignal extends AbortSignal {
    static final HostClass<TaskSignal> CLASS =
            HostClass.of("TaskSignal", TaskSignal.class, AbortSignal.CLASS, members -> members.getter(
                            "priority", signal -> signal.priority.label())
                    .with(handlers("prioritychange"))
                    .staticMethod("any", 1, TaskSignal::any));

    static final HostClass<Controller> CONTROLLER_CLASS =
            HostClass.of("TaskController", Controller.class, AbortController.CLASS, members -> members.constructor(
                            0,
                            call -> new Controller(new TaskSignal(
                                    call,
                                    TaskPriority.member(
                                            call,
                                            "TaskControllerInit",
                                            call.options(0).get("priority")))))
                    .action(
                            "setPriority",
                            1,
                            (controller, call) ->
                                    controller.controlled.change(call, TaskPriority.parse(call, "", call.arg(0)))));

    private final BrowserScope owner;
    private final List<TaskSignal> followers = new ArrayList<>(0);
    private TaskPriority priority;

    /** The controller's signal that its priority comes from, which may be itself; null if that is fixed. */
    private @Nullable TaskSignal leader = this;

    private @Nullable PriorityQueues queues;
    private boolean changing;

    private TaskSignal(Call call, TaskPriority priority) {
        super(GlobalScope.of(call.realm()));
        this.owner = BrowserScope.of(call.realm());
        this.priority = priority;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    PriorityQueues queues() {
        if (queues == null) {
            queues = leader == null
                    ? owner.realm().get(Scheduler.OF_REALM).queues(priority)
                    : PriorityQueues.of(owner, priority);
        }
        return queues;
    }

    private static TaskSignal any(Call call) {
        JsValue given = call.options(1).get("priority");
        TaskSignal source = given.peer(TaskSignal.class);
        TaskSignal signal = new TaskSignal(
                call, source != null ? source.priority : TaskPriority.member(call, "TaskSignalAnyInit", given));
        signal.followAll(call);
        signal.leader = source == null ? null : source.leader;
        if (signal.leader != null) {
            signal.leader.followers.add(signal);
        }
        return signal;
    }

    private void change(Call call, TaskPriority next) {
        if (changing) {
            throw DomException.of(
                    "NotAllowedError",
                    call.failure("Cannot change priority when a prioritychange event is in progress."));
        }
        if (next == priority) {
            return;
        }
        TaskPriority previous = priority;
        changing = true;
        priority = next;
        if (queues != null) {
            queues.setPriority(next);
        }
        fire(new PriorityChangeEvent(previous));
        List.copyOf(followers).forEach(follower -> follower.change(call, next));
        changing = false;
    }

    @Touches(Touch.NOTHING)
    static final class Controller extends AbortController {
        private final TaskSignal controlled;

        private Controller(TaskSignal controlled) {
            super(controlled);
            this.controlled = controlled;
        }

        @Override
        public HostClass<?> hostClass() {
            return CONTROLLER_CLASS;
        }
    }
}
