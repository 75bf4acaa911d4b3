package dev.loopscope.browser;

import dev.loopscope.browser.policy.TaskQueues;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The <a href="https://html.spec.whatwg.org/#event-loop-processing-model">event loop</a> of a page or a worker. */
public final class BrowserAgent extends Agent {
    private final TaskQueues tasks = new TaskQueues(this);
    private final List<Runnable> beforePicking = new ArrayList<>(0);
    private final ArrayDeque<Runnable> afterTask = new ArrayDeque<>(0);
    private final boolean mainThread;

    private BrowserAgent(World world, String name, long startPs, boolean mainThread) {
        super(world, name, startPs);
        this.mainThread = mainThread;
    }

    public static BrowserAgent start(World world, String name, long startPs, boolean mainThread) {
        BrowserAgent agent = new BrowserAgent(world, name, startPs, mainThread);
        world.add(agent);
        return agent;
    }

    public TaskQueues tasks() {
        return tasks;
    }

    /** For queues whose priority depends on the time. */
    public void beforePicking(Runnable step) {
        beforePicking.add(step);
    }

    /** Takes a step once, when the running task and its microtasks are done. */
    public void afterTask(Runnable step) {
        afterTask.add(step);
    }

    @Override
    protected long nextTurnAt() {
        return tasks.nextReadyAt();
    }

    @Override
    protected void takeTurn() {
        beforePicking.forEach(Runnable::run);
        Job task = tasks.take();
        if (task != null && !BrowserScope.of(task.realm()).isClosed()) {
            runTask(task);
        }
        while (!afterTask.isEmpty()) {
            afterTask.remove().run();
        }
    }

    @Override
    public Stream<Job> waiting() {
        return tasks.waiting();
    }

    @Override
    public Job postAt(long readyAtPs, TaskSource source, Job task) {
        return tasks.of(source).postAt(readyAtPs, task);
    }

    @Override
    public boolean isMainThread() {
        return mainThread;
    }
}
