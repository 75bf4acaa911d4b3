package dev.loopscope.loop;

/** Sums up many values in one number, so that two states can be compared cheaply. */
public final class Hashing {
    private Hashing() {}

    /** Folds a value into a digest. It is SplitMix64's finaliser, so that each bit of either changes the whole. */
    public static long mix(long digest, long value) {
        long bits = digest * 0x9E3779B97F4A7C15L + value + 1;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
