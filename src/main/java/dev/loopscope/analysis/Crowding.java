package dev.loopscope.analysis;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the tasks that waited while tasks of a higher rank kept going ahead of them. */
final class Crowding {
    /** @param ahead the last of the {@code count} tasks that took {@code heldPs} of the wait */
    record Wait(Job task, boolean ran, long waitedPs, Job ahead, long count, long heldPs) {
        /** "the timeout from main.js:3 waited 790 ms" */
        String describe() {
            return Words.job(task) + (ran ? " waited " : " never ran: it had waited ") + Time.describe(waitedPs);
        }
    }

    private static final long NOTICEABLE_PS = 50 * Time.MS;
    private static final int LOOKED_AT_THE_END = 1_000;

    /** How many higher tasks had run by some moment, and for how long. */
    private record Total(long count, long ps) {}

    private static final class History {
        /** What came before each higher task, by its start. One entry a millisecond is enough. */
        final TreeMap<Long, Total> before = new TreeMap<>();

        Total total = new Total(0, 0);

        @Nullable
        Job last;
    }

    private final World world;
    private final Predicate<Job> isVictim;
    private final Consumer<Wait> listener;
    private final PerAgent<History> histories = new PerAgent<>(History::new);
    private boolean sawAny;

    Crowding(World world, Predicate<Job> goesAhead, Predicate<Job> isVictim, Consumer<Wait> listener) {
        this.world = world;
        this.isVictim = isVictim;
        this.listener = listener;
        world.recorder().onTaskEnd(task -> {
            if (goesAhead.test(task) && task.agent().freeze() == null) {
                add(task);
            } else if (sawAny) {
                measure(task.agent(), task, task.startPs());
            }
        });
    }

    /** Looks at the tasks that never got their turn. */
    void finish() {
        if (sawAny) {
            for (Agent agent : world.agents()) {
                agent.waiting().limit(LOOKED_AT_THE_END).toList().forEach(task -> measure(agent, task, agent.now()));
            }
        }
    }

    /** How long all of that loop's higher tasks have taken so far. */
    long totalPs(Agent agent) {
        return histories.of(agent).total.ps;
    }

    private void add(Job task) {
        sawAny = true;
        History history = histories.of(task.agent());
        if (history.before.isEmpty() || task.startPs() - history.before.lastKey() >= Time.MS) {
            history.before.put(task.startPs(), history.total);
        }
        history.total = new Total(history.total.count + 1, history.total.ps + task.durationPs());
        history.last = task;
    }

    private void measure(Agent agent, Job task, long untilPs) {
        if (untilPs - task.readyAtPs() < NOTICEABLE_PS || !isVictim.test(task)) {
            return;
        }
        History history = histories.of(agent);
        Map.Entry<Long, Total> first = history.before.ceilingEntry(task.readyAtPs());
        if (first != null && history.last != null) {
            listener.accept(new Wait(
                    task,
                    task.id() != 0,
                    untilPs - task.readyAtPs(),
                    history.last,
                    history.total.count - first.getValue().count,
                    history.total.ps - first.getValue().ps));
        }
    }
}
