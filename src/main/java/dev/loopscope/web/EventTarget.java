package dev.loopscope.web;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-eventtarget">EventTarget</a>, and the {@code on...} handlers. */
@Touches(Touch.LOADING)
public class EventTarget extends HostObject {
    public static final HostClass<EventTarget> CLASS = HostClass.of(
            "EventTarget", EventTarget.class, null, members -> members.constructor(0, EventTarget::construct)
                    .action("addEventListener", 2, EventTarget::addEventListener)
                    .action("removeEventListener", 2, EventTarget::removeEventListener)
                    .method("dispatchEvent", 1, EventTarget::dispatchEvent));

    /** The old names that these events go by at a target which has no listener for the new one. */
    private static final Map<String, String> PREFIXED = Map.of(
            "animationstart", "webkitAnimationStart",
            "animationiteration", "webkitAnimationIteration",
            "animationend", "webkitAnimationEnd",
            "transitionend", "webkitTransitionEnd");

    /** Script has started to listen for that type. */
    public record Listened(
            EventTarget target, String type, @Nullable Site site, Listener listener) {}

    private static final Set<String> SCROLLING = Set.of("touchstart", "touchmove", "wheel", "mousewheel");

    private final @Nullable GlobalScope scope;
    private @Nullable ListenerList listeners;

    public EventTarget(GlobalScope scope) {
        this.scope = scope;
    }

    /** For a target that overrides {@link #scope}. */
    protected EventTarget() {
        this.scope = null;
    }

    /** Declares {@code onclick} and the like, for those event types. */
    public static <T extends EventTarget> Consumer<Members<T>> handlers(String... types) {
        return members -> {
            for (String type : types) {
                members.property(
                                "on" + type,
                                target -> target.handler(type),
                                (target, value) -> target.setHandler(type, value.isObject() ? () -> value : null))
                        .touching(Touch.LOADING, "on" + type);
            }
        };
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    public GlobalScope scope() {
        return Objects.requireNonNull(scope);
    }

    @Override
    protected final Realm homeRealm() {
        return scope().realm();
    }

    /** Takes off every listener and handler, as {@code document.open} does. */
    public final void eraseListeners() {
        if (listeners != null) {
            listeners.all().forEach(this::remove);
        }
    }

    /** Dispatches an event that the runtime made. Returns false if a listener cancelled it. */
    public final boolean fire(Event event) {
        event.trusted = true;
        return Dispatch.run(this, event);
    }

    /** Fires an event here that names another target, as a window's load event names its document. */
    public final void fireAs(EventTarget shown, Event event) {
        event.trusted = true;
        Dispatch.run(this, shown, event);
    }

    /** Dispatches an event as script would, as {@code element.click()} does. */
    public final boolean fireUntrusted(Event event) {
        event.trusted = false;
        return Dispatch.run(this, event);
    }

    public final boolean hasListeners(String type) {
        return listeners != null && listeners.count(type) > 0;
    }

    /** True if it has one that is not passive, and so may cancel. */
    public final boolean hasActiveListeners(String type) {
        return listeners != null
                && Stream.of(listeners.snapshot(type))
                        .anyMatch(listener -> listener.type.equals(type) && !listener.passive);
    }

    public final List<JsValue> listenersOf(String type) {
        return listeners == null
                ? List.of()
                : Stream.of(listeners.snapshot(type))
                        .filter(listener -> listener.type.equals(type))
                        .map(Listener::function)
                        .toList();
    }

    /** Sets the {@code on...} handler, which keeps its place among the listeners. Null removes it. */
    public final void setHandler(String type, @Nullable Supplier<JsValue> callback) {
        // An attribute of the body can give the window a load listener.
        scope().touched(Touch.LOADING);
        Listener fresh = handlerSlot(type);
        Listener slot = find(fresh);
        if (callback == null && slot == null) {
            listenersChanged(type, true);
        } else if (callback == null) {
            remove(slot);
        } else if (slot != null) {
            slot.handler = callback;
        } else {
            fresh.handler = callback;
            add(fresh);
        }
    }

    /** The next target on an event's way up. */
    protected @Nullable EventTarget parentFor(Event event) {
        return null;
    }

    /** What listeners here see as the target: the host, where a shadow root hides the real one. */
    protected EventTarget retarget(EventTarget target) {
        return target;
    }

    /** True if a closed shadow root keeps this out of the path that listeners there see. */
    protected boolean isHiddenFrom(EventTarget viewer) {
        return false;
    }

    protected boolean isInShadow() {
        return false;
    }

    /** What a click on this does by default; null if nothing. It is asked before any listener runs. */
    protected @Nullable Activation activationFor(Event event) {
        return null;
    }

    /** Called after a listener or handler of that type was added or removed. */
    protected void listenersChanged(String type, boolean byHandler) {}

    /** True where listeners that could hold up scrolling are passive by default. */
    protected boolean isTopLevel() {
        return false;
    }

    /** True if its capturing listeners go first when it is the target. DEPARTURE: Chromium does so only for nodes, and Node never. */
    protected boolean capturesAtTarget() {
        return false;
    }

    /** The default action of a click. */
    public interface Activation {
        void perform();

        /** The click was cancelled: undo what was done ahead of the listeners. */
        default void undo() {}
    }

    /** Runs the listeners of one phase. Those added meanwhile wait for the next event. */
    final void invoke(Event event, boolean capture) {
        boolean inOnePass = event.phase == Event.AT_TARGET && !capturesAtTarget();
        if (event.stopped || listeners == null || (inOnePass && capture)) {
            return;
        }
        event.currentTarget = this;
        String type = event.type();
        if (event.isTrusted() && !hasListeners(type)) {
            event.setType(PREFIXED.getOrDefault(type, type));
        }
        for (Listener listener : listeners.snapshot(event.type())) {
            boolean isDue = listener.type.equals(event.type()) && (inOnePass || listener.capture == capture);
            if (isDue && !listener.removed && !event.stoppedImmediately) {
                if (listener.once) {
                    remove(listener);
                }
                Dispatch.call(this, listener, event);
            }
        }
        event.setType(type);
    }

    /** The {@code on...} handler, or null as a JavaScript value. */
    public final JsValue handler(String type) {
        Listener slot = find(handlerSlot(type));
        return slot == null ? JsValue.NULL : slot.function();
    }

    /** A handler's name is all in lower case, even where its event's is not. */
    private static Listener handlerSlot(String name) {
        return Listener.handlerSlot(
                name.startsWith("webkit") ? PREFIXED.getOrDefault(name.substring("webkit".length()), name) : name);
    }

    private static EventTarget construct(Call call) {
        return new EventTarget(GlobalScope.of(call.realm()));
    }

    private void addEventListener(Call call) {
        Listener listener = listenerIn(call);
        JsValue options = call.arg(2).isObject() ? call.arg(2) : JsValue.UNDEFINED;
        listener.once = options.get("once").toBoolean();
        JsValue passive = options.get("passive");
        listener.passive =
                passive.isUndefined() ? SCROLLING.contains(listener.type) && isTopLevel() : passive.toBoolean();
        JsValue signalOption = options.get("signal");
        AbortSignal signal = signalOption.peer(AbortSignal.class);
        if (signal == null && !signalOption.isUndefined()) {
            throw call.typeError(
                    "Failed to read the 'signal' property from 'AddEventListenerOptions': Failed to convert value to 'AbortSignal'.");
        }
        if (call.arg(1).isNullish() || (signal != null && signal.isAborted()) || find(listener) != null) {
            return;
        }
        add(listener);
        if (signal != null) {
            signal.whenAborted(() -> remove(listener));
        }
    }

    private void removeEventListener(Call call) {
        remove(find(listenerIn(call)));
    }

    private boolean dispatchEvent(Call call) {
        Event event = call.peer(0, Event.CLASS);
        if (!event.initialized) {
            throw DomException.of("InvalidStateError", call.failure("The event provided is uninitialized."));
        }
        if (event.dispatching) {
            throw DomException.of("InvalidStateError", call.failure("The event is already being dispatched."));
        }
        return fireUntrusted(event);
    }

    private static Listener listenerIn(Call call) {
        JsValue options = call.arg(2);
        return new Listener(
                call.text(0), call.options(1), (options.isObject() ? options.get("capture") : options).toBoolean());
    }

    private void add(Listener listener) {
        listener.site = scope().meter().site();
        listeners = listeners == null ? new ListenerList() : listeners;
        listeners.add(listener);
        scope().listenerPolicy().added(this, listener.type, listeners.count(listener.type));
        scope().recorder().emit(new Listened(this, listener.type, listener.site, listener));
        listenersChanged(listener.type, listener.handler != null);
    }

    private void remove(@Nullable Listener listener) {
        if (listeners != null && listener != null && !listener.removed) {
            listener.removed = true;
            listeners.remove(listener);
            listenersChanged(listener.type, listener.handler != null);
        }
    }

    private @Nullable Listener find(Listener like) {
        if (listeners == null) {
            return null;
        }
        // The real engines go through the listeners of that type.
        scope().meter().chargeIn(null, Cost.SLOT_REWRITTEN, listeners.count(like.type), 0);
        return listeners.find(like);
    }
}
