package dev.loopscope.loop;

import dev.loopscope.js.Flow;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.PromiseJob;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Location;
import dev.loopscope.result.Paint;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One task, microtask, tick or rendering update, from when it is queued to when it ends. */
public final class Job {

    private final JobQueue queue;
    private final String kind;
    private final Realm realm;
    private Runnable body;
    private @Nullable String label;
    private @Nullable JsValue callback;
    private @Nullable List<JsValue> wholeInput;
    private Flow flow = Flow.EMPTY;
    private @Nullable Site site;
    private @Nullable Location location;
    private @Nullable String phase;
    private @Nullable List<Paint> painted;
    private boolean cancelled;

    /** For a task, the input that the code which queued it was working for. A microtask has that in its flow. */
    @Nullable
    Job input;

    int queuedBy;
    long queuedAtPs;
    long postedAtPs;
    long readyAtPs;
    long order;

    /** For the rules that order tasks: its place among those posted, and whether it has joined its queue. */
    long posted;

    boolean inLine;
    boolean unordered;
    boolean fromThread;

    /** How long a chooser has let the loop wait for other events while this one was runnable. */
    long idledPs;

    /** The delay of a {@code setTimeout} or {@code setInterval}; -1 for any other task. */
    long askedTimeoutPs = -1;

    @Nullable
    Job firstTick;

    /** The bits of each {@link Access}. */
    int reach;

    @Nullable
    TaskQueue taskQueue;

    @Nullable
    Priority priority;

    int id;

    @Nullable
    Agent agent;

    @Nullable
    Job within;

    long startPs;
    long endPs = -1;
    long startStep;

    /** What a loop says of why it ran next, or else the best task of another queue when it was picked. */
    @Nullable
    String why;

    @Nullable
    String rivalKind;

    @Nullable
    Priority rivalPriority;

    /** Null unless the trace noted it when it was queued. */
    TraceLog.@Nullable Stay stay;

    /** Use {@link World#job}, which records where it came from. */
    Job(JobQueue queue, String kind, Realm realm, Runnable body) {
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
        if (stay != null) {
            stay.passTo(job);
        }
        return job;
    }

    public Job labelled(String label) {
        this.label = label;
        return this;
    }

    /** Labels it with the name of the function that it runs. */
    public Job running(JsValue callback) {
        this.callback = callback;
        return this;
    }

    /** Promises that calling this function with these arguments is all that it does, so that a cycle can be proven. */
    public Job onlyCalling(JsValue callback, List<JsValue> arguments) {
        this.wholeInput = arguments;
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
        this.location = location;
        return this;
    }

    public Job inPhase(String phase) {
        this.phase = phase;
        return this;
    }

    /** For a loop that keeps its own queues: one sentence on why it runs next. */
    public Job because(String why) {
        this.why = why;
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

    /** For {@code setTimeout} and {@code setInterval}: the delay, which may not be the time until it is due. */
    public Job withTimeout(long ps) {
        this.askedTimeoutPs = ps;
        return this;
    }

    /** For an interval's later ticks, which are due by the beat that began when the first was set. */
    public Job repeating(@Nullable Job firstTick) {
        this.firstTick = firstTick;
        return this;
    }

    /** Says that no rule keeps it behind other tasks of its queue, as with the answers to separate requests. */
    public Job unordered() {
        this.unordered = true;
        return this;
    }

    /** Says that another thread of the browser posts it, so it takes its place in line even while a task runs. */
    public Job fromThread() {
        this.fromThread = true;
        return this;
    }

    /** Whether this task touched that. */
    public boolean reached(Access what) {
        return (reach & what.bit()) != 0;
    }

    /** Null unless a browser loop holds it. */
    public @Nullable TaskQueue taskQueue() {
        return taskQueue;
    }

    void reach(Access what) {
        reach |= what.bit();
    }

    long timeoutPs() {
        return askedTimeoutPs >= 0 ? askedTimeoutPs : Math.max(0, readyAtPs - queuedAtPs);
    }

    public void setPainted(List<Paint> painted) {
        this.painted = painted;
    }

    /** Keeps it from running. Does nothing once it has started. */
    public void cancel() {
        if (!cancelled && id == 0) {
            cancelled = true;
            if (stay != null) {
                stay.cancelled(this);
                release();
            }
            if (taskQueue != null) {
                taskQueue.cancelled();
            }
        }
    }

    /** It will not run again. The trace may keep it to the end, which must not keep all that its callback holds. */
    void release() {
        label();
        body = () -> {};
        callback = null;
        wholeInput = null;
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

    public String kind() {
        return kind;
    }

    public String label() {
        if (label == null) {
            label = body instanceof PromiseJob promise
                    ? promise.label()
                    : callback == null ? "" : callback.functionName();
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
        return location != null ? location : Site.locationOf(site);
    }

    public @Nullable String phase() {
        return phase;
    }

    public @Nullable List<Paint> painted() {
        return painted;
    }

    /** What it had when it was picked, or has while it waits. Null for a microtask. */
    public @Nullable Priority priority() {
        return priority == null && taskQueue != null ? taskQueue.priority() : priority;
    }

    /** From 1, in the order that jobs start; 0 until then. */
    public int id() {
        return id;
    }

    /** The id of the job that queued it; 0 if it came from outside. */
    public int queuedBy() {
        return queuedBy;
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

    /** When its agent got it. That is after {@link #queuedAtPs} for a message that was held back on its way. */
    public long postedAtPs() {
        return postedAtPs;
    }

    public long readyAtPs() {
        return readyAtPs;
    }

    public long startPs() {
        return startPs;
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
        return describe(kind, TraceLog.labelOf(this), location());
    }

    public static String describe(String kind, String label, @Nullable Location place) {
        return "the " + kind + (label.isEmpty() ? "" : " `" + label + "`") + (place == null ? "" : " from " + place);
    }

    Flow startingFlow() {
        return queue == JobQueue.TASK ? Inputs.within(flow, priority() == Priority.INPUT ? this : input) : flow;
    }

    public void runBody() {
        if (!cancelled) {
            body.run();
        }
    }

    /** The job that an await in this one would queue, if this one resumed the async function with that frame. */
    @Nullable
    Job continuationOf(Object frame, World world) {
        return body instanceof PromiseJob promise && promise.resumes(frame)
                ? world.job(queue, kind, realm, body).inFlow(realm.flow())
                : null;
    }

    @Nullable
    List<Object> inputs() {
        if (body instanceof PromiseJob promise) {
            return promise.inputs();
        }
        return callback == null || wholeInput == null ? null : callback.inputsWith(wholeInput);
    }

    int chainLength(int most) {
        return body instanceof PromiseJob promise ? promise.chainLength(most) : 0;
    }

    /** False for a promise job whose {@code then} or {@code await} ran before that step. */
    boolean wasAskedForSince(long step) {
        return !(body instanceof PromiseJob promise) || promise.registeredAtStep() >= step;
    }
}
