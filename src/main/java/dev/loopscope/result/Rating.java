package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonValue;

/** The web-vitals verdict on an INP value. */
public enum Rating {
    GOOD("good"),
    NEEDS_IMPROVEMENT("needs-improvement"),
    POOR("poor");

    private final String json;

    Rating(String json) {
        this.json = json;
    }

    @JsonValue
    @Override
    public String toString() {
        return json;
    }
}
