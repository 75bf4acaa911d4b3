package dev.loopscope.js.meter;

/** Hears how often a {@link Meter} charges each cost, so that the costs can be fitted. Skipped code is not told. */
public interface Ledger {
    void charged(Cost cost, long count);
}
