package dev.loopscope.sandbox;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/**
 * The default number and size of workers: the most that fits the machine's cores and memory with every heap full.
 * As memory shrinks, it gives up workers first, then heap, and the compiler last.
 */
record PoolSize(int quickWorkers, int mediumWorkers, int slowWorkers, boolean compiles, int heapMb) {
    /** A machine that is sold as 1 GB shows about this much. */
    static final int MIN_MEMORY_MB = 940;

    static final int MIN_HEAP_MB = 160;

    private static final int FULL_HEAP_MB = 512;
    private static final int MIN_COMPILING_HEAP_MB = 256;

    /** Each core costs two JVMs, so a bigger machine has to ask for more. */
    private static final int MAX_CORES = 4;

    /** What a warm JVM holds beside its heap: classes, compiled code and stacks. */
    private static final int BESIDE_HEAP_MB = 140;

    private static final int COMPILER_MB = 150;

    /** The service's own heap is taken to be its share of the memory, up to this. */
    private static final int SERVICE_HEAP_MB = 768;

    private static final int SERVICE_SHARE_DIVISOR = 5;

    static PoolSize ofThisMachine() {
        return of(Runtime.getRuntime().availableProcessors(), memoryMb());
    }

    static PoolSize of(int cores, long memoryMb) {
        long forWorkersMb = memoryMb - BESIDE_HEAP_MB - Math.min(SERVICE_HEAP_MB, memoryMb / SERVICE_SHARE_DIVISOR);
        for (int quick = Math.min(cores, MAX_CORES); quick > 1; quick--) {
            PoolSize size = sharing(forWorkersMb, quick, quick / 2, quick / 2, true);
            if (size.heapMb == FULL_HEAP_MB) {
                return size;
            }
        }
        for (int slow = 1; slow >= 0; slow--) {
            PoolSize size = sharing(forWorkersMb, 1, 1, slow, true);
            if (size.heapMb >= MIN_COMPILING_HEAP_MB) {
                return size;
            }
        }
        return sharing(forWorkersMb, 1, 1, 0, false);
    }

    /** In a container, its limit. */
    static long memoryMb() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() >> 20;
    }

    /** Below the minimum the system would kill workers, or the service, at its own choice. */
    static void checkMemory(long memoryMb) {
        if (memoryMb < MIN_MEMORY_MB) {
            throw new TooLittleMemoryException(memoryMb);
        }
    }

    private static PoolSize sharing(long memoryMb, int quick, int medium, int slow, boolean compiles) {
        int heavy = medium + slow;
        long heapMb = (memoryMb - (compiles ? (long) heavy * COMPILER_MB : 0)) / (quick + heavy) - BESIDE_HEAP_MB;
        return new PoolSize(quick, medium, slow, compiles, (int) Math.max(MIN_HEAP_MB, Math.min(FULL_HEAP_MB, heapMb)));
    }
}
