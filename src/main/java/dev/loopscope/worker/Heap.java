package dev.loopscope.worker;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.List;

/** Watches this JVM's heap. */
final class Heap {
    /** Above the half that the heap starts with, and never shrinks below. */
    private static final double GROWN = 0.6;

    /** Each run leaves under a kilobyte of old garbage, which would creep through all the heap that is set aside. */
    private static final int RUNS_BETWEEN_COLLECTIONS = 25_000;

    /** Above what an engine and its kept syntax trees hold between runs. */
    private static final double CROWDED = 0.4;

    private static final double NEARLY_FULL = 0.9;

    private final Runtime runtime = Runtime.getRuntime();
    // Only the pool of long-lived objects supports a usage threshold.
    private final List<MemoryPoolMXBean> longLived = ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
            .toList();
    private final Runnable dropCaches;
    private long runs;

    Heap(Runnable dropCaches) {
        this.dropCaches = dropCaches;
    }

    /** True when live objects nearly fill the heap. The JVM would spend seconds collecting before it gave up. */
    boolean isNearlyFull() {
        for (MemoryPoolMXBean pool : longLived) {
            MemoryUsage live = pool.getCollectionUsage();
            if (live != null && live.getMax() > 0 && live.getUsed() > NEARLY_FULL * live.getMax()) {
                return true;
            }
        }
        return false;
    }

    /** Hands back to the system what a big run made the heap grow by, and what many small ones have left in it. */
    void tidyAfterRun() {
        if (++runs % RUNS_BETWEEN_COLLECTIONS == 0 || runtime.totalMemory() > GROWN * runtime.maxMemory()) {
            System.gc();
            // What earlier runs left must not cost a later one its memory.
            if (runtime.totalMemory() - runtime.freeMemory() > CROWDED * runtime.maxMemory()) {
                dropCaches.run();
                System.gc();
            }
        }
    }

    String exhaustedMessage() {
        return "The run needed more memory than the " + (runtime.maxMemory() >> 20) + " MB that a worker has. "
                + "The operator can raise loopscope.sandbox.worker-heap-mb.";
    }
}
