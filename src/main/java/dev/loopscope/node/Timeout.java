package dev.loopscope.node;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.console.Inspect;
import dev.loopscope.web.console.InspectOptions;
import dev.loopscope.web.console.Inspectable;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What {@code setTimeout} and {@code setInterval} return. */
public final class Timeout extends HostObject implements Inspectable {
    private static final List<String> OWN_FIELDS = List.of(
            "_idleTimeout",
            "_idlePrev",
            "_idleNext",
            "_idleStart",
            "_onTimeout",
            "_timerArgs",
            "_repeat",
            "_destroyed");
    private static final HostClass<Timeout> CLASS =
            HostClass.of("Timeout", Timeout.class, null, members -> members.method(
                            "ref", 0, (timer, call) -> timer.setReferenced(true))
                    .method("unref", 0, (timer, call) -> timer.setReferenced(false))
                    .query("hasRef", 0, (timer, call) -> timer.referenced)
                    .method("refresh", 0, (timer, call) -> timer.refresh())
                    .method("close", 0, (timer, call) -> timer.clear())
                    .method(Symbols.TO_PRIMITIVE, 0, (timer, call) -> timer.publishId())
                    .action(Symbols.DISPOSE, 0, (timer, call) -> timer.clear())
                    .with(Timeout::declareFields));

    private final NodeScope scope;
    private final TimerLists lists;
    private final @Nullable Site site;
    private AsyncWork work;
    private @Nullable Job task;
    private long durationMs;
    private long startMs;
    private boolean referenced = true;
    private boolean active;
    private boolean idPublished;

    // Libraries write these, and Node reads them afresh each time.
    private JsValue callback;
    private List<JsValue> arguments;
    private double delayMs;
    private JsValue repeat;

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
        this.repeat = repeats ? JsValue.of(delayMs) : JsValue.NULL;
        this.site = scope.meter().site();
        this.work = newWork();
        arm(lists.nowMs());
        scope.asyncContext().announce("Timeout", work);
    }

    private static void declareFields(Members<Timeout> members) {
        members.property("_idleTimeout", timer -> timer.delayMs, (timer, ms) -> timer.delayMs = ms.toNumber())
                .property("_idleStart", timer -> timer.startMs, (timer, ms) -> timer.startMs = ms.toInt32())
                .property("_onTimeout", timer -> timer.callback, (timer, callback) -> timer.callback = callback)
                .property("_repeat", timer -> timer.repeat, (timer, ms) -> timer.repeat = ms)
                .property(
                        "_timerArgs",
                        timer -> InspectStandIns.arguments(timer.arguments),
                        (timer, values) -> timer.arguments = OrdinaryObjects.elements(values))
                .getter("_destroyed", timer -> !timer.active)
                .getter("_idlePrev", timer -> timer.link(timer.newer))
                .getter("_idleNext", timer -> timer.link(timer.older));
        OWN_FIELDS.forEach(members::unforgeable);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Object inspected() {
        JsValue shown = InspectStandIns.instanceOf("Timeout")
                .define("_idleTimeout", delayMs)
                .define("_idlePrev", neighbour(newer))
                .define("_idleNext", neighbour(older))
                .define("_idleStart", startMs)
                .define("_onTimeout", callback)
                .define("_timerArgs", InspectStandIns.arguments(arguments))
                .define("_repeat", repeat)
                .define("_destroyed", !active)
                .define(OrdinaryObjects.symbol("refed"), referenced)
                .define(OrdinaryObjects.symbol("kHasPrimitive"), idPublished);
        return Inspect.inspect(
                InspectStandIns.withIds(shown, work), InspectOptions.defaults().depth(0));
    }

    public Timeout setReferenced(boolean holdsLoop) {
        if (active && holdsLoop != referenced) {
            lists.referenced += holdsLoop ? 1 : -1;
        }
        referenced = holdsLoop;
        return this;
    }

    public Timeout clear() {
        if (callback.toBoolean()) {
            callback = JsValue.NULL;
            if (active) {
                delayMs = -1;
                lists.remove(this);
                task().cancel();
                destroy();
            }
        }
        return this;
    }

    long durationMs() {
        return durationMs;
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

    /** The ring of a list's timers passes through the list, which is why JSON cannot hold a timer that waits. */
    private @Nullable Object link(@Nullable Timeout timer) {
        return list == null ? null : timer != null ? timer : list.toJs();
    }

    private @Nullable JsValue neighbour(@Nullable Timeout timer) {
        return list == null
                ? null
                : InspectStandIns.instanceOf(timer == null ? "TimersList" : "Timeout")
                        .define("_idleNext", null);
    }

    /** From now on its number clears it too. */
    private long publishId() {
        idPublished = true;
        scope.realm().get(NodeTimers.OF_REALM).byId.put(Long.toString(work.id()), this);
        return work.id();
    }

    /** One that has fired starts again as new work, with the stores of the code that refreshes it. */
    public Timeout refresh() {
        if (delayMs >= 0) {
            boolean revived = !active;
            work = revived ? newWork() : work;
            arm(lists.nowMs());
            if (revived) {
                scope.asyncContext().announce("Timeout", work);
            }
        }
        return this;
    }

    private AsyncWork newWork() {
        return scope.asyncContext().create(scope.asyncContext().executionId(), this);
    }

    private void arm(long fromMs) {
        if (task != null) {
            lists.remove(this);
            task.cancel();
        }
        startMs = fromMs;
        durationMs = (long) Math.min(Math.max(delayMs, 0), Integer.MAX_VALUE);
        task = scope.task(repeat.toBoolean() ? JobKind.INTERVAL : JobKind.TIMEOUT, this::fire)
                .running(callback)
                .at(site)
                .inFlow(work.flow())
                .readyAt(duePs());
        lists.add(this);
        setActive(true);
    }

    private void fire() {
        if (!callback.toBoolean()) {
            destroy();
            return;
        }
        Job running = task;
        long firedAtMs = lists.nowMs();
        Supplier<JsValue> call = () -> callback.apply(this, arguments);
        scope.runCallback(() -> work.run(() -> Thrown.withCleanUp(call, () -> {
            if (repeat.toBoolean() && delayMs != -1) {
                delayMs = repeat.toNumber();
                arm(firedAtMs);
            } else if (task == running) {
                destroy();
            }
        })));
    }

    private void destroy() {
        if (active) {
            setActive(false);
            work.destroy();
            if (idPublished) {
                scope.realm().get(NodeTimers.OF_REALM).byId.remove(Long.toString(work.id()));
            }
        }
    }

    private void setActive(boolean now) {
        if (referenced && now != active) {
            lists.referenced += now ? 1 : -1;
        }
        active = now;
    }
}
