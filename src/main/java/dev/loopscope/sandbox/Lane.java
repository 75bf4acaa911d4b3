package dev.loopscope.sandbox;

/** How heavy a request has shown itself to be. Each lane has workers that the heavier ones cannot take. */
public enum Lane {
    QUICK,
    MEDIUM,
    SLOW;

    Lane heavier() {
        return this == QUICK ? MEDIUM : SLOW;
    }
}
