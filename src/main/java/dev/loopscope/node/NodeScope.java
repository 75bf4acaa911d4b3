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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The global object of a Node program or worker thread. */
public final class NodeScope extends GlobalScope implements Inspectable, PortHost, TimelineHost {
    private final NodeAgent agent;
    private final Lifecycle lifecycle;
    private final Rejections rejections = new Rejections(this);
    private final AsyncContext asyncContext = new AsyncContext(this);
    private @Nullable NodeProcess process;
    private boolean owesWriteTick;

    private NodeScope(NodeAgent agent, Lifecycle.Ending ending) {
        super(agent);
        this.agent = agent;
        this.lifecycle = new Lifecycle(this, ending);
    }

    public static NodeScope start(World world, String name, long startPs, boolean mainThread, Lifecycle.Ending ending) {
        NodeAgent agent = new NodeAgent(world, name, startPs, mainThread);
        world.add(agent);
        return new NodeScope(agent, ending);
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

    boolean listensTo(String event) {
        return process != null && process.listensTo(event);
    }

    /** Writes to standard output, whose descriptor is 1, or to standard error. */
    public void write(int descriptor, String text) {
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
        Runnable body = () -> work.runLast(() -> callback.call(JsValue.UNDEFINED));
        queueMicrotask(JobKind.QUEUE_MICROTASK, () -> runCallback(body)).running(callback);
    }

    public OsProcess osProcess() {
        return world().get(OsProcess.PROGRAM);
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
        if (process == null
                || !process.divert(level.equals("error") || level.equals("warn") ? "stderr" : "stdout", text)) {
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
