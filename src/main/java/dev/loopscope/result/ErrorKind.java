package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonValue;

/** How an error went uncaught. */
public enum ErrorKind {
    EXCEPTION("exception"),
    UNHANDLED_REJECTION("unhandled-rejection");

    private final String json;

    ErrorKind(String json) {
        this.json = json;
    }

    @JsonValue
    @Override
    public String toString() {
        return json;
    }
}
