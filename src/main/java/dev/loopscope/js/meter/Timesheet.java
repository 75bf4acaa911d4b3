package dev.loopscope.js.meter;

/**
 * Sorts a {@link Meter}'s work by how well its time is known. Declared work takes what the scenario says. A spin on the
 * clock ends on time whatever a turn costs, so it is a wait. Only the rest depends on the cost model.
 */
final class Timesheet {
    /** Script that reads the clock again this soon may be spinning on it. */
    static final long SPIN_PS = 3 * Time.US;

    /** The code after a spin may read the clock too, as to print how long it took. */
    private static final int READS_AFTER_A_SPIN = 4;

    /** The work from before the meter's clock was last set. */
    private long earlierPs;

    private long declaredPs;
    private long spunPs;
    private long clockReadAtPs = -SPIN_PS;

    /** The work between the latest readings that came close together. */
    private long streakPs;

    private long readsSinceTick;

    void carryOver(long workPs) {
        earlierPs += workPs;
    }

    void declare(long ps) {
        declaredPs += ps;
    }

    /**
     * A spin ends just after the tick that it waited for. Work that only notes the time, again and again, ends anywhere.
     *
     * @param sinceTickPs the work that fits between the clock's last tick and this reading
     */
    void clockRead(long workPs, long sinceTickPs) {
        long gapPs = earlierPs + workPs - clockReadAtPs;
        clockReadAtPs += gapPs;
        if (gapPs < SPIN_PS) {
            streakPs += gapPs;
            readsSinceTick = sinceTickPs <= gapPs ? 0 : readsSinceTick + 1;
        } else {
            spunPs += spunInStreak();
            streakPs = 0;
            readsSinceTick = READS_AFTER_A_SPIN + 1;
        }
    }

    private long spunInStreak() {
        return readsSinceTick <= READS_AFTER_A_SPIN ? streakPs : 0;
    }

    /** Turns that read the clock were skipped. A turn that is too long for a spin must read it only once. */
    void skipped(long turns, long eachPs) {
        clockReadAtPs += turns * eachPs;
        readsSinceTick += turns;
        streakPs += eachPs < SPIN_PS ? turns * eachPs : 0;
    }

    long modelledPs(long workPs) {
        return earlierPs + workPs - declaredPs - spunPs - spunInStreak();
    }

    long declaredPs() {
        return declaredPs;
    }
}
