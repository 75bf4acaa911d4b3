package dev.loopscope.analysis;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.locks.Lock;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.workers.DedicatedWorkerScope;
import dev.loopscope.browser.workers.Worker;
import dev.loopscope.browser.workers.WorkerScope;
import dev.loopscope.js.Await;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.values.Settlers;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.InputFlow;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.World;
import dev.loopscope.node.Lifecycle;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Observing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The run ends with an await that nothing can resume.
 *
 * <p>An await that a later input or message could resume is only waiting. So the rule asks which promises the listeners
 * for such events can still settle, and reports the rest.
 */
final class NeverSettled implements Rule {
    private static final int FIRST_SWEEP = 64;
    private static final int MOST_FOLLOWED = 50_000;

    /** These come once, in answer to something that has ended by the time that nothing is left to run. */
    private static final Set<String> SPENT = Set.of(
            "load",
            "DOMContentLoaded",
            "readystatechange",
            "loadend",
            "loadstart",
            "progress",
            "timeout",
            "open",
            "error",
            "messageerror",
            "success",
            "complete",
            "upgradeneeded",
            "blocked",
            "abort",
            "install",
            "activate",
            "transitionend",
            "animationend",
            "unhandledrejection",
            "rejectionhandled");

    private static final Set<String> MESSAGES = Set.of(
            "message",
            "connect",
            "close",
            "fetch",
            "push",
            "sync",
            "versionchange",
            "controllerchange",
            "updatefound",
            "statechange",
            "change");

    private final World world;
    private final Listeners listeners;
    private final List<Await> awaits = new ArrayList<>(0);
    private final Map<Site, Long> lastResumed = new HashMap<>(0);
    private final List<JsValue> observers = new ArrayList<>(0);
    private final Map<JsValue, Lock.Asked> lockRequests = new HashMap<>(0);
    private final List<Agent> drained = new ArrayList<>(0);
    private boolean workerFailed;
    private int untilSweep = FIRST_SWEEP;

    NeverSettled(World world, Listeners listeners) {
        this.world = world;
        this.listeners = listeners;
        Recorder recorder = world.recorder();
        recorder.on(Await.class, this::add);
        recorder.on(Lifecycle.Drained.class, event -> drained.add(event.agent()));
        recorder.on(
                Recorder.Uncaught.class, error -> workerFailed |= !error.agent().isMainThread());
        recorder.on(Observing.class, observer -> {
            if (observers.size() < MOST_FOLLOWED) {
                observers.add(observer.callback());
            }
        });
        recorder.on(Lock.Asked.class, request -> {
            if (lockRequests.size() < MOST_FOLLOWED) {
                lockRequests.put(request.result(), request);
            }
        });
    }

    @Override
    public void finish() {
        sweep();
        if (awaits.isEmpty() || !hasRunDry()) {
            return;
        }
        awaits.removeIf(await -> !isAtRest(await.realm()));
        Settlers settlers = settlers();
        List<Await> stuck = awaits.stream()
                .filter(await -> !settlers.canSettle(await.promise()))
                .toList();
        // A caller that awaits a stuck function is only an effect, unless they all wait for each other.
        Set<JsValue> results = stuck.stream().map(Await::ownPromise).collect(Collectors.toSet());
        List<Await> causes = stuck.stream()
                .filter(await -> !results.contains(await.promise()))
                .toList();
        Worst worst = new Worst(FindingRule.NEVER_SETTLED, world);
        for (Await await : causes.isEmpty() ? stuck : causes) {
            worst.add(await.site().location(), 0, () -> message(await), fix(await));
        }
        worst.report();
    }

    private void add(Await await) {
        if (--untilSweep <= 0) {
            sweep();
            untilSweep = Math.max(FIRST_SWEEP, awaits.size());
        }
        if (awaits.size() < MOST_FOLLOWED) {
            awaits.add(await);
        }
    }

    private void sweep() {
        awaits.removeIf(await -> {
            Job input = InputFlow.of(await.flow());
            if (input != null && !await.isPending()) {
                lastResumed.merge(await.site(), input.readyAtPs(), Math::max);
            }
            return !await.isPending();
        });
    }

    /** A run that was cut short says nothing about what might have come. */
    private boolean hasRunDry() {
        return !world.reachedUntil()
                && world.excess() == null
                && listeners.isComplete()
                && world.agents().stream().allMatch(agent -> agent.freeze() == null);
    }

    /** False if it was closed, terminated or told to exit, which abandons its work on purpose. */
    private boolean isAtRest(Realm realm) {
        GlobalScope scope = GlobalScope.of(realm);
        return scope instanceof BrowserScope ? !scope.isClosed() : drained.contains(scope.agent());
    }

    private Settlers settlers() {
        Settlers settlers = new Settlers(NeverSettled::leadsEverywhere);
        List<EventTarget.Listened> live = listeners
                .live()
                .filter(listened -> listened.target().scope() instanceof BrowserScope
                        && !listened.target().scope().isClosed())
                .filter(listened -> !SPENT.contains(listened.type()))
                .toList();
        // A worker that hears from its owner alone stays idle, unless a listener that can reach it posts again.
        if (live.stream().noneMatch(this::wakesWorker)) {
            live = live.stream()
                    .filter(listened -> !(listened.target() instanceof Worker worker && worker.owesAnswer()))
                    .toList();
        }
        // Only what an outside event sets off can still dispatch the program's own events.
        boolean canWake = live.stream().anyMatch(this::comesFromOutside);
        for (EventTarget.Listened listened : live) {
            if (comesFromOutside(listened) || (canWake && !MESSAGES.contains(listened.type()))) {
                settlers.add(listened.listener());
                if (listened.target() instanceof Element element) {
                    settlers.addCode(element.scope().realm(), element.attribute("on" + listened.type(), ""));
                }
            }
        }
        observers.forEach(settlers::add);
        // Standing by for a lock, and holding one for good, are how tabs elect a leader. Asking while holding is a
        // deadlock.
        lockRequests.values().stream()
                .filter(request -> !request.whileHolding())
                .forEach(request -> settlers.assume(request.result()));
        Set<JsValue> results = awaits.stream().map(Await::ownPromise).collect(Collectors.toSet());
        for (Await await : awaits) {
            boolean keepsLock = Lock.isHeldIn(await.flow())
                    && !lockRequests.containsKey(await.promise())
                    && !results.contains(await.promise());
            if (keepsLock || isSuperseded(await)) {
                settlers.assume(await.promise());
            }
        }
        return settlers;
    }

    /** A debounce drops the older calls on purpose: the same await did resume for a later input. */
    private boolean isSuperseded(Await await) {
        Job input = InputFlow.of(await.flow());
        return input != null && lastResumed.getOrDefault(await.site(), -1L) > input.readyAtPs();
    }

    private boolean wakesWorker(EventTarget.Listened listened) {
        return listened.target().scope() instanceof DedicatedWorkerScope scope
                && listened.target() != scope
                && comesFromOutside(listened);
    }

    private boolean comesFromOutside(EventTarget.Listened listened) {
        if (!isOnPage(listened.target())) {
            // The answer that a crashed worker owes will not come.
            return MESSAGES.contains(listened.type()) && !(workerFailed && listened.target() instanceof Worker);
        }
        return listened.target() instanceof WorkerScope
                ? MESSAGES.contains(listened.type())
                : BrowserApis.isEventOfPage(listened.type());
    }

    private static boolean isOnPage(EventTarget target) {
        return target instanceof dev.loopscope.browser.page.dom.Node || target instanceof GlobalScope;
    }

    private static boolean leadsEverywhere(Object held) {
        if (held instanceof EventTarget target) {
            return isOnPage(target);
        }
        String type = held.getClass().getName();
        boolean isLambda = held.getClass().isHidden();
        return held instanceof Agent
                || (!isLambda && (type.startsWith("dev.loopscope.loop.") || type.startsWith("dev.loopscope.browser.")));
    }

    private String message(Await await) {
        String function = await.site().function();
        String cause = lockRequests.containsKey(await.promise())
                ? "it asks for a lock while holding one, and the holder can never let go"
                : "its promise is still pending, and no timer, request or listener is left that could settle it";
        return "the await at " + await.site().location() + (function.isEmpty() ? "" : " in `" + function + "`")
                + Words.in(GlobalScope.of(await.realm()).agent()) + " can never resume: " + cause + ". The code after `"
                + await.site().text() + "` never ran.";
    }

    private String fix(Await await) {
        return lockRequests.containsKey(await.promise())
                ? "A lock cannot be taken twice. Release it before asking again, and take several locks in the same order everywhere."
                : "Call resolve or reject on every path, errors included. If the promise waits for an event, listen before the event can fire, or first check whether it already has.";
    }
}
