package dev.loopscope.node.load;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.node.NodeAgent;
import dev.loopscope.result.Percentiles;
import java.util.ArrayList;
import java.util.List;

/**
 * Measures a loop as {@code monitorEventLoopDelay} does, by how late a repeating timer would run. There is no such
 * timer, so measuring changes nothing.
 */
final class LoopProbe {
    private static final long PERIOD_PS = 10 * Time.MS;

    private final NodeAgent agent;
    private final long startPs;
    private final List<Double> lateMs = new ArrayList<>();
    private long punctual;
    private long duePs;
    private long turn = -1;
    private long lastEndPs;
    private long busyPs;
    private long stopPs = Time.NEVER;

    LoopProbe(NodeAgent agent, long startPs) {
        this.agent = agent;
        this.startPs = startPs;
        this.duePs = startPs + PERIOD_PS;
        agent.world().recorder().onTaskEnd(task -> {
            if (task.agent() == agent && task.startPs() < stopPs && task.endPs() > startPs) {
                ran(task);
            }
        });
    }

    void stopAt(long ps) {
        stopPs = Math.min(stopPs, ps);
    }

    Percentiles delay() {
        reachTimers(stopPs);
        return Statistics.percentiles(lateMs.stream().mapToDouble(Double::doubleValue), punctual);
    }

    double utilization() {
        return stopPs <= startPs ? 0 : Math.round(1000.0 * (double) busyPs / (double) (stopPs - startPs)) / 1000.0;
    }

    private void ran(Job task) {
        if (agent.turns() != turn) {
            turn = agent.turns();
            reachTimers(lastEndPs);
        }
        // The timer would have woken a loop that slept.
        if (task.startPs() > lastEndPs) {
            reachTimers(task.startPs());
        }
        lastEndPs = task.endPs();
        busyPs += Math.min(task.endPs(), stopPs) - Math.max(task.startPs(), startPs);
    }

    /** The loop looked at its timers after its last task, and was then idle until that time. */
    private void reachTimers(long idleUntilPs) {
        if (duePs <= lastEndPs) {
            lateMs.add(Time.toMs(lastEndPs - duePs));
            duePs = lastEndPs + PERIOD_PS;
        }
        long ticks = duePs > idleUntilPs ? 0 : (idleUntilPs - duePs) / PERIOD_PS + 1;
        punctual += ticks;
        duePs += ticks * PERIOD_PS;
    }
}
