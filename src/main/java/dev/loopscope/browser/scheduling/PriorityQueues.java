package dev.loopscope.browser.scheduling;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.policy.TaskQueue;
import dev.loopscope.browser.policy.TaskQueues;

/** The two queues of one priority, or of one signal whose priority may change. */
record PriorityQueues(TaskQueue tasks, TaskQueue continuations) {
    static PriorityQueues of(BrowserScope scope, TaskPriority priority) {
        TaskQueues queues = scope.agent().tasks();
        return new PriorityQueues(
                queues.newSchedulerQueue(priority.ofTask), queues.newSchedulerQueue(priority.ofContinuation));
    }

    void setPriority(TaskPriority priority) {
        tasks.setPriority(priority.ofTask);
        continuations.setPriority(priority.ofContinuation);
    }
}
