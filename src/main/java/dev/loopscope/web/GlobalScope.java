package dev.loopscope.web;

import dev.loopscope.js.Absence;
import dev.loopscope.js.Await;
import dev.loopscope.js.EngineError;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.PromiseJob;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmHost;
import dev.loopscope.js.SharedMemory;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Time;
import dev.loopscope.js.source.SourceText;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import dev.loopscope.result.JobQueue;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The global object of a page, a worker or a Node program: where its APIs find their realm and their loop. */
public abstract class GlobalScope extends EventTarget implements RealmHost {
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

    /** Queues a task of this scope's own, to run as soon as it can. */
    public Job queueTask(TaskSource source, Job task) {
        return agent.postAt(agent.now(), source, task);
    }

    /** The message of the AbortError that a signal gets when no reason is given. */
    public String defaultAbortMessage() {
        return "signal is aborted without reason";
    }

    public String defaultTimeoutMessage() {
        return "signal timed out";
    }

    /** Made on first use, which leaves the running realm as it was. */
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

    public Agent agent() {
        return agent;
    }

    public final World world() {
        return agent.world();
    }

    public final Meter meter() {
        return agent.meter();
    }

    public final Recorder recorder() {
        return world().recorder();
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

    /** A task for this scope, not yet queued. */
    public final Job task(String kind, Runnable body) {
        return world().job(JobQueue.TASK, kind, realm(), body);
    }

    public final Job queueMicrotask(String kind, Runnable body) {
        Job job = world().job(JobQueue.MICROTASK, kind, realm(), body).inFlow(realm().flow());
        agent.checkpoint().add(job);
        return job;
    }

    public final void queueMicrotask(JsValue callback) {
        queueMicrotask("queueMicrotask", () -> runCallback(() -> callback.call(JsValue.UNDEFINED)))
                .onlyCalling(callback, List.of());
    }

    /** Calls into script and reports what it throws. In a browser a checkpoint follows if the stack is then empty. */
    public void runCallback(Runnable callback) {
        agent.runCallback(() -> runReporting(callback));
    }

    /** Where a line from {@code console} goes. */
    public void print(String level, String text) {
        recorder().print(agent, level, text);
    }

    /** The runtime's own complaint about how it was used. */
    public void warn(String text) {
        print("warn", text);
    }

    /** A target now has that many listeners of one type. */
    public void listenerAdded(EventTarget target, String type, int count) {}

    /** Calls a listener of an {@code EventTarget}. */
    public void runListener(Runnable listener) {
        runCallback(listener);
    }

    /** A browser ignores the result. */
    public void listenerReturned(JsValue result) {}

    /** Runs code and reports what it throws, with no checkpoint. */
    public final void runReporting(Runnable code) {
        Thrown thrown = Thrown.by(code);
        if (thrown != null) {
            meter().note(Effect.CHANGES);
            report(thrown);
        }
    }

    /** Runs the scenario's {@code setup}, if it has one: at no cost, and out of sight. */
    public final void runSetup(String url) {
        String setup = world().scenario().setup();
        if (setup != null) {
            Script script = SourceText.inLanguage(
                    Script.of("setup.js", url, setup).asHidden(),
                    world().scenario().language());
            meter().free(() -> runCallback(
                    () -> compile(() -> realm().scripts().compile(script), true).run()));
        }
    }

    /** Compiles a script that the scenario starts with. If none of them parses, the run ends as a syntax error. */
    public final <T> T compileEntry(Supplier<T> compile) {
        T compiled = compile(compile, false);
        recorder().emit(new Recorder.Parsed());
        return compiled;
    }

    private <T> T compile(Supplier<T> compile, boolean setup) {
        List<T> compiled = new ArrayList<>(1);
        Thrown thrown = Thrown.by(() -> compiled.add(compile.get()));
        if (thrown == null) {
            return compiled.get(0);
        }
        if (thrown.summary().startsWith("SyntaxError")) {
            recorder().emit(new Recorder.Unparsable(thrown, setup));
        }
        throw JsError.throwing(thrown.value());
    }

    @Override
    public final void enqueue(PromiseJob job) {
        agent.checkpoint()
                .add(world().job(JobQueue.MICROTASK, JobKind.of(job), realm(), job)
                        .at(job.site())
                        .inFlow(job.flow()));
    }

    @Override
    public final SharedMemory.Waiting waiting() {
        return new AtomicWaiters(this);
    }

    /** Whose broadcasts, locks and storage it shares. */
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
    public final void touched(Touch touch) {
        agent.touched(touch);
    }

    @Override
    public final void noticed(EngineError mistake) {
        recorder().emit(mistake);
    }

    @Override
    public final void noticed(Absence absence) {
        recorder().emit(absence);
    }

    @Override
    public final void awaiting(Await await) {
        recorder().emit(await);
    }

    @Override
    public final double random() {
        return world().random().nextDouble();
    }
}
