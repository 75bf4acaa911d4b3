package dev.loopscope.sandbox;

import org.jspecify.annotations.Nullable;

/**
 * What heavy code runs on.
 *
 * @param whyInterpreted null when it is compiled
 */
public record WorkerRuntime(
        String javaVersion, String javaHome, @Nullable String whyInterpreted) {
    public boolean compiles() {
        return whyInterpreted == null;
    }
}
