package dev.loopscope.browser.page.dom;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value worked out from the shape of the trees, and kept until an element moves or an attribute that links elements changes. */
public final class Cached<T> implements Supplier<T> {
    private final Forest forest;
    private final Supplier<T> compute;
    private @Nullable T value;
    private long version;

    public Cached(Forest forest, Supplier<T> compute) {
        this.forest = forest;
        this.compute = compute;
    }

    /** For a change that the trees do not show. */
    public void forget() {
        value = null;
    }

    @Override
    public T get() {
        if (value == null || version != forest.version) {
            value = compute.get();
            version = forest.version;
        }
        return value;
    }
}
