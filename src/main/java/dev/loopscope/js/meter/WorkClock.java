package dev.loopscope.js.meter;

/**
 * One agent's virtual time: when it last waited, plus the work that it has done since, slowed as the device is.
 *
 * <p>The {@link Meter} extends it rather than holds it, so that a statement's charge touches one object.
 */
public abstract sealed class WorkClock permits Meter {
    final Timesheet timesheet = new Timesheet();
    long workPs;

    private double slowdown;
    private long basePs;
    private long heldAtPs = Long.MAX_VALUE;

    WorkClock(long startPs, double slowdown) {
        this.basePs = startPs;
        this.slowdown = slowdown;
    }

    /** The sum of work has started again from nothing, or now moves the clock at another rate. */
    abstract void clockWasSet();

    double slowdown() {
        return slowdown;
    }

    public long now() {
        return Math.min(scriptNow(), heldAtPs);
    }

    /** The time that script reads. It is ahead of {@link #now} only while a {@link Waiver} holds that. */
    long scriptNow() {
        return basePs + slowed(workPs);
    }

    void hold(boolean held) {
        setClock(now());
        heldAtPs = held ? basePs : Long.MAX_VALUE;
    }

    /** Waits until then. Waiting is not work, so slowdown does not scale it. */
    public void advanceTo(long ps) {
        if (ps > scriptNow()) {
            setClock(ps);
        }
    }

    /** Sets the clock of an agent that will run no more, backwards if need be. */
    public void stopAt(long ps) {
        setClock(ps);
    }

    public Spent spent() {
        return new Spent(slowed(timesheet.modelledPs(workPs)), slowed(timesheet.declaredPs()));
    }

    /** Runs code at no virtual cost. */
    public void free(Runnable code) {
        long start = scriptNow();
        double paid = slowdown;
        setClock(start);
        slowdown = 0;
        try {
            code.run();
        } finally {
            setClock(start);
            slowdown = paid;
            clockWasSet();
        }
    }

    /** What the clock will read after that much more work. */
    long nowAfter(long ps) {
        return basePs + slowed(workPs + ps);
    }

    /** The sum of work at which the clock will read that. */
    long workUntil(long ps) {
        return isFree() ? Long.MAX_VALUE : unslowed(ps - basePs);
    }

    /** The work that fits into that time. */
    long unslowed(long ps) {
        return (long) (ps / slowdown);
    }

    boolean isFree() {
        return slowdown == 0;
    }

    long slowed(long ps) {
        return (long) (ps * slowdown);
    }

    private void setClock(long ps) {
        timesheet.carryOver(isFree() ? 0 : workPs);
        basePs = ps;
        workPs = 0;
        clockWasSet();
    }
}
