package dev.loopscope.node;

import dev.loopscope.js.Flow;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.console.Inspect;
import dev.loopscope.web.console.InspectOptions;
import dev.loopscope.web.console.Inspectable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@code setTimeout} and {@code setInterval} return. */
public final class Timeout extends HostObject implements Inspectable {
    private static final HostClass<Timeout> CLASS =
            HostClass.of("Timeout", Timeout.class, null, members -> members.method(
                            "ref", 0, (timer, call) -> timer.setReferenced(true))
                    .method("unref", 0, (timer, call) -> timer.setReferenced(false))
                    .query("hasRef", 0, (timer, call) -> timer.referenced)
                    .method("refresh", 0, (timer, call) -> timer.refresh())
                    .method("close", 0, (timer, call) -> timer.clear())
                    .method(Symbols.TO_PRIMITIVE, 0, (timer, call) -> timer.publishId())
                    .action(Symbols.DISPOSE, 0, (timer, call) -> timer.clear())
                    .getter("_idleTimeout", timer -> timer.cleared ? -1 : timer.delayMs)
                    .getter("_idleStart", timer -> timer.startMs)
                    .getter("_onTimeout", timer -> timer.cleared ? null : timer.callback)
                    .getter("_repeat", timer -> timer.repeats ? timer.delayMs : null)
                    .getter("_destroyed", timer -> !timer.active));

    private final NodeScope scope;
    private final TimerLists lists;
    private final JsValue callback;
    private final List<JsValue> arguments;
    private final double delayMs;
    private final boolean repeats;
    private final @Nullable Site site;
    private final Flow flow;
    private final int id;
    private @Nullable Job task;
    private long startMs;
    private boolean referenced = true;
    private boolean active;
    private boolean cleared;
    private boolean idPublished;

    /** Its place among the timers of its duration, while it waits. */
    TimerLists.@Nullable TimerList list;

    @Nullable
    Timeout older;

    @Nullable
    Timeout newer;

    Timeout(NodeScope scope, JsValue callback, List<JsValue> arguments, double delayMs, boolean repeats) {
        this.scope = scope;
        this.lists = scope.agent().timers();
        this.callback = callback;
        this.arguments = arguments;
        this.delayMs = delayMs;
        this.repeats = repeats;
        this.site = scope.meter().site();
        this.flow = scope.realm().flow();
        this.id = scope.agent().nextHandleId();
        arm(lists.nowMs());
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Object inspected() {
        JsValue shown = InspectStandIns.instanceOf("Timeout")
                .define("_idleTimeout", cleared ? -1 : delayMs)
                .define("_idlePrev", neighbour(newer))
                .define("_idleNext", neighbour(older))
                .define("_idleStart", startMs)
                .define("_onTimeout", cleared ? null : callback)
                .define("_timerArgs", InspectStandIns.arguments(arguments))
                .define("_repeat", repeats ? delayMs : null)
                .define("_destroyed", !active)
                .define(OrdinaryObjects.symbol("refed"), referenced)
                .define(OrdinaryObjects.symbol("kHasPrimitive"), idPublished);
        return Inspect.inspect(
                InspectStandIns.withIds(shown, id), InspectOptions.defaults().depth(0));
    }

    public Timeout setReferenced(boolean holdsLoop) {
        if (active && holdsLoop != referenced) {
            lists.referenced += holdsLoop ? 1 : -1;
        }
        referenced = holdsLoop;
        return this;
    }

    public Timeout clear() {
        cleared = true;
        lists.remove(this);
        task().cancel();
        setActive(false);
        return this;
    }

    long durationMs() {
        return (long) delayMs;
    }

    long dueMs() {
        return startMs + durationMs();
    }

    long duePs() {
        return Time.ofMs((double) dueMs());
    }

    Job task() {
        return Objects.requireNonNull(task);
    }

    private @Nullable JsValue neighbour(@Nullable Timeout timer) {
        return list == null
                ? null
                : InspectStandIns.instanceOf(timer == null ? "TimersList" : "Timeout")
                        .define("_idleNext", null);
    }

    /** From now on its number clears it too. */
    private int publishId() {
        idPublished = true;
        scope.realm().get(NodeTimers.OF_REALM).byId.put(Integer.toString(id), this);
        return id;
    }

    private Timeout refresh() {
        if (!cleared) {
            arm(lists.nowMs());
        }
        return this;
    }

    private void arm(long fromMs) {
        if (task != null) {
            lists.remove(this);
            task.cancel();
        }
        startMs = fromMs;
        task = scope.task(repeats ? JobKind.INTERVAL : JobKind.TIMEOUT, this::fire)
                .running(callback)
                .at(site)
                .inFlow(flow)
                .readyAt(duePs());
        lists.add(this);
        setActive(true);
    }

    private void fire() {
        Job running = task;
        long firedAtMs = lists.nowMs();
        scope.runCallback(() -> callback.apply(this, arguments));
        if (repeats && !cleared) {
            arm(firedAtMs);
        } else if (task == running) {
            setActive(false);
        }
    }

    private void setActive(boolean now) {
        if (referenced && now != active) {
            lists.referenced += now ? 1 : -1;
        }
        active = now;
    }
}
