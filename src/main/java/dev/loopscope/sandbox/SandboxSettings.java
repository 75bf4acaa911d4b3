package dev.loopscope.sandbox;

import dev.loopscope.scenario.Limits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * The size and the limits of a sandbox. Set them before it starts. Spring Boot binds {@code loopscope.sandbox.*} to
 * the setters.
 */
public final class SandboxSettings {
    private final PoolSize fitting = PoolSize.ofThisMachine();

    private int quickWorkers = fitting.quickWorkers();
    private int mediumWorkers = fitting.mediumWorkers();
    private int slowWorkers = fitting.slowWorkers();
    private Duration quickSlice = Duration.ofMillis(50);
    private Duration mediumSlice = Duration.ofSeconds(1);
    private Duration timeLimit = Duration.ofSeconds(20);
    private int queueCapacity = 400;
    private Duration queueTimeout = Duration.ofSeconds(90);
    private String javaHome = "";
    private boolean compile = fitting.compiles();
    private Duration warmUp = Duration.ofSeconds(24);
    private int workerHeapMb = fitting.heapMb();
    private List<String> workerJvmOptions = List.of();
    private int maxResultMb = 32;
    private int cacheMb = 32;
    private long maxWork = 10 * Limits.DEFAULT.work();
    private int maxJobs = 10 * Limits.DEFAULT.jobs();
    private int maxConsoleEntries = 100_000;
    private int maxTraceEntries = 100_000;

    /** Workers kept for runs that are still within the quick slice. */
    public int quickWorkers() {
        return quickWorkers;
    }

    public void setQuickWorkers(int quickWorkers) {
        atLeast(1, quickWorkers, "quick-workers");
        this.quickWorkers = quickWorkers;
    }

    /** Workers for heavy runs that always go to the run that has had the least time. */
    public int mediumWorkers() {
        return mediumWorkers;
    }

    public void setMediumWorkers(int mediumWorkers) {
        atLeast(1, mediumWorkers, "medium-workers");
        this.mediumWorkers = mediumWorkers;
    }

    /** Workers for heavy runs that take them in turn, and keep each to its end. */
    public int slowWorkers() {
        return slowWorkers;
    }

    public void setSlowWorkers(int slowWorkers) {
        atLeast(0, slowWorkers, "slow-workers");
        this.slowWorkers = slowWorkers;
    }

    /** The CPU time after which a run starts again as a heavy one. */
    public Duration quickSlice() {
        return quickSlice;
    }

    public void setQuickSlice(Duration quickSlice) {
        atLeast(1, quickSlice.toMillis(), "quick-slice");
        this.quickSlice = quickSlice;
    }

    /** The CPU time that a heavy run has before it gives way to newer ones. */
    public Duration mediumSlice() {
        return mediumSlice;
    }

    public void setMediumSlice(Duration mediumSlice) {
        atLeast(1, mediumSlice.toMillis(), "medium-slice");
        this.mediumSlice = mediumSlice;
    }

    /** The CPU time after which a run ends as limit-exceeded. */
    public Duration timeLimit() {
        return timeLimit;
    }

    public void setTimeLimit(Duration timeLimit) {
        atLeast(1, timeLimit.toMillis(), "time-limit");
        this.timeLimit = timeLimit;
    }

    /** How many requests may wait for a quick worker, and how many for a heavy one. */
    public int queueCapacity() {
        return queueCapacity;
    }

    public void setQueueCapacity(int queueCapacity) {
        atLeast(1, queueCapacity, "queue-capacity");
        this.queueCapacity = queueCapacity;
    }

    /** How long a request may wait for a worker at a stretch. */
    public Duration queueTimeout() {
        return queueTimeout;
    }

    public void setQueueTimeout(Duration queueTimeout) {
        atLeast(1, queueTimeout.toMillis(), "queue-timeout");
        this.queueTimeout = queueTimeout;
    }

    /** The folder of the JDK for workers. When empty, they use a JDK 25 beside this JVM's if there is one. */
    public String javaHome() {
        return javaHome;
    }

    public void setJavaHome(String javaHome) {
        if (!javaHome.isEmpty() && Jdk.at(Path.of(javaHome)).isEmpty()) {
            throw new IllegalArgumentException("loopscope.sandbox.java-home must be the folder of a JDK, 17 or later, "
                    + "with bin/java and the file \"release\" in it. " + javaHome + " is not.");
        }
        this.javaHome = javaHome;
    }

    /** Whether heavy code is compiled when the workers' JDK allows it. */
    public boolean compile() {
        return compile;
    }

    public void setCompile(boolean compile) {
        this.compile = compile;
    }

    /** For how long each heavy worker exercises itself and its compiler, while the sandbox has nothing else to do. */
    public Duration warmUp() {
        return warmUp;
    }

    public void setWarmUp(Duration warmUp) {
        atLeast(0, warmUp.toMillis(), "warm-up");
        this.warmUp = warmUp;
    }

    /** The heap of one worker. */
    public int workerHeapMb() {
        return workerHeapMb;
    }

    public void setWorkerHeapMb(int workerHeapMb) {
        atLeast(PoolSize.MIN_HEAP_MB, workerHeapMb, "worker-heap-mb");
        this.workerHeapMb = workerHeapMb;
    }

    /** More options for worker JVMs. They override the built-in ones. */
    public List<String> workerJvmOptions() {
        return workerJvmOptions;
    }

    public void setWorkerJvmOptions(List<String> workerJvmOptions) {
        this.workerJvmOptions = List.copyOf(workerJvmOptions);
    }

    /** The size of the largest result. */
    public int maxResultMb() {
        return maxResultMb;
    }

    public void setMaxResultMb(int maxResultMb) {
        atLeast(1, maxResultMb, "max-result-mb");
        this.maxResultMb = maxResultMb;
    }

    /** The size of the result cache. 0 turns it off. */
    public int cacheMb() {
        return cacheMb;
    }

    public void setCacheMb(int cacheMb) {
        atLeast(0, cacheMb, "cache-mb");
        this.cacheMb = cacheMb;
    }

    /** The cap on a scenario's limits.work. */
    public long maxWork() {
        return maxWork;
    }

    public void setMaxWork(long maxWork) {
        atLeast(1, maxWork, "max-work");
        this.maxWork = maxWork;
    }

    /** The cap on a scenario's limits.jobs. */
    public int maxJobs() {
        return maxJobs;
    }

    public void setMaxJobs(int maxJobs) {
        atLeast(1, maxJobs, "max-jobs");
        this.maxJobs = maxJobs;
    }

    /** The cap on a scenario's limits.consoleEntries. */
    public int maxConsoleEntries() {
        return maxConsoleEntries;
    }

    public void setMaxConsoleEntries(int maxConsoleEntries) {
        atLeast(1, maxConsoleEntries, "max-console-entries");
        this.maxConsoleEntries = maxConsoleEntries;
    }

    /** The cap on a scenario's limits.traceEntries. */
    public int maxTraceEntries() {
        return maxTraceEntries;
    }

    public void setMaxTraceEntries(int maxTraceEntries) {
        atLeast(1, maxTraceEntries, "max-trace-entries");
        this.maxTraceEntries = maxTraceEntries;
    }

    private static void atLeast(long least, long value, String name) {
        if (value < least) {
            throw new IllegalArgumentException("loopscope.sandbox." + name + " must be at least " + least);
        }
    }
}
