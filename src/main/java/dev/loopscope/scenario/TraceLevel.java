package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How much the trace holds. Each level adds to the one before it. */
public enum TraceLevel {
    NONE,
    JOBS,
    CALLS,
    STATEMENTS;

    /** The name in JSON. */
    @JsonValue
    public String jsonName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
