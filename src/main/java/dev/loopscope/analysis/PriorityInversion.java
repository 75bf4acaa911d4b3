package dev.loopscope.analysis;

import dev.loopscope.browser.locks.Claim;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.FindingRule;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Urgent work waits over 50 ms for a lock or a transaction that less urgent work holds. */
final class PriorityInversion implements Rule {
    private static final long LONG_PS = 50 * Time.MS;

    /** Most urgent first. */
    private enum Urgency {
        URGENT,
        ORDINARY,
        BACKGROUND;

        static Urgency of(Priority priority, Claim claim) {
            if (priority.compareTo(Priority.BACKGROUND_CONTINUATION) >= 0) {
                return BACKGROUND;
            }
            return claim.input() != null || claim.askedAt().isUserBlocking() ? URGENT : ORDINARY;
        }
    }

    private final Worst worst;

    PriorityInversion(World world) {
        worst = new Worst(FindingRule.PRIORITY_INVERSION, world);
        world.recorder().on(Claim.Waited.class, this::judge);
    }

    @Override
    public void finish() {
        worst.report();
    }

    private void judge(Claim.Waited wait) {
        Claim waiter = wait.waiter();
        Urgency urgency = Urgency.of(waiter.askedAt(), waiter);
        // Ordinary work that waits for ever is standing by, as in the election of a leader.
        if (wait.waitedPs() <= LONG_PS || (!wait.granted() && urgency != Urgency.URGENT)) {
            return;
        }
        List<Claim.Blocker> lower = wait.blockers().stream()
                .filter(blocker -> urgencyOf(blocker.holder()).compareTo(urgency) > 0)
                .sorted(Comparator.comparingLong(blocker -> -blocker.blockedPs()))
                .toList();
        // Only the latest holders are known. If all of them rank lower, so did the line before them.
        long blockedPs = lower.size() == wait.blockers().size()
                ? wait.waitedPs()
                : lower.stream().mapToLong(Claim.Blocker::blockedPs).sum();
        if (!lower.isEmpty() && blockedPs > LONG_PS) {
            Claim holder = lower.get(0).holder();
            worst.add(
                    waiter.location() != null ? waiter.location() : holder.location(),
                    wait.waitedPs(),
                    () -> message(wait, holder),
                    waiter.kind() == Claim.Kind.LOCK
                            ? "Take the lock for one short slice at a time, and release it before each yield or wait. Or do the slow part first, and lock only to store its result."
                            : "Write in small batches, each in a transaction of its own that starts when the last is complete, so that urgent work gets in between them.");
        }
    }

    private static Urgency urgencyOf(Claim holder) {
        return Urgency.of(holder.workedAt(), holder);
    }

    private static String message(Claim.Waited wait, Claim holder) {
        Claim waiter = wait.waiter();
        Job input = waiter.input();
        return (input != null ? Words.job(input) : waiter.askedAt().label() + " work") + Words.in(waiter.agent())
                + (wait.granted() ? " waited " : " waited in vain for ") + Time.describe(wait.waitedPs())
                + (waiter.kind() == Claim.Kind.LOCK ? " for the lock `" : " for a transaction on `") + waiter.name()
                + "`"
                + Words.at(waiter.location()) + ", which "
                + urgencyOf(holder).name().toLowerCase(Locale.ROOT) + " work"
                + Words.in(holder.agent()) + " had taken" + Words.at(holder.location()) + ".";
    }
}
