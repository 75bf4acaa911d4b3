package dev.loopscope.browser.workers;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.ErrorEvent;
import dev.loopscope.browser.ErrorWording;
import dev.loopscope.browser.policy.TaskQueue;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Priority;
import dev.loopscope.result.ErrorKind;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.fetch.Network;
import dev.loopscope.web.messaging.Clone;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#dedicated-workers-and-the-worker-interface">Worker</a>: the owner's end of a dedicated worker. */
@Touches(Touch.SHARED)
public final class Worker extends EventTarget {
    public static final HostClass<Worker> CLASS =
            HostClass.of("Worker", Worker.class, EventTarget.CLASS, members -> members.constructor(
                            1,
                            call -> new Worker(BrowserScope.of(call.realm()), WorkerScript.of(call, "Worker", false)))
                    .action("postMessage", 1, Worker::postMessage)
                    .touching(Touch.NOTHING, "postMessage")
                    .action("terminate", 0, (worker, call) -> worker.terminate())
                    .with(handlers("message", "messageerror", "error")));

    /** An exception that a worker left unhandled, and where it stood then. */
    private record Escape(Thrown thrown, String text, Agent agent, long atPs, int job) {}

    private final BrowserScope owner;
    private final DedicatedWorkerScope inside;
    private final TaskQueue queue;

    /** What terminating drops. Tasks that have run are taken off when the next is added. */
    private final ArrayDeque<Job> undelivered = new ArrayDeque<>();

    private long asked;
    private long answered;

    private Worker(BrowserScope owner, WorkerScript script) {
        super(owner);
        this.owner = owner;
        this.queue = owner.agent().tasks().newQueue(Priority.NORMAL);
        this.inside = new DedicatedWorkerScope(this, script);
        Network.of(inside).setInterceptor(Network.of(owner).interceptor());
        inside.whenClosed(owner.whenClosed(inside::close));
        // As in Chromium, the script arrives at the owner's loop, so a busy owner keeps its worker from starting.
        undelivered.add(queue.postAt(
                owner.agent().now() + script.fetchPs(),
                owner.task(JobKind.WORKER_START, this::scriptArrived)
                        .labelled(inside.agent().name())));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** True if it is running, and has sent nothing or fewer messages than it was sent. */
    public boolean owesAnswer() {
        return !inside.isClosed() && answered < Math.max(1, asked);
    }

    /** Called by the worker. */
    void receive(Clone message) {
        answered++;
        queueForOwner(JobKind.MESSAGE, () -> fire(message.toEvent("", null)));
    }

    void failedToLoad(@Nullable Thrown error) {
        Escape escape = error == null ? null : escapeOf(error, "");
        queueForOwner(JobKind.other("error"), () -> {
            // The event does not say what is wrong, so a listener is no reason to leave out a syntax error.
            if (escape != null && (escape.thrown.isParseError() || !hasListeners("error"))) {
                record(escape);
            }
            fire(new Event("error", Event.Flag.CANCELABLE));
        });
    }

    void threw(Thrown thrown) {
        passUp(escapeOf(thrown, ErrorWording.ofThrown(thrown)));
    }

    /** An error goes to this object, then to the owner's global, and on up until a listener cancels it. */
    private void passUp(Escape escape) {
        queueForOwner(JobKind.other("error"), () -> {
            if (fire(new ErrorEvent(escape.thrown, escape.text, JsValue.NULL))
                    && owner.fire(new ErrorEvent(escape.thrown, escape.text, JsValue.NULL))) {
                if (owner instanceof DedicatedWorkerScope parent) {
                    parent.outside().passUp(escape);
                } else {
                    record(escape);
                }
            }
        });
    }

    private Escape escapeOf(Thrown thrown, String text) {
        return new Escape(
                thrown,
                text,
                inside.agent(),
                inside.agent().now(),
                inside.agent().currentJobId());
    }

    private void record(Escape escape) {
        owner.recorder().uncaught(escape.agent, ErrorKind.EXCEPTION, escape.thrown, escape.atPs, escape.job);
    }

    private void scriptArrived() {
        if (inside.script().resource().isOk()) {
            inside.start();
        } else {
            inside.fail(null);
        }
    }

    private void postMessage(Call call) {
        Clone message = Clone.ofMessage(call);
        owner.meter().chargeStep(Cost.MESSAGE_POST);
        asked++;
        if (!inside.isClosed()) {
            inside.deliver(inside.task(JobKind.MESSAGE, () -> inside.fire(message.toEvent("", null)))
                    .labelled("Worker"));
        }
    }

    private void terminate() {
        // Until now it was running beside its owner.
        if (!inside.isClosed()) {
            owner.agent().synchronize();
        }
        inside.close();
        undelivered.forEach(Job::cancel);
        undelivered.clear();
    }

    void queueForOwner(JobKind kind, Runnable body) {
        if (!owner.agent().isAlive()) {
            return;
        }
        while (!undelivered.isEmpty() && undelivered.peek().id() != 0) {
            undelivered.remove();
        }
        undelivered.add(queue.postAt(
                owner.world().now() + Cost.WAKE_UP.ps(),
                owner.task(kind, body).labelled(inside.agent().name())));
    }
}
