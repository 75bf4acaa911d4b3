package dev.loopscope.browser;

import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.browser.policy.QueuedTask;
import dev.loopscope.browser.policy.TaskQueue;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#timers">Timers</a>, as Chromium runs them. */
public final class Timers {
    private static final RealmLocal<Timers> OF_REALM = new RealmLocal<>(realm -> new Timers(BrowserScope.of(realm)));

    /** A deeply nested timer was given a longer delay than it asked for. */
    public record Clamped(Job task, long askedPs, long givenPs) {}

    private final BrowserScope scope;
    private final Map<Integer, Job> pending = new HashMap<>();
    private int lastId;

    /** DEPARTURE: it lasts through the timer's microtasks, which is how Chromium carries it across an {@code await}. */
    private int runningLevel;

    private Timers(BrowserScope scope) {
        this.scope = scope;
    }

    public static <T extends BrowserScope> void declare(Members<T> members) {
        members.method("setTimeout", 1, (scope, call) -> call.realm()
                        .get(OF_REALM)
                        .set(call, false))
                .method("setInterval", 1, (scope, call) -> call.realm()
                        .get(OF_REALM)
                        .set(call, true))
                .action("clearTimeout", 0, (scope, call) -> call.realm()
                        .get(OF_REALM)
                        .clear(call))
                .action("clearInterval", 0, (scope, call) -> call.realm()
                        .get(OF_REALM)
                        .clear(call))
                .touching(Touch.NOTHING, "setTimeout", "setInterval", "clearTimeout", "clearInterval");
    }

    private int set(Call call, boolean repeats) {
        JsValue handler = call.arg(0).isCallable() ? call.arg(0) : JsValue.of(call.text(0));
        long askedPs = Math.max(0, call.arg(1).toInt32()) * Time.MS;
        Timer timer = new Timer(
                ++lastId, handler, call.from(2), askedPs, repeats, scope.meter().site());
        timer.arm(runningLevel + 1, 0);
        return timer.id;
    }

    private void clear(Call call) {
        Job task = pending.remove(call.arg(0).toInt32());
        if (task != null) {
            task.cancel();
        }
    }

    private final class Timer {
        private final int id;
        private final JsValue handler;
        private final List<JsValue> arguments;
        private final long askedPs;
        private final boolean repeats;
        private final @Nullable Site site;
        private int level;
        private long duePs;
        private @Nullable Job firstTick;

        Timer(int id, JsValue handler, List<JsValue> arguments, long askedPs, boolean repeats, @Nullable Site site) {
            this.id = id;
            this.handler = handler;
            this.arguments = arguments;
            this.askedPs = askedPs;
            this.repeats = repeats;
            this.site = site;
        }

        /** DEPARTURE: an interval that fires late keeps to its beat, so its next delay is shorter by the lateness. */
        void arm(int nextLevel, long latePs) {
            level = nextLevel;
            long delayPs =
                    level > Chromium.LAST_UNCLAMPED_TIMER_LEVEL ? Math.max(askedPs, Chromium.TIMER_CLAMP_PS) : askedPs;
            Job task = scope.task(repeats ? JobKind.INTERVAL : JobKind.TIMEOUT, this::fire)
                    .running(handler)
                    .at(site);
            QueuedTask.Timer timer = new QueuedTask.Timer(delayPs, firstTick);
            firstTick = firstTick == null ? task : firstTick;
            TaskQueue queue = scope.agent().tasks().of(TaskSource.TIMER);
            duePs = scope.agent().now() + (delayPs == 0 ? 0 : delayPs - latePs % delayPs);
            pending.put(id, queue.postTimer(scope.throttle(duePs, level), task, timer));
            if (delayPs > askedPs) {
                scope.recorder().emit(new Clamped(task, askedPs, delayPs));
            }
        }

        private void fire() {
            runningLevel = level;
            if (repeats) {
                arm(level + 1, Math.max(0, scope.agent().now() - duePs));
            } else {
                pending.remove(id);
            }
            scope.runCallback(handler, () -> {
                if (handler.isCallable()) {
                    handler.apply(scope, arguments);
                } else {
                    scope.realm()
                            .scripts()
                            .compile(Script.of("timer", scope.url(), handler.toText())
                                    .asHidden())
                            .run();
                }
            });
            runningLevel = 0;
        }
    }
}
