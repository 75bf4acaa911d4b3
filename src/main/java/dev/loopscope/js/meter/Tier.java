package dev.loopscope.js.meter;

/** How far V8 has compiled a function. Each tier has its own price for each {@link Construct}. */
enum Tier {
    /** Ignition interprets it, and keeps no feedback yet, so every property is looked up in full. */
    COLD(8, 0),
    /** It has inline caches, and Sparkplug's plain machine code. */
    WARM(500, 200_000),
    /** Maglev has optimised it. */
    HOT(3_000, 4_000_000),
    /** TurboFan has. */
    PEAK(0, 0);

    /** How many calls pass before V8 starts on the next tier: its {@code invocation_count} flags. */
    private final int calls;

    /** How many constructs run while another thread compiles that. Of the powers of four, these fit best. */
    private final int whileCompiling;

    Tier(int calls, int whileCompiling) {
        this.calls = calls;
        this.whileCompiling = whileCompiling;
    }

    /** How many constructs a function of that size runs in this tier. */
    long budgetFor(int size) {
        return this == PEAK ? Long.MAX_VALUE : (long) calls * size + whileCompiling;
    }

    Tier next() {
        return values()[ordinal() + 1];
    }
}
