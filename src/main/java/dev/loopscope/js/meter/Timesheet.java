package dev.loopscope.js.meter;

/**
 * Sorts a {@link Meter}'s work by how well its time is known. Declared work takes what the scenario says. A spin on the
 * clock ends on time whatever a turn costs, so it is a wait. Only the rest depends on the cost model.
 */
final class Timesheet {
    /** Script that reads the clock again this soon is spinning on it. */
    static final long SPIN_PS = 3 * Time.US;

    /** The work from before the meter's clock was last set. */
    private long earlierPs;

    private long declaredPs;
    private long spunPs;
    private long clockReadAtPs = -SPIN_PS;

    void carryOver(long workPs) {
        earlierPs += workPs;
    }

    void declare(long ps) {
        declaredPs += ps;
    }

    void clockRead(long workPs) {
        long sincePs = earlierPs + workPs - clockReadAtPs;
        clockReadAtPs += sincePs;
        spunPs += sincePs < SPIN_PS ? sincePs : 0;
    }

    /** Turns that read the clock were skipped. A turn that is too long for a spin must read it only once. */
    void skipped(long turns, long eachPs) {
        clockReadAtPs += turns * eachPs;
        spunPs += eachPs < SPIN_PS ? turns * eachPs : 0;
    }

    long modelledPs(long workPs) {
        return earlierPs + workPs - declaredPs - spunPs;
    }

    long declaredPs() {
        return declaredPs;
    }
}
