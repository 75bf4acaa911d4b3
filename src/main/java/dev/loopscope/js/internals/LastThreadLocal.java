package dev.loopscope.js.internals;

import com.oracle.truffle.api.Truffle;
import org.jspecify.annotations.Nullable;

/**
 * A thread-local that remembers the thread that used it last. Truffle's interpreter reads two and writes one on every
 * call, which took a quarter of the time of a call. Script runs on one thread at a time, so the memory nearly always hits.
 */
public final class LastThreadLocal<T> extends ThreadLocal<@Nullable T> {
    private static final class Cell<T> {
        final Thread owner = Thread.currentThread();

        @Nullable
        T value;
    }

    @SuppressWarnings("ThreadLocalUsage") // There are two of these, and they live as long as the JVM.
    private final ThreadLocal<Cell<T>> cells = ThreadLocal.withInitial(Cell::new);

    /** Threads may race for this. A cell's owner is final, so none can take another's cell for its own. */
    private Cell<T> last = cells.get();

    private LastThreadLocal() {}

    /** Call it once, before any thread has entered Truffle. */
    public static void installInTruffle() {
        Internals.write(Internals.CALL_STACKS, Truffle.getRuntime(), new LastThreadLocal<>());
        Internals.write(Internals.ENTERED_CONTEXTS, Internals.CONTEXT_LOCAL, new LastThreadLocal<>());
    }

    @Override
    public @Nullable T get() {
        return cell().value;
    }

    @Override
    public void set(@Nullable T value) {
        cell().value = value;
    }

    @Override
    public void remove() {
        set(null);
    }

    @SuppressWarnings("ReferenceEquality")
    private Cell<T> cell() {
        Cell<T> cell = last;
        if (cell.owner != Thread.currentThread()) {
            cell = cells.get();
            last = cell;
        }
        return cell;
    }
}
