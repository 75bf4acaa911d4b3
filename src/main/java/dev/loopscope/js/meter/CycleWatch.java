package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.Undefined;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tries to prove that a microtask queue can never drain.
 *
 * <p>A job that changes nothing does the same whenever it is run with the same code and values. So if each kind of job
 * seen queues another, and every queued job is of a kind already seen, there will always be one more.
 */
public final class CycleWatch {
    private static final int WARM_UP_JOBS = 8;
    private static final int MAX_JOBS = 64;
    private static final int MAX_SCOPE_DEPTH = 8;

    private final Watch watch;
    private final Set<List<Object>> selfRenewing = new HashSet<>();
    private @Nullable List<Object> running;
    private int jobs;

    public CycleWatch(Meter meter) {
        this.watch = new Watch(meter);
        watch.start();
    }

    /** The inputs are all that decides what the job does: its callback and arguments, as the engine's own values. */
    public void beforeJob(@Nullable List<Object> inputs) {
        watch.settle();
        running = inputs == null ? null : fingerprint(inputs);
    }

    /** Returns false once no proof can come of this watch. */
    public boolean afterJob(boolean queuedAnother) {
        if (running == null || watch.readClock() || watch.readShared() || ++jobs > MAX_JOBS) {
            watch.stop();
        } else if (watch.variablesChanged()) {
            selfRenewing.clear();
            if (jobs > WARM_UP_JOBS) {
                watch.stop();
            }
        } else if (queuedAnother) {
            selfRenewing.add(running);
        } else {
            watch.stop();
        }
        return watch.isIntact();
    }

    public boolean isWarm() {
        return jobs > WARM_UP_JOBS;
    }

    /** True if a queued job with these inputs is known to change nothing and to queue another. */
    public boolean renews(@Nullable List<Object> inputs) {
        return inputs != null && selfRenewing.contains(fingerprint(inputs));
    }

    public void stop() {
        watch.stop();
    }

    private List<Object> fingerprint(List<Object> inputs) {
        List<Object> print = new ArrayList<>();
        inputs.forEach(input -> add(print, input, 0));
        return print;
    }

    /** Closures and frames made during the watch are new each turn, so they count by what they hold. */
    private void add(List<Object> print, Object value, int depth) {
        if (depth > MAX_SCOPE_DEPTH) {
            print.add(value);
        } else if (value instanceof JSFunctionObject function
                && !function.getFunctionData().isBuiltin()
                && depth == 0) {
            print.add(function.getFunctionData());
            print.add(Objects.requireNonNullElse(function.getLexicalThis(), Undefined.instance));
            add(print, function.getEnclosingFrame(), 1);
        } else if (value instanceof Frame frame && watch.sawCallOf(frame)) {
            FrameDescriptor slots = frame.getFrameDescriptor();
            print.add(slots);
            for (int slot = 0; slot < slots.getNumberOfSlots(); slot++) {
                Object held = new Variable.Local(frame.materialize(), slot).get();
                if (held instanceof Frame
                        || (held != null && !JSFrameUtil.isInternal(slots, slot))
                        || JSFrameUtil.isThisSlot(slots, slot)) {
                    add(print, Objects.requireNonNullElse(held, Undefined.instance), depth + 1);
                }
            }
            add(print, JSFrameUtil.getParentFrame(frame), depth + 1);
        } else {
            print.add(value);
        }
    }
}
