package dev.loopscope.browser.scheduling;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.loop.Priority;

/** The priorities that script can ask for. A continuation outranks the tasks of its priority. */
enum TaskPriority {
    USER_BLOCKING(Priority.USER_BLOCKING, Priority.USER_BLOCKING_CONTINUATION),
    USER_VISIBLE(Priority.NORMAL, Priority.USER_VISIBLE_CONTINUATION),
    BACKGROUND(Priority.BACKGROUND, Priority.BACKGROUND_CONTINUATION);

    final Priority ofTask;
    final Priority ofContinuation;

    TaskPriority(Priority ofTask, Priority ofContinuation) {
        this.ofTask = ofTask;
        this.ofContinuation = ofContinuation;
    }

    /** Reads the {@code priority} member of a dictionary. */
    static TaskPriority member(Call call, String dictionary, JsValue value) {
        return value.isUndefined()
                ? USER_VISIBLE
                : parse(call, "Failed to read the 'priority' property from '" + dictionary + "': ", value);
    }

    static TaskPriority parse(Call call, String lead, JsValue value) {
        String text = value.toText();
        for (TaskPriority priority : values()) {
            if (priority.label().equals(text)) {
                return priority;
            }
        }
        throw call.typeError(
                lead + "The provided value '" + text + "' is not a valid enum value of type TaskPriority.");
    }

    String label() {
        return ofTask.label();
    }
}
