package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonValue;

/** How much a finding matters. */
public enum Severity {
    INFO("info"),
    WARNING("warning"),
    ERROR("error");

    private final String json;

    Severity(String json) {
        this.json = json;
    }

    @JsonValue
    @Override
    public String toString() {
        return json;
    }
}
