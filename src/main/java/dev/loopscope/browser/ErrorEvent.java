package dev.loopscope.browser;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.result.Location;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.events.Event;
import dev.loopscope.web.events.EventTarget;
import java.util.List;
import java.util.Objects;

/** <a href="https://html.spec.whatwg.org/#errorevent">ErrorEvent</a>. */
public final class ErrorEvent extends Event {
    public static final HostClass<ErrorEvent> CLASS =
            HostClass.of("ErrorEvent", ErrorEvent.class, Event.CLASS, members -> members.constructor(1, ErrorEvent::new)
                    .getter("message", event -> event.message)
                    .getter("filename", event -> event.place.file())
                    .getter("lineno", event -> event.place.line())
                    .getter("colno", event -> event.place.column())
                    .getter("error", event -> event.error));

    private final String message;
    private final Location place;
    private final JsValue error;

    /** @param error null, as a JavaScript value, when the exception belongs to another agent */
    public ErrorEvent(Thrown thrown, JsValue error) {
        super("error", Flag.CANCELABLE);
        this.message = "Uncaught " + thrown.summary();
        this.place = Objects.requireNonNullElse(thrown.location(), new Location("", 0, 0));
        this.error = error;
    }

    /** A problem that the browser found, for which nothing was thrown. */
    public ErrorEvent(String message) {
        super("error", Flag.CANCELABLE);
        this.message = message;
        this.place = new Location("", 0, 0);
        this.error = JsValue.NULL;
    }

    private ErrorEvent(Call call) {
        super(call);
        JsValue init = call.arg(1);
        int column = init.get("colno").toInt32();
        error = init.get("error");
        place = new Location(textOf(init.get("filename")), init.get("lineno").toInt32(), column);
        message = textOf(init.get("message"));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** A global's {@code onerror} takes five arguments, and cancels by returning true. */
    @Override
    protected List<Object> handlerArguments(EventTarget owner) {
        return isGlobalError(owner)
                ? List.of(message, place.file(), place.line(), place.column(), error)
                : super.handlerArguments(owner);
    }

    @Override
    protected void handlerReturned(EventTarget owner, JsValue result) {
        cancelIf(result.isBoolean() && result.toBoolean() == isGlobalError(owner));
    }

    private boolean isGlobalError(EventTarget owner) {
        return owner instanceof GlobalScope && type().equals("error");
    }

    private static String textOf(JsValue value) {
        return value.isUndefined() ? "" : value.toText();
    }
}
