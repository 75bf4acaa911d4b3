package dev.loopscope.sandbox;

import dev.loopscope.sandbox.WorkerProcess.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The workers of one kind. The pool's lock guards it. */
final class Crew {
    final int strength;
    final Launches launches;
    final List<WorkerProcess> members = new ArrayList<>();

    Crew(int strength, Launches launches) {
        this.strength = strength;
        this.launches = launches;
    }

    boolean has(WorkerProcess worker) {
        return members.contains(worker);
    }

    double fullness() {
        return (double) members.size() / strength;
    }

    int ready() {
        return members.size() - count(State.STARTING);
    }

    int count(State state) {
        int count = 0;
        for (WorkerProcess worker : members) {
            count += worker.state == state ? 1 : 0;
        }
        return count;
    }

    /** False while all are starting or stuck. */
    boolean isServing() {
        for (WorkerProcess worker : members) {
            if (worker.state != State.STARTING && !worker.isStuck()) {
                return true;
            }
        }
        return false;
    }

    /** The idle worker that the JIT has warmed most. */
    @Nullable
    WorkerProcess idle() {
        WorkerProcess best = null;
        for (WorkerProcess worker : members) {
            if (worker.state == State.IDLE && (best == null || worker.answers > best.answers)) {
                best = worker;
            }
        }
        return best;
    }
}
