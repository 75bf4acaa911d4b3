package dev.loopscope.node;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.ModuleSource;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.World;
import dev.loopscope.node.NodeBindings.NodeProcess;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.result.ErrorKind;
import dev.loopscope.result.JobQueue;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.ListenerPolicy;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.console.Inspectable;
import dev.loopscope.web.messaging.MessagePort;
import dev.loopscope.web.messaging.PortEnd;
import dev.loopscope.web.messaging.PortHost;
import dev.loopscope.web.timeline.TimelineHost;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The global object of a Node program or worker thread. */
public final class NodeScope extends GlobalScope implements Inspectable, PortHost, TimelineHost {
    private final NodeAgent agent;
    private final OsProcess osProcess;
    private final Lifecycle lifecycle;
    private final Rejections rejections = new Rejections(this);
    private final AsyncContext asyncContext = new AsyncContext(this);
    private @Nullable NodeProcess process;
    private boolean owesWriteTick;

    private NodeScope(NodeAgent agent, OsProcess osProcess, Lifecycle.Ending ending) {
        super(agent);
        this.agent = agent;
        this.osProcess = osProcess;
        this.lifecycle = new Lifecycle(this, ending);
    }

    /** A thread of that process. Only the program's first counts as the run's main thread. */
    public static NodeScope start(World world, OsProcess process, String name, long startPs, Lifecycle.Ending ending) {
        NodeAgent agent = new NodeAgent(world, name, startPs, process.awaitsMainThread());
        world.add(agent);
        NodeScope scope = new NodeScope(agent, process, ending);
        process.add(scope);
        return scope;
    }

    public static NodeScope of(Realm realm) {
        return (NodeScope) realm.host();
    }

    public static NodeScope current() {
        return of(Realm.current());
    }

    /** Queues a tick of Node's own. It is shown at the user's line that led to it. */
    public static void tick(String label, Runnable body) {
        current().queueTick(body).labelled(label);
    }

    /** Gives the loop its first task, which loads the main script. */
    public void begin(Job main) {
        agent.begin(main, lifecycle::whenIdle);
    }

    /** Once the process is exiting, the tick never runs. */
    public Job queueTick(Runnable body) {
        AsyncWork work = asyncContext.begin("TickObject", null);
        Job tick = world().job(
                        JobQueue.NEXT_TICK, JobKind.NEXT_TICK, realm(), () -> runCallback(() -> work.runLast(body)))
                .inFlow(realm().flow());
        if (!lifecycle.isExiting()) {
            agent.checkpoint().add(tick);
        }
        return tick;
    }

    @Override
    public void inTickOrNow(String label, Runnable step) {
        queueTick(step).labelled(label);
    }

    public JsValue process() {
        if (process == null) {
            process = bindings().newProcess(this);
        }
        return process.toJs();
    }

    /** Returns whether anything listened. A program that never touched {@code process} has no listeners. */
    public boolean emitOnProcess(String event, @Nullable Object... arguments) {
        return process != null && process.emit(event, arguments);
    }

    public boolean hasListener(String event) {
        return process != null && process.hasListener(event);
    }

    boolean listensTo(String event) {
        return process != null && process.listensTo(event);
    }

    /** Writes to standard output, whose descriptor is 1, or to standard error. */
    public void write(int descriptor, String text) {
        Stdio target = osProcess.stdio(descriptor);
        if (target instanceof Stdio.Console console) {
            writeToConsole(console.descriptor(), text);
        } else if (target != null) {
            target.write(this, text.getBytes(StandardCharsets.UTF_8), error -> {});
        }
    }

    void writeToConsole(int descriptor, String text) {
        meter().charge(Cost.CONSOLE_CALL);
        meter().charge(Cost.CHARACTER, text.length());
        recorder().write(agent, descriptor == 1 ? "log" : "error", text);
    }

    /** The global {@code queueMicrotask}, which is async work only to a hook. */
    public void queueOwnMicrotask(JsValue callback) {
        if (!asyncContext.isHooked()) {
            queueMicrotask(callback);
            return;
        }
        AsyncWork work = asyncContext.begin("Microtask", null);
        Runnable body = () -> {
            asyncContext.enter(work);
            Thrown.withCleanUp(() -> callback.call(JsValue.UNDEFINED), () -> {
                work.destroy();
                asyncContext.leave(work);
            });
        };
        queueMicrotask(JobKind.QUEUE_MICROTASK, () -> runCallback(body)).running(callback);
    }

    public OsProcess osProcess() {
        return osProcess;
    }

    public AsyncContext asyncContext() {
        return asyncContext;
    }

    public Lifecycle lifecycle() {
        return lifecycle;
    }

    @Override
    public Object inspected() {
        return InspectStandIns.global(realm().global());
    }

    @Override
    public NodeAgent agent() {
        return agent;
    }

    /** Node drains its queues after a whole callback of the loop, never between listeners. */
    @Override
    public void runCallback(Runnable callback) {
        runReporting(callback);
    }

    /** A program that has replaced {@code process.stdout.write} gets what the console prints, as in Node. */
    @Override
    public void print(String level, String text) {
        int descriptor = level.equals("error") || level.equals("warn") ? 2 : 1;
        boolean isRedirected =
                !(osProcess.stdio(descriptor) instanceof Stdio.Console console && console.descriptor() == descriptor);
        if (process != null && process.divert(descriptor == 2 ? "stderr" : "stdout", text)) {
            return;
        } else if (isRedirected) {
            write(descriptor, text + "\n");
        } else {
            super.print(level, text);
            // The lines of one callback share a tick in which they are done. Only a hook can tell.
            if (asyncContext.isHooked() && !owesWriteTick) {
                owesWriteTick = true;
                tick("console", () -> owesWriteTick = false);
            }
        }
    }

    @Override
    public void warn(String text) {
        Warnings.emit("Warning", text);
    }

    @Override
    public ListenerPolicy listenerPolicy() {
        return new NodeListeners(this);
    }

    @Override
    public void report(Thrown thrown) {
        lifecycle.uncaught(thrown, ErrorKind.EXCEPTION);
    }

    @Override
    public void rejected(JsValue promise) {
        rejections.rejected(promise);
    }

    @Override
    public void rejectionHandled(JsValue promise) {
        rejections.handled(promise);
    }

    @Override
    public boolean hasOlderV8() {
        return true;
    }

    @Override
    public boolean checksGlobalReceiver() {
        return false;
    }

    @Override
    public RuntimeException invalidReceiver(String interfaceName) {
        return JsError.throwing(
                NodeErrors.typeError("ERR_INVALID_THIS", "Value of \"this\" must be of type " + interfaceName));
    }

    @Override
    public long clockGrainPs() {
        return Time.US;
    }

    @Override
    public void afterDelay(long delayPs, Job task) {
        JsValue run = realm().newFunction(task.label(), Api.returningNothing(call -> task.runBody()));
        new Timeout(this, run, List.of(), Math.max(1, Time.toMs(delayPs)), false).setReferenced(false);
    }

    @Override
    public List<String> performanceEntryTypes() {
        return List.of("function", "mark", "measure");
    }

    @Override
    public List<String> unsimulatedEntryTypes() {
        return List.of("dns", "gc", "http", "http2", "net", "resource");
    }

    @Override
    public MessagePort newPort(PortEnd end) {
        return bindings().newPort(this, end);
    }

    @Override
    public MessagePort.Queue newPortQueue() {
        Object port = new Object();
        return (readyAtPs, task) -> agent.poll().addMessage(readyAtPs, port, task);
    }

    @Override
    public ModuleSource moduleSource() {
        return bindings().moduleSource(this);
    }

    @Override
    public boolean has(Quirk quirk) {
        return NodeQuirks.ALL.contains(quirk);
    }

    NodeBindings bindings() {
        return world().get(NodeBindings.OF_RUN);
    }
}
