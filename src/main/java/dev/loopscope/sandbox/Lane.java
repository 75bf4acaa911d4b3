package dev.loopscope.sandbox;

/** How heavy a request has shown itself to be. */
public enum Lane {
    QUICK,
    /** It has outlasted the quick slice. */
    MEDIUM,
    /** It has outlasted the medium slice. */
    SLOW
}
