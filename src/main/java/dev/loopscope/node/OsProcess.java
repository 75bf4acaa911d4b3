package dev.loopscope.node;

import dev.loopscope.loop.World;
import org.jspecify.annotations.Nullable;

/** What the threads of one process share. The program is one process, and each of its children is another. */
public final class OsProcess {
    static final World.Shared<OsProcess> PROGRAM = new World.Shared<>(world -> new OsProcess(""));

    private final String lanePrefix;
    private @Nullable ThreadPool pool;

    public OsProcess(String lanePrefix) {
        this.lanePrefix = lanePrefix;
    }

    /** Leads the names of its pool's lanes. */
    String lanePrefix() {
        return lanePrefix;
    }

    ThreadPool pool(NodeScope user) {
        if (pool == null) {
            pool = new ThreadPool(user.process().get("env").get("UV_THREADPOOL_SIZE"));
        }
        return pool;
    }
}
