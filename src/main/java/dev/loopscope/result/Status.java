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

    @JsonValue
    @Override
    public String toString() {
        return json;
    }
}
