package dev.loopscope.web;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-event">Event</a>. */
@Touches(Touch.NOTHING)
public class Event extends HostObject {
    static final int NONE = 0;
    static final int CAPTURING = 1;
    static final int AT_TARGET = 2;
    static final int BUBBLING = 3;

    public static final HostClass<Event> CLASS =
            HostClass.of("Event", Event.class, null, members -> members.constructor(1, Event::new)
                    .getter("type", Event::type)
                    .getter("target", Event::target)
                    .getter("srcElement", Event::target)
                    .getter("currentTarget", event -> event.currentTarget)
                    .getter("eventPhase", event -> event.phase)
                    .getter("bubbles", Event::bubbles)
                    .getter("cancelable", Event::isCancelable)
                    .getter("composed", Event::isComposed)
                    .getter("defaultPrevented", Event::isCancelled)
                    .where(
                            realm -> GlobalScope.of(realm).has(Quirk.IS_TRUSTED_IS_OWN),
                            own -> own.unforgeable("isTrusted", Event::isTrusted))
                    .where(
                            realm -> !GlobalScope.of(realm).has(Quirk.IS_TRUSTED_IS_OWN),
                            shared -> shared.getter("isTrusted", Event::isTrusted))
                    .getter("timeStamp", event -> event.timeStampMs)
                    .touching(Touch.ANYTHING, "timeStamp")
                    .property(
                            "returnValue",
                            event -> !event.cancelled,
                            (event, value) -> event.cancelIf(!value.toBoolean()))
                    .property(
                            "cancelBubble",
                            event -> event.stopped,
                            (event, value) -> event.stopped |= value.toBoolean())
                    .query("composedPath", 0, (event, call) -> event.visiblePath())
                    .action("preventDefault", 0, (event, call) -> event.cancelIf(true))
                    .action("stopPropagation", 0, (event, call) -> event.stopped = true)
                    .action("stopImmediatePropagation", 0, (event, call) -> event.stopImmediately())
                    .action("initEvent", 1, Event::initialize)
                    .constant("NONE", NONE)
                    .constant("CAPTURING_PHASE", CAPTURING)
                    .constant("AT_TARGET", AT_TARGET)
                    .constant("BUBBLING_PHASE", BUBBLING));

    public enum Flag {
        BUBBLES,
        CANCELABLE,
        COMPOSED
    }

    private String type;
    private boolean bubbles;
    private boolean cancelable;
    private final boolean composed;
    private boolean cancelled;
    private double timeStampMs;

    @Nullable
    EventTarget target;

    @Nullable
    EventTarget currentTarget;

    List<EventTarget> path = List.of();
    int phase = NONE;
    boolean initialized = true;
    boolean trusted;
    boolean dispatching;
    boolean stopped;
    boolean stoppedImmediately;
    boolean inPassiveListener;
    int unreturnedListeners;

    /** An event that the runtime makes. */
    public Event(String type, Flag... flags) {
        List<Flag> set = Arrays.asList(flags);
        this.type = type;
        this.bubbles = set.contains(Flag.BUBBLES);
        this.cancelable = set.contains(Flag.CANCELABLE);
        this.composed = set.contains(Flag.COMPOSED);
        this.timeStampMs = GlobalScope.current().nowMs();
    }

    /** {@code new Event(type, init)}. A subclass reads the rest of {@code call.arg(1)}. */
    protected Event(Call call) {
        this.type = call.text(0);
        JsValue init = call.options(1);
        this.bubbles = init.get("bubbles").toBoolean();
        this.cancelable = init.get("cancelable").toBoolean();
        this.composed = init.get("composed").toBoolean();
        this.timeStampMs = GlobalScope.current().nowMs();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    protected final Realm homeRealm() {
        return target == null ? super.homeRealm() : target.scope().realm();
    }

    final void setType(String type) {
        this.type = type;
    }

    public String type() {
        return type;
    }

    public @Nullable EventTarget target() {
        return target;
    }

    public boolean bubbles() {
        return bubbles;
    }

    public boolean isCancelable() {
        return cancelable;
    }

    public boolean isComposed() {
        return composed;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** Ask once it has been dispatched. */
    public boolean listenerThrew() {
        return unreturnedListeners > 0;
    }

    protected final boolean isDispatching() {
        return dispatching;
    }

    public boolean isTrusted() {
        return trusted;
    }

    /** Real input is stamped with when the user acted, not with when the page got to it. */
    public void setTimeStampMs(double ms) {
        timeStampMs = ms;
    }

    /** True for a click of the kind that follows links and ticks boxes. */
    public boolean isActivation() {
        return false;
    }

    /** As {@code document.createEvent} leaves it: it cannot be dispatched until an {@code init...} method is called. */
    public final void markUninitialized() {
        initialized = false;
    }

    /** The other target of a pointer's or the focus's move. Dispatch hides it behind a shadow root's host. */
    protected @Nullable EventTarget relatedTarget() {
        return null;
    }

    protected void setRelatedTarget(@Nullable EventTarget related) {}

    /** What an {@code on...} handler is called with. */
    protected List<Object> handlerArguments(EventTarget handlerOwner) {
        return List.of(this);
    }

    /** Acts on what an {@code on...} handler returned. */
    protected void handlerReturned(EventTarget handlerOwner, JsValue result) {
        cancelIf(result.isBoolean() && !result.toBoolean() && !type.equals("beforeunload"));
    }

    protected final void cancelIf(boolean condition) {
        cancelled |= condition && cancelable && !inPassiveListener;
    }

    /** The legacy {@code initEvent(type, bubbles, cancelable)}. Returns false during dispatch, when it does nothing. */
    protected final boolean initialize(Call call) {
        if (dispatching) {
            return false;
        }
        initialized = true;
        type = call.text(0);
        bubbles = call.arg(1).toBoolean();
        cancelable = call.arg(2).toBoolean();
        cancelled = false;
        stopped = false;
        stoppedImmediately = false;
        trusted = false;
        target = null;
        return true;
    }

    private List<EventTarget> visiblePath() {
        EventTarget viewer = currentTarget;
        return viewer == null
                ? path
                : path.stream().filter(step -> !step.isHiddenFrom(viewer)).toList();
    }

    protected final void stopImmediately() {
        stopped = true;
        stoppedImmediately = true;
    }
}
