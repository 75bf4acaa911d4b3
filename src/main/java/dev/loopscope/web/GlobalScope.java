package dev.loopscope.web;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.SharedMemory;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.LoopHost;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The global object of a page, a worker or a Node program: where its APIs find their realm and their loop. */
public abstract class GlobalScope extends EventTarget implements LoopHost {
    private final Agent agent;
    private final HostClass<?> hostClass;
    private final long timeOriginPs;
    private @Nullable Realm realm;

    protected GlobalScope(Agent agent) {
        this.agent = agent;
        this.hostClass = agent.world().get(GlobalClasses.OF_RUN).of(getClass());
        this.timeOriginPs = Math.max(agent.now(), agent.world().now());
    }

    public static GlobalScope of(Realm realm) {
        return (GlobalScope) realm.host();
    }

    /** The scope whose script is running. */
    public static GlobalScope current() {
        return of(Realm.current());
    }

    /** Tells the runtime of an exception that no script caught. */
    public abstract void report(Thrown thrown);

    /** How often {@code performance.now()} ticks. */
    public abstract long clockGrainPs();

    /** A timer of an API's own, which script cannot clear and which does not keep a Node program running. */
    public abstract void afterDelay(long delayPs, Job task);

    public abstract boolean has(Quirk quirk);

    /** Runs a step of a web API that Node puts off to a tick, and a browser takes at once. */
    public void inTickOrNow(String label, Runnable step) {
        step.run();
    }

    /** What relative addresses are resolved against. Node has none. */
    public @Nullable Url baseUrl() {
        return null;
    }

    /** The address that its origin comes from, which a page's {@code base} element does not change. */
    public @Nullable Url ownUrl() {
        return baseUrl();
    }

    /** Made on first use, which leaves the running realm as it was. */
    @Override
    public final Realm realm() {
        if (realm == null) {
            realm = new Realm(world().engine(), agent.meter(), this);
            if (!world().scenario().disable().isEmpty()) {
                realm.inside(() -> Disabled.removeFrom(this));
            }
        }
        return realm;
    }

    @Override
    public final HostClass<?> hostClass() {
        return hostClass;
    }

    @Override
    public final GlobalScope scope() {
        return this;
    }

    @Override
    public Agent agent() {
        return agent;
    }

    /** The task that is running, or whose microtasks are. */
    public final @Nullable Job runningTask() {
        Job job = agent.currentJob();
        return job == null ? null : job.task();
    }

    public final long timeOriginPs() {
        return timeOriginPs;
    }

    /** A moment as this scope's {@code performance.now()} would give it. */
    public final double toRelativeMs(long ps) {
        long grain = clockGrainPs();
        return (double) ((ps / grain - timeOriginPs / grain) * grain) / Time.MS;
    }

    /** Reads the clock for script. Use this for any time that script sees, so that a spin on it is recognised. */
    public final double nowMs() {
        return toRelativeMs(meter().readClock(clockGrainPs()));
    }

    public final void queueMicrotask(JsValue callback) {
        queueMicrotask(JobKind.QUEUE_MICROTASK, () -> runCallback(callback, () -> callback.call(JsValue.UNDEFINED)))
                .onlyCalling(callback, List.of());
    }

    /** Calls into script and reports what it throws. In a browser a checkpoint follows if the stack is then empty. */
    public void runCallback(Runnable callback) {
        agent.runCallback(() -> runReporting(callback));
    }

    /** As above, unless the function is not to be {@linkplain #mayCall called}. */
    public final void runCallback(JsValue function, Runnable call) {
        if (mayCall(function)) {
            runCallback(call);
        }
    }

    /** False for a function of another window that has closed, which no web API calls back. */
    public final boolean mayCall(JsValue function) {
        Realm home = meter().hasSeveralRealms() ? function.realmOr(realm()) : realm();
        return home == realm() || !of(home).isClosed();
    }

    @Override
    public final @Nullable RuntimeException reworded(String lead, Supplier<JsValue> error) {
        return lead.isEmpty() || !has(Quirk.NODE_WORDING) ? null : NodeWording.inPlaceOf(this, lead, error.get());
    }

    /** Where a line from {@code console} goes. */
    public void print(String level, String text) {
        recorder().print(agent, level, text);
    }

    /** The runtime's own complaint about how it was used. */
    public void warn(String text) {
        print("warn", text);
    }

    public ListenerPolicy listenerPolicy() {
        return ListenerPolicy.STANDARD;
    }

    /** Runs code and reports what it throws, with no checkpoint. */
    public final void runReporting(Runnable code) {
        Thrown thrown = Thrown.by(code);
        if (thrown != null) {
            meter().note(Effect.CHANGES);
            // An error belongs to the window whose callback threw it.
            GlobalScope owner = meter().hasSeveralRealms() ? of(Realm.current().throwerOr(realm())) : this;
            (owner.isClosed() ? this : owner).report(thrown);
        }
    }

    @Override
    public final SharedMemory.Waiting waiting() {
        return new AtomicWaiters(this);
    }

    /** Those with the same share their broadcasts, locks and storage. */
    public String storageKey() {
        return origin();
    }

    public String origin() {
        return "";
    }

    /** True once it will run no more tasks. */
    public boolean isClosed() {
        return !agent.isAlive();
    }

    /** False where {@code Atomics.wait} is forbidden, as it is in a page. */
    public boolean canBlock() {
        return true;
    }

    @Override
    public void lacks(String feature) {
        Unsupported.note(this, feature);
    }

    @Override
    public void approximates(String difference, String advice) {
        Approximated.note(this, difference, advice);
    }
}
