package dev.loopscope.browser.scheduling;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.Event;

/** TaskPriorityChangeEvent. */
@Touches(Touch.NOTHING)
final class PriorityChangeEvent extends Event {
    static final HostClass<PriorityChangeEvent> CLASS = HostClass.of(
            "TaskPriorityChangeEvent", PriorityChangeEvent.class, Event.CLASS, members -> members.constructor(
                            2, PriorityChangeEvent::new)
                    .getter("previousPriority", event -> event.previous.label()));

    private final TaskPriority previous;

    PriorityChangeEvent(TaskPriority previous) {
        super("prioritychange");
        this.previous = previous;
    }

    private PriorityChangeEvent(Call call) {
        super(call);
        previous = TaskPriority.parse(call, "", call.arg(1).get("previousPriority"));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
