package dev.loopscope.scenario;

import org.jspecify.annotations.Nullable;

/** Keeps {@link Input#WHEN_READY} out of the JSON. Jackson leaves out whatever its filter equals. */
final class Untimed {
    @Override
    public boolean equals(@Nullable Object atMs) {
        return atMs instanceof Double time && time.isNaN();
    }

    @Override
    public int hashCode() {
        return Double.hashCode(Input.WHEN_READY);
    }
}
