package dev.loopscope.loop;

import dev.loopscope.js.Absence;
import dev.loopscope.js.Await;
import dev.loopscope.js.EngineError;
import dev.loopscope.js.PromiseJob;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmHost;
import dev.loopscope.js.ReplacedWork;
import dev.loopscope.js.Touch;
import dev.loopscope.js.costs.SlowMatch;
import dev.loopscope.js.maps.SourceMaps;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.result.JobQueue;

/** The host of a realm that runs on an agent. It makes that realm's jobs, and tells the run what the engine notices. */
public interface LoopHost extends RealmHost {
    Agent agent();

    Realm realm();

    default World world() {
        return agent().world();
    }

    default Meter meter() {
        return agent().meter();
    }

    default Recorder recorder() {
        return world().recorder();
    }

    /** A task for this realm, not yet queued. */
    default Job task(JobKind kind, Runnable body) {
        return world().job(JobQueue.TASK, kind, realm(), body);
    }

    /** The same, for a task that nothing treats specially. */
    default Job task(String kindName, Runnable body) {
        return task(JobKind.other(kindName), body);
    }

    /** Queues a task of this realm's own, to run as soon as it can. */
    default Job queueTask(TaskSource source, Job task) {
        return agent().postAt(agent().now(), source, task);
    }

    default Job queueMicrotask(JobKind kind, Runnable body) {
        Job microtask = world().job(JobQueue.MICROTASK, kind, realm(), body);
        agent().checkpoint().add(microtask.inFlow(realm().flow()));
        return microtask;
    }

    default Job queueMicrotask(String kindName, Runnable body) {
        return queueMicrotask(JobKind.other(kindName), body);
    }

    @Override
    default void enqueue(PromiseJob job) {
        agent().checkpoint()
                .add(world().job(JobQueue.MICROTASK, JobKind.of(job), realm(), job)
                        .at(job.site())
                        .inFlow(job.flow()));
    }

    @Override
    default void touched(Touch touch) {
        agent().touched(touch);
    }

    @Override
    default void noticed(EngineError error) {
        recorder().emit(error);
    }

    @Override
    default void noticed(ReplacedWork replaced) {
        recorder().emit(replaced);
    }

    @Override
    default void noticed(Absence absence) {
        recorder().emit(absence);
    }

    @Override
    default void noticed(SlowMatch match) {
        recorder().emit(match);
    }

    @Override
    default void awaiting(Await await) {
        recorder().emit(await);
    }

    @Override
    default SourceMaps sourceMaps() {
        return recorder().sourceMaps();
    }

    @Override
    default double random() {
        return world().random().nextDouble();
    }
}
