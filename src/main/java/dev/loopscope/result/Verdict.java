package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** A grade: one of the first four for a prediction, and pass or fail for a budget. */
public enum Verdict {
    CORRECT,
    POSSIBLE,
    WRONG,
    UNDECIDED,
    PASS,
    FAIL;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
