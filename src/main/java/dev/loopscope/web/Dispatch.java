package dev.loopscope.web;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The DOM standard's <a href="https://dom.spec.whatwg.org/#concept-event-dispatch">dispatch</a>. */
public final class Dispatch {
    /** What {@code window.event} gives. */
    private static final class Current {
        @Nullable
        Event event;
    }

    private static final RealmLocal<Current> CURRENT = new RealmLocal<>(realm -> new Current());

    /** A script that takes longer is named in a long animation frame's entry. */
    public static final long SLOW_PS = 5 * Time.MS;

    /** A listener of a trusted event has just taken more than {@link #SLOW_PS}, with its microtasks. */
    public record SlowListener(EventTarget owner, Event event, JsValue function, long startPs) {}

    private Dispatch() {}

    /** The event whose listener is running. */
    public static @Nullable Event currentEvent(Realm realm) {
        return realm.get(CURRENT).event;
    }

    static boolean run(EventTarget target, Event event) {
        return run(target, target, event);
    }

    static boolean run(EventTarget target, EventTarget shown, Event event) {
        target.scope().meter().charge(Cost.EVENT_DISPATCH);
        List<EventTarget> path = new ArrayList<>();
        List<EventTarget> targets = new ArrayList<>();
        EventTarget seen = shown;
        EventTarget.Activation activation = null;
        EventTarget related = event.relatedTarget();
        event.target = target;
        for (EventTarget next = target; next != null; next = next.parentFor(event)) {
            // A move within a shadow tree is nothing to those outside it.
            if (related != null && related != target && next.retarget(related) == next.retarget(seen)) {
                break;
            }
            path.add(next);
            seen = next.retarget(seen);
            targets.add(seen);
            if (activation == null && event.isActivation() && (next == seen || event.bubbles())) {
                activation = next.activationFor(event);
            }
        }
        event.dispatching = true;
        event.path = path;
        for (int i = path.size() - 1; i >= 0; i--) {
            event.target = targets.get(i);
            showRelated(event, related, path.get(i));
            event.phase = i == 0 || path.get(i) == event.target ? Event.AT_TARGET : Event.CAPTURING;
            path.get(i).invoke(event, true);
        }
        for (int i = 0; i < path.size(); i++) {
            event.target = targets.get(i);
            showRelated(event, related, path.get(i));
            event.phase = i == 0 || path.get(i) == event.target ? Event.AT_TARGET : Event.BUBBLING;
            if (event.bubbles() || event.phase == Event.AT_TARGET) {
                path.get(i).invoke(event, false);
            }
        }
        target.scope().meter().charge(Cost.DOM_VISIT, path.size());
        event.target = seen.isInShadow() ? null : seen;
        if (related != null && event.target == null) {
            event.setRelatedTarget(null);
        }
        event.phase = Event.NONE;
        event.currentTarget = null;
        event.path = List.of();
        event.dispatching = false;
        event.stopped = false;
        event.stoppedImmediately = false;
        if (activation != null && event.isCancelled()) {
            activation.undo();
        } else if (activation != null) {
            activation.perform();
        }
        return !event.isCancelled();
    }

    private static void showRelated(Event event, @Nullable EventTarget related, EventTarget viewer) {
        if (related != null) {
            event.setRelatedTarget(viewer.retarget(related));
        }
    }

    static void call(EventTarget owner, Listener listener, Event event) {
        GlobalScope scope = owner.scope();
        Meter meter = scope.meter();
        Job job = scope.agent().currentJob();
        // A task that came from outside, as input does, is shown at the first listener that it reaches.
        if (job != null && job.location() == null) {
            job.at(listener.site);
        }
        Site caller = meter.site();
        Realm realm = meter.hasSeveralRealms() ? listener.function().realmOr(scope.realm()) : scope.realm();
        if (realm != scope.realm() && !scope.mayCall(listener.function())) {
            return;
        }
        Current current = realm.get(CURRENT);
        Event outer = current.event;
        current.event = owner.isInShadow() ? outer : event;
        event.inPassiveListener = listener.passive;
        meter.charge(Cost.LISTENER_CALL);
        meter.setSite(listener.site != null ? listener.site : caller);
        long startPs = meter.now();
        scope.listenerPolicy().run(scope, () -> {
            event.unreturnedListeners++;
            scope.listenerPolicy().returned(scope, listener.call(owner, event));
            event.unreturnedListeners--;
        });
        if (meter.now() - startPs > SLOW_PS && event.trusted && outer == null) {
            scope.recorder().emit(new SlowListener(owner, event, listener.function(), startPs));
        }
        meter.setSite(caller);
        event.inPassiveListener = false;
        current.event = outer;
    }
}
