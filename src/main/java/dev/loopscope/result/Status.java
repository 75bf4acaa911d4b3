package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonValue;

/** How a run ended. */
public enum Status {
    COMPLETED("completed"),
    UNTIL_REACHED("until-reached"),
    SYNTAX_ERROR("syntax-error"),
    CRASHED("crashed"),
    STARVED("starved"),
    BLOCKED("blocked"),
    LIMIT_EXCEEDED("limit-exceeded");

    private final String json;

    Status(String json) {
        this.json = json;
    }

    /** True if the program ended by itself, or was still running well when its time was up. */
    public boolean isHealthy() {
        return this == COMPLETED || this == UNTIL_REACHED;
    }

    @JsonValue
    @Override
    public String toString() {
        return json;
    }
}
