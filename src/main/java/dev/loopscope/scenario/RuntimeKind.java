package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Whose event loop is simulated. */
public enum RuntimeKind {
    BROWSER,
    NODE;

    /** The name in JSON. */
    @JsonValue
    public String jsonName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
