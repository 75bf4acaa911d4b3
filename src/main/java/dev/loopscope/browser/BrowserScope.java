package dev.loopscope.browser;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.ModuleSource;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.TaskQueue;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.result.ErrorKind;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.messaging.MessagePort;
import dev.loopscope.web.url.Url;

/** What a window and a worker's global have in common. */
public abstract class BrowserScope extends GlobalScope {
    /** Chromium's clock outside cross-origin isolation. */
    private static final long CLOCK_GRAIN_PS = 100 * Time.US;

    private final BrowserAgent agent;
    private final ErrorReports errors = new ErrorReports(this);

    protected BrowserScope(BrowserAgent agent) {
        super(agent);
        this.agent = agent;
    }

    public static BrowserScope of(Realm realm) {
        return (BrowserScope) realm.host();
    }

    /** The standard's WindowOrWorkerGlobalScope. */
    public static <T extends BrowserScope> void declareShared(Members<T> members) {
        members.with(GlobalScope::declare)
                .with(Timers::declare)
                .value("navigator", realm -> realm.get(Navigator.OF_REALM))
                .value("self", Realm::global)
                .action(
                        "reportError",
                        1,
                        (scope, call) -> scope.report(
                                Thrown.of(call.arg(0), scope.meter().site())))
                .with(handlers("error", "unhandledrejection", "rejectionhandled"))
                .exposes(ErrorEvent.CLASS, PromiseRejectionEvent.CLASS);
    }

    /** What relative addresses are resolved against. */
    public abstract String url();

    @Override
    public Url baseUrl() {
        return Url.of(url());
    }

    @Override
    public final boolean isBrowser() {
        return true;
    }

    @Override
    public final MessagePort.Queue newPortQueue() {
        TaskQueue queue = agent.tasks().newQueue(Priority.NORMAL);
        return (readyAtPs, task) -> {
            if (current().agent() == agent && readyAtPs <= agent.now()) {
                queue.post(task);
            } else {
                queue.postAt(readyAtPs, task);
            }
        };
    }

    /** When a timer that is due then really fires. A hidden page fires it later. */
    public long throttle(long duePs, int nestingLevel) {
        return duePs;
    }

    /** No listener cancelled the error event. A worker passes it on to its owner. */
    protected void unhandledError(Thrown thrown) {
        recorder().uncaught(agent, ErrorKind.EXCEPTION, thrown);
    }

    @Override
    public final BrowserAgent agent() {
        return agent;
    }

    /** Queues a task of this scope's own, to run as soon as it can. */
    public final Job queueTask(TaskSource source, String kind, Runnable body) {
        return agent.tasks().of(source).post(task(kind, body));
    }

    /** Runs a classic script that the page or worker starts with. */
    public final void runClassicScript(Script script) {
        runCallback(() -> compileEntry(() -> realm().scripts().compile(script)).run());
    }

    /** Runs a module. If a top-level await fails later, that is an error event too. */
    public final void runModuleScript(Script script) {
        runCallback(() -> {
            JsPromise done = compileEntry(() -> realm().modules().link(script)).evaluate();
            if (done.state() == JsPromise.State.REJECTED) {
                throw JsError.throwing(done.result());
            }
            if (done.state() == JsPromise.State.PENDING) {
                done.whenSettled(value -> {}, error -> report(Thrown.of(error, meter().site())));
            }
        });
    }

    @Override
    public final void report(Thrown thrown) {
        errors.exception(thrown);
    }

    @Override
    public final void rejected(JsValue promise) {
        errors.rejected(promise);
    }

    @Override
    public final void rejectionHandled(JsValue promise) {
        errors.rejectionHandled(promise);
    }

    @Override
    public boolean canBlock() {
        return false;
    }

    @Override
    public final long clockGrainPs() {
        return CLOCK_GRAIN_PS;
    }

    @Override
    public final void queueObserverTask(Job task) {
        agent.tasks().of(TaskSource.PERFORMANCE).post(task);
    }

    @Override
    public final void afterDelay(long delayPs, Job task) {
        agent.postAt(agent.now() + delayPs, TaskSource.TIMER, task);
    }

    @Override
    public final ModuleSource moduleSource() {
        return new BrowserModules(this);
    }
}
