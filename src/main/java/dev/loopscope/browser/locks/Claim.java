package dev.loopscope.browser.locks;

import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.InputFlow;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Priority;
import dev.loopscope.result.Location;
import dev.loopscope.result.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One agent's claim on a lock or on a database's stores, from asking for it to letting go. It writes the trace's
 * {@code -awaited} and {@code -held} spans, and tells the rules who kept it waiting.
 */
public final class Claim {
    public enum Kind {
        LOCK,
        TRANSACTION
    }

    /** A claim has stopped waiting, or the run has ended. The blockers held the thing while it waited. */
    public record Waited(Claim waiter, long waitedPs, boolean granted, List<Blocker> blockers) {}

    /** {@code blockedPs} is the part of the wait during which this holder held. */
    public record Blocker(Claim holder, long blockedPs) {}

    /** Work that an input began longer ago than this is no longer an answer that the user waits for. */
    private static final long ANSWERING_PS = 1_000 * Time.MS;

    private final Agent agent;
    private final Kind kind;
    private final String name;
    private final int job;
    private final @Nullable Location location;
    private final long askedAtPs;
    private final Priority askedAt;
    private final @Nullable Job input;
    private Priority workedAt;
    private long grantedAtPs = Time.NEVER;
    private long releasedAtPs = Time.NEVER;

    /** Made by the script that asks. */
    public Claim(Agent agent, Kind kind, String name) {
        this.agent = agent;
        this.kind = kind;
        this.name = name;
        this.job = agent.currentJobId();
        this.location = Site.locationOf(agent.meter().site());
        this.askedAtPs = agent.now();
        this.askedAt = runningPriority();
        this.workedAt = askedAt;
        Job cause = InputFlow.of(Realm.current().flow());
        this.input = cause != null && askedAtPs - cause.startPs() < ANSWERING_PS ? cause : null;
    }

    public Agent agent() {
        return agent;
    }

    public Kind kind() {
        return kind;
    }

    public String name() {
        return name;
    }

    /** The job that asked. */
    public int job() {
        return job;
    }

    public @Nullable Location location() {
        return location;
    }

    /** The input that it was asked for in answer to, if any. */
    public @Nullable Job input() {
        return input;
    }

    /** The priority of the task that asked: how urgent it is as a waiter. */
    public Priority askedAt() {
        return askedAt;
    }

    /** The lowest priority that its work was seen at: how urgent it is as a holder. */
    public Priority workedAt() {
        return workedAt;
    }

    /** The running task is doing the holder's work. */
    public void noteWork() {
        Priority running = runningPriority();
        if (running.compareTo(workedAt) > 0) {
            workedAt = running;
        }
    }

    /** The holders are those that have or lately had the thing; any that did not overlap the wait are left out. */
    public void stopWaiting(long atPs, boolean granted, Collection<Claim> holders) {
        if (granted) {
            grantedAtPs = atPs;
        }
        List<Blocker> blockers = new ArrayList<>(0);
        for (Claim holder : holders) {
            long overlapPs = Math.min(atPs, holder.releasedAtPs) - Math.max(askedAtPs, holder.grantedAtPs);
            if (overlapPs > 0) {
                blockers.add(new Blocker(holder, overlapPs));
            }
        }
        if (!blockers.isEmpty()) {
            span("-awaited", askedAtPs, atPs);
            agent.world().recorder().emit(new Waited(this, atPs - askedAtPs, granted, blockers));
        }
    }

    public void release(long atPs) {
        releasedAtPs = atPs;
        span("-held", grantedAtPs, atPs);
    }

    private void span(String state, long startPs, long endPs) {
        agent.world()
                .recorder()
                .span(new Span(
                        kind.name().toLowerCase(Locale.ROOT) + state,
                        name,
                        agent.name(),
                        job,
                        Time.toMs(startPs),
                        Time.toMs(Math.max(startPs, endPs)),
                        location));
    }

    private Priority runningPriority() {
        Job running = agent.currentJob();
        return Objects.requireNonNullElse(
                running == null ? null : running.task().priority(), Priority.NORMAL);
    }
}
