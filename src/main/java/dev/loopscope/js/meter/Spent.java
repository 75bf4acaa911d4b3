package dev.loopscope.js.meter;

/**
 * How much of an agent's time so far, or between two moments, was worked out by the cost model, and how much was
 * declared. The rest was spent waiting.
 */
public record Spent(long modelledPs, long declaredPs) {
    public static final Spent NOTHING = new Spent(0, 0);

    public Spent since(Spent before) {
        return new Spent(modelledPs - before.modelledPs, declaredPs - before.declaredPs);
    }

    /**
     * What had been spent when that much time was left until a later reading. The order of the parts is not known, so
     * modelled work is taken to come last, which gives the rest the widest range that it can have.
     */
    public Spent towards(Spent later, long leftPs) {
        Spent more = later.since(this);
        long modelledLeftPs = Math.min(more.modelledPs, leftPs);
        return later.since(new Spent(modelledLeftPs, Math.min(more.declaredPs, leftPs - modelledLeftPs)));
    }
}
