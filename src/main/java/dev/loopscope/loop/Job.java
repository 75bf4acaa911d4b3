package dev.loopscope.loop;

import dev.loopscope.js.Flow;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.PromiseJob;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Spent;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Location;
import dev.loopscope.result.Paint;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One task, microtask, tick or rendering update, from when it is queued to when it ends.
 *
 * <p>It holds what every loop needs: what to run, what caused it, and when it ran. How a loop ranks it is in its
 * {@link Placement}, what only results show is in its {@link JobNotes}, and what proofs ask is in {@link JobInputs}.
 */
public final class Job {
    /** How a task joins its queue. */
    public enum Arrival {
        /** From its own thread, between tasks if it was delayed. */
        IN_TURN,
        /** Another thread of the browser posts it, so it takes its place in line even while a task runs. */
        FROM_THREAD,
        /** As {@link #FROM_THREAD}, and no rule keeps it behind others of its queue, as with separate responses. */
        UNORDERED
    }

    private final JobQueue queue;
    private final JobKind kind;
    private final Realm realm;
    Runnable body;
    private @Nullable JsValue callback;
    private Flow flow = Flow.EMPTY;
    private Arrival arrival = Arrival.IN_TURN;
    private @Nullable Placement placement;
    private @Nullable JobNotes notes;
    private boolean cancelled;

    // Its cause

    private @Nullable Site site;
    int queuedBy;
    long queuedAtPs;
    long readyAtPs;

    /** For a task, the input that the code which queued it was working for. A microtask has that in its flow. */
    @Nullable
    Job input;

    // Its run

    int id;

    @Nullable
    Agent agent;

    @Nullable
    Job within;

    long startPs;
    long endPs = -1;
    long startStep;
    Spent spentBefore = Spent.NOTHING;

    @Nullable
    Spent spentAfter;

    /** The bits of each {@link Access}. */
    int accesses;

    /** Use {@link World#job}, which records where it came from. */
    Job(JobQueue queue, JobKind kind, Realm realm, Runnable body) {
        this.queue = queue;
        this.kind = kind;
        this.realm = realm;
        this.body = body;
    }

    /** The same task for another realm, still noted as queued where and when this one was. */
    public Job reissued(Realm nextRealm, Runnable nextBody) {
        Job job = new Job(queue, kind, nextRealm, nextBody).at(site).readyAt(readyAtPs);
        job.queuedBy = queuedBy;
        job.input = input;
        job.queuedAtPs = queuedAtPs;
        if (notes().stay != null) {
            notes().stay.passTo(job);
        }
        return job;
    }

    public Job labelled(String label) {
        editNotes().label = label;
        return this;
    }

    /** Labels it with the name of the function that it runs. */
    public Job running(JsValue callback) {
        this.callback = callback;
        return this;
    }

    /** Undefined unless it was told what it runs. */
    public JsValue callback() {
        return callback == null ? JsValue.UNDEFINED : callback;
    }

    /** Promises that calling this function with these arguments is all that it does, so that a cycle can be proven. */
    public Job onlyCalling(JsValue callback, List<JsValue> arguments) {
        body = new JobInputs.PlainCall(body, callback, arguments);
        return running(callback);
    }

    public Job inFlow(Flow flow) {
        this.flow = flow;
        return this;
    }

    /** The code to show for it, where that is not the code that queued it. */
    public Job at(@Nullable Site site) {
        this.site = site;
        return this;
    }

    /** As {@link #at(Site)}, for a script that has not been compiled yet. */
    public Job at(Location location) {
        editNotes().location = location;
        return this;
    }

    public Job inPhase(String phase) {
        editNotes().phase = phase;
        return this;
    }

    /** For a loop that keeps its own queues: one sentence on why it runs next. */
    public Job because(String why) {
        editNotes().why = why;
        return this;
    }

    /** For a loop that keeps its own queues: when it became runnable. */
    public Job readyAt(long ps) {
        this.readyAtPs = ps;
        return this;
    }

    /** For what the user does at that time, which no job or code asked for. */
    public Job fromOutside(long atPs) {
        queuedBy = 0;
        queuedAtPs = atPs;
        site = null;
        return this;
    }

    /** For a task that is made only when it is due: the id of the job that asked for it. */
    public Job causedBy(int jobId) {
        queuedBy = jobId;
        return this;
    }

    public Job arriving(Arrival how) {
        this.arrival = how;
        return this;
    }

    public Arrival arrival() {
        return arrival;
    }

    /** Null unless a loop that ranks its tasks has been given it. */
    public @Nullable Placement placement() {
        return placement;
    }

    public void place(Placement place) {
        this.placement = place;
    }

    /** Whether this task touched that. */
    public boolean accessed(Access what) {
        return (accesses & what.bit()) != 0;
    }

    public void noteAccess(Access what) {
        accesses |= what.bit();
    }

    public void setPainted(List<Paint> painted) {
        editNotes().painted = painted;
    }

    /** Keeps it from running. Does nothing once it has started. */
    public void cancel() {
        if (!cancelled && id == 0) {
            cancelled = true;
            if (notes().stay != null) {
                notes().stay.cancelled(this);
                release();
            }
            if (placement != null) {
                placement.cancelled();
            }
        }
    }

    /** It will not run again. The trace may keep it to the end, which must not keep all that its callback holds. */
    void release() {
        label();
        body = () -> {};
        callback = null;
        flow = Flow.EMPTY;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** True for a task or a rendering update; false for what runs inside one. */
    public boolean isTask() {
        return queue == JobQueue.TASK || queue == JobQueue.RENDER;
    }

    public JobQueue queue() {
        return queue;
    }

    public JobKind kind() {
        return kind;
    }

    /** Its kind as results show it. */
    public String kindName() {
        return kind.shown();
    }

    public String label() {
        String label = notes().label;
        if (label == null) {
            label = body instanceof PromiseJob promise
                    ? promise.label()
                    : callback == null ? "" : callback.originalName();
            editNotes().label = label;
        }
        return label;
    }

    public Realm realm() {
        return realm;
    }

    public @Nullable Site site() {
        return site;
    }

    public @Nullable Location location() {
        return notes().location != null ? notes().location : Site.locationOf(site);
    }

    public @Nullable String phase() {
        return notes().phase;
    }

    public @Nullable List<Paint> painted() {
        return notes().painted;
    }

    /** What it had when it was picked, or has while it waits. Null for a microtask. */
    public @Nullable Priority priority() {
        return placement == null ? null : placement.priority();
    }

    /** From 1, in the order that jobs start; 0 until then. */
    public int id() {
        return id;
    }

    public boolean hasStarted() {
        return id != 0;
    }

    /** The id of the job that queued it; 0 if it came from outside. */
    public int queuedBy() {
        return queuedBy;
    }

    /** For a task: the input whose work queued it, if one did. */
    public @Nullable Job input() {
        return input;
    }

    /** The agent that ran it. */
    public Agent agent() {
        return Objects.requireNonNull(agent, "the job has not started");
    }

    /** The task that it ran inside; itself if it is one. */
    public Job task() {
        return within == null ? this : within;
    }

    public long queuedAtPs() {
        return queuedAtPs;
    }

    public long readyAtPs() {
        return readyAtPs;
    }

    public long startPs() {
        return startPs;
    }

    /** For a task: what its agent had spent by that time, which counts as its start or its end if it is outside it. */
    public Spent spentBy(long ps) {
        return spentAfter == null || ps <= startPs
                ? spentBefore
                : ps >= endPs ? spentAfter : spentBefore.towards(spentAfter, endPs - ps);
    }

    /** For a task. Nothing is known of one that never ended. */
    public Spent spent() {
        return spentBy(endPs).since(spentBefore);
    }

    public long endPs() {
        return endPs;
    }

    public long durationPs() {
        return endPs - startPs;
    }

    public long queueDelayPs() {
        return Math.max(0, startPs - readyAtPs);
    }

    /** "the timeout `poll` from main.js:3", for messages. */
    public String describe() {
        return describe(kindName(), TraceLog.labelOf(this), location());
    }

    public static String describe(String kind, String label, @Nullable Location place) {
        return "the " + kind + (label.isEmpty() ? "" : " `" + label + "`") + (place == null ? "" : " from " + place);
    }

    Flow startingFlow() {
        return queue == JobQueue.TASK ? InputFlow.within(flow, priority() == Priority.INPUT ? this : input) : flow;
    }

    public void runBody() {
        if (!cancelled) {
            body.run();
        }
    }

    /** For reading only. */
    JobNotes notes() {
        return notes == null ? JobNotes.NONE : notes;
    }

    JobNotes editNotes() {
        if (notes == null) {
            notes = new JobNotes();
        }
        return notes;
    }
}
