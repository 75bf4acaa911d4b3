package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a script is written in. */
public enum Language {
    JAVASCRIPT,
    TYPESCRIPT;

    /** The name in JSON. */
    @JsonValue
    public String jsonName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
