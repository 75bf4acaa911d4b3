package dev.loopscope.node;

import dev.loopscope.loop.World;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the threads of one process share. The program is one process, and each of its children is another.
 *
 * <p>A child outlives its parent, as on Linux, so the run is over only when the last process has ended.
 */
public final class OsProcess {
    private static final int FIRST_PID = 4242;

    /** Node raises its limit to the hard one, which is at least this on a usual server. */
    private static final int SURE_DESCRIPTORS = 65_536;

    private static final World.Shared<List<OsProcess>> ALL = new World.Shared<>(world -> new ArrayList<>(1));

    private final World world;
    private final int pid;
    private final @Nullable OsProcess parent;
    private final Map<Integer, Stdio> stdio = new TreeMap<>();
    private final List<NodeScope> threads = new ArrayList<>(1);
    private String directory;
    private @Nullable ThreadPool pool;
    private Consumer<String> whenKilled = signal -> {};
    private boolean ended;
    private int openDescriptors;

    /** It takes over the descriptors, which are open for it already. */
    public OsProcess(World world, @Nullable OsProcess parent, String directory, Map<Integer, Stdio> descriptors) {
        this.world = world;
        this.parent = parent;
        this.directory = directory;
        this.pid = FIRST_PID + world.get(ALL).size();
        stdio.putAll(descriptors);
        world.get(ALL).add(this);
    }

    public static OsProcess ofProgram(World world, String directory) {
        return new OsProcess(
                world,
                null,
                directory,
                Map.of(0, new Stdio.Console(0), 1, new Stdio.Console(1), 2, new Stdio.Console(2)));
    }

    public static OsProcess current() {
        return NodeScope.current().osProcess();
    }

    /** Null unless a process of this run has that id, and is still running. */
    public @Nullable OsProcess find(int otherPid) {
        List<OsProcess> all = world.get(ALL);
        int index = otherPid - FIRST_PID;
        return index >= 0 && index < all.size() && !all.get(index).ended ? all.get(index) : null;
    }

    /** True for the id of any process that this run has had. */
    public boolean hasSeen(int otherPid) {
        return otherPid >= FIRST_PID && otherPid < FIRST_PID + world.get(ALL).size();
    }

    public int pid() {
        return pid;
    }

    public int parentPid() {
        return parent == null || parent.ended ? 1 : parent.pid;
    }

    public boolean isProgram() {
        return parent == null;
    }

    public String directory() {
        return directory;
    }

    public void changeDirectory(String path) {
        directory = path;
    }

    public NodeScope mainThread() {
        return threads.get(0);
    }

    /** Null if it is closed, or is not one that the process started with. */
    public @Nullable Stdio stdio(int descriptor) {
        return stdio.get(descriptor);
    }

    public void close(int descriptor) {
        Stdio closed = stdio.remove(descriptor);
        if (closed != null) {
            closed.release();
        }
    }

    /** Counts a file or a socket. Whether Node would fail with so many depends on the machine, so that is reported. */
    public void descriptorOpened() {
        if (++openDescriptors == SURE_DESCRIPTORS + 1) {
            Unsupported.note(
                    NodeScope.current(), "more than 65,536 open files and sockets (a limit that gives EMFILE)");
        }
    }

    public void descriptorClosed() {
        openDescriptors--;
    }

    /** The listener gets the name of a signal that ends the process, and must then call {@link #end}. */
    public void onKill(Consumer<String> listener) {
        whenKilled = listener;
    }

    public void kill(String signal) {
        whenKilled.accept(signal);
    }

    public boolean hasEnded() {
        return ended;
    }

    public void end() {
        ended = true;
        if (world.get(ALL).stream().allMatch(OsProcess::hasEnded)) {
            world.finish();
            return;
        }
        threads.forEach(thread -> thread.agent().end());
        List.copyOf(stdio.keySet()).forEach(this::close);
    }

    /** True until the program's first thread has been added. */
    boolean awaitsMainThread() {
        return isProgram() && threads.isEmpty();
    }

    void add(NodeScope thread) {
        threads.add(thread);
    }

    /** Leads the names of its pool's lanes. */
    String lanePrefix() {
        return isProgram() ? "" : mainThread().agent().name() + "-";
    }

    ThreadPool pool(NodeScope user) {
        if (pool == null) {
            pool = new ThreadPool(user.process().get("env").get("UV_THREADPOOL_SIZE"));
        }
        return pool;
    }
}
