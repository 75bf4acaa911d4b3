package dev.loopscope.browser.serviceworkers;

import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.browser.workers.WorkerScript;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.World;
import dev.loopscope.result.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The browser's side of one service worker. It starts a fresh global for an event, and stops it when idle or overlong. */
final class Version {
    enum State {
        PARSED,
        INSTALLING,
        INSTALLED,
        ACTIVATING,
        ACTIVATED,
        REDUNDANT;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Snapshot(Version of, State state) {}

    /** An event that has been sent and whose {@code waitUntil} promises have not all settled. */
    private static final class Pending {
        final Consumer<Boolean> done;

        Pending(Consumer<Boolean> done) {
            this.done = done;
        }
    }

    final Registration registration;
    final WorkerScript script;
    State state = State.PARSED;
    boolean skipsWaiting;

    /** True if its script adds a fetch listener. If not, requests never wake it. */
    boolean handlesFetch;

    private final World world;
    private final Set<Pending> pending = new LinkedHashSet<>();
    private final List<Runnable> awaitingActivation = new ArrayList<>();
    private @Nullable ServiceWorkerScope running;
    private long idleSincePs;

    Version(Registration registration, WorkerScript script) {
        this.registration = registration;
        this.script = script;
        this.world = registration.registry.world;
    }

    Snapshot snapshot() {
        return new Snapshot(this, state);
    }

    boolean isBusy() {
        return !pending.isEmpty();
    }

    /** Runs its script, and says whether that went without an error. */
    ServiceWorkerScope start(Consumer<Boolean> started) {
        ServiceWorkerScope scope = new ServiceWorkerScope(this, started);
        running = scope;
        scope.start();
        return scope;
    }

    /** {@code done} is told false if a {@code waitUntil} promise rejected, or the worker was stopped first. */
    void dispatch(JobKind kind, Function<ServiceWorkerScope, ExtendableEvent> event, Consumer<Boolean> done) {
        if (state == State.REDUNDANT) {
            done.accept(false);
            return;
        }
        ServiceWorkerScope scope = running != null
                ? running
                : start(started -> {
                    if (!started) {
                        stop("its script failed");
                    }
                });
        Pending sent = new Pending(done);
        pending.add(sent);
        scope.deliver(scope.task(kind, () -> event.apply(scope)
                        .run(scope, succeeded -> scope.tellBrowser(() -> finish(sent, succeeded))))
                .labelled("ServiceWorker"));
        world.at(world.now() + Chromium.LONGEST_SERVICE_WORKER_EVENT_PS, () -> {
            if (pending.contains(sent)) {
                stop("an event lasted 5 minutes");
            }
        });
    }

    /** Fetch and sync events wait for the activate event to end. */
    void whenActivated(Runnable step) {
        if (state == State.ACTIVATING) {
            awaitingActivation.add(step);
        } else {
            step.run();
        }
    }

    void activated() {
        awaitingActivation.forEach(Runnable::run);
        awaitingActivation.clear();
    }

    /** Its timers and variables are lost. */
    void stop(String reason) {
        ServiceWorkerScope scope = running;
        running = null;
        if (scope != null) {
            double atMs = Time.toMs(world.now());
            world.recorder()
                    .span(new Span("worker-stopped", reason, scope.agent().name(), 0, atMs, atMs, null));
            scope.agent().confirmFreeze();
            scope.close();
        }
        List.copyOf(pending).forEach(sent -> finish(sent, false));
    }

    private void finish(Pending sent, boolean succeeded) {
        if (!pending.remove(sent)) {
            return;
        }
        sent.done.accept(succeeded);
        if (pending.isEmpty()) {
            long since = world.now();
            idleSincePs = since;
            world.at(since + Chromium.SERVICE_WORKER_IDLE_PS, () -> {
                if (pending.isEmpty() && idleSincePs == since) {
                    stop("idle for 30 seconds");
                }
            });
            registration.settle();
        }
    }
}
