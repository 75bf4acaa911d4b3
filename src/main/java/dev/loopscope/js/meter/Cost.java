package dev.loopscope.js.meter;

/** The cost model: what each kind of work takes in Chromium, in picoseconds. {@code docs/cost-model.md} explains it. */
public enum Cost {
    LOOP_TURN(30),
    OPERATION(60),
    PROPERTY(400),
    ALLOCATION(12_000),
    CONCATENATION(15_000),
    CALL(1_900),
    HASH_LOOKUP(40_000),
    ELEMENT_SCANNED(1_000),
    ELEMENT_BUILT(15_000),
    SORT_COMPARISON(14_000),
    STRING_CALL(15_000),
    CHARACTER(500),
    JSON_CHARACTER(7_000),
    PATTERN_MATCH(40_000),
    LOCALE_CALL(400_000),
    PROMISE(15_000),
    MICROTASK(31_000),
    HOST_CALL(20_000),
    CLOCK_READ(80_000),
    PERFORMANCE_ENTRY(1_500_000),
    URL_CHARACTER(10_000),
    KILOBYTE_COPIED(300_000),
    CLONE_CALL(1_500_000),
    CLONED_VALUE(40_000),
    CLONED_OBJECT(150_000),
    MESSAGE_POST(3_000_000),
    HISTORY_ENTRY(100_000_000),
    REQUEST(150_000_000),
    TASK(5_000_000),
    CONSOLE_CALL(8_000_000),
    SCRIPT_CHARACTER(8_000),
    EVENT_DISPATCH(500_000),
    ATOMIC(6_000),
    PROCESS_HOP(150_000_000),
    SCRIPT_FETCH(1_000_000_000),
    WORKER_CREATE(150_000_000),
    WORKER_START(2_000_000_000),
    STORAGE_READ(250_000),
    STORAGE_WRITE(5_000_000),
    STORAGE_CHARACTER(2_000),
    WAKE_UP(30_000_000),
    POOL_TRIP(60_000_000),
    FILE_CALL(10_000_000),
    HASH_BLOCK(150_000),
    THREAD_START(15_000_000_000L),
    LISTENER_CALL(300_000);

    private final long ps;

    Cost(long ps) {
        this.ps = ps;
    }

    public long ps() {
        return ps;
    }
}
