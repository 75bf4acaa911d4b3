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

    /** That share of the way from this to a later one. */
    public Spent towards(Spent later, double share) {
        Spent more = later.since(this);
        return new Spent(modelledPs + (long) (more.modelledPs * share), declaredPs + (long) (more.declaredPs * share));
    }
}
