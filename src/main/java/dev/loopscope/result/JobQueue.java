package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonValue;

/** The kind of queue that a job came from. */
public enum JobQueue {
    TASK("task"),
    MICROTASK("microtask"),
    NEXT_TICK("next-tick"),
    RENDER("render");

    private final String json;

    JobQueue(String json) {
        this.json = json;
    }

    @JsonValue
    @Override
    public String toString() {
        return json;
    }
}
