package dev.loopscope.browser;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.url.Url;
import java.util.List;

/** <a href="https://html.spec.whatwg.org/#errorevent">ErrorEvent</a>. */
@Touches(Touch.NOTHING)
public final class ErrorEvent extends Event {
    public static final HostClass<ErrorEvent> CLASS =
            HostClass.of("ErrorEvent", ErrorEvent.class, Event.CLASS, members -> members.constructor(1, ErrorEvent::new)
                    .getter("message", event -> event.message)
                    .getter("filename", event -> event.place.file())
                    .getter("lineno", event -> Integer.toUnsignedLong(event.place.line()))
                    .getter("colno", event -> Integer.toUnsignedLong(event.place.column()))
                    .getter("error", event -> event.error));

    private final String message;
    private final Location place;
    private final JsValue error;

    /** @param error null, as a JavaScript value, when the exception belongs to another agent */
    public ErrorEvent(Thrown thrown, String text, JsValue error) {
        this("error", thrown, text, error, Flag.CANCELABLE);
    }

    private ErrorEvent(String type, Thrown thrown, String text, JsValue error, Flag... flags) {
        super(type, flags);
        this.message = "Uncaught " + text;
        Location at = thrown.location() == null ? null : thrown.location().asRun();
        this.place = at == null ? new Location("", 0, 0) : new Location(addressOf(at.file()), at.line(), at.column());
        this.error = error;
    }

    /** One with no place and no error: nothing was thrown, or the page may not know what. */
    public ErrorEvent(String message) {
        super("error", Flag.CANCELABLE);
        this.message = message;
        this.place = new Location("", 0, 0);
        this.error = JsValue.NULL;
    }

    private ErrorEvent(Call call) {
        super(call);
        Dictionary init = new Dictionary(call, call.arg(1), "ErrorEventInit");
        int column = init.value().get("colno").toInt32();
        error = init.value().get("error");
        place = new Location(
                init.text("filename", ""), init.value().get("lineno").toInt32(), column);
        message = init.text("message", "");
    }

    /** An event of another type, for an error that an API has caught. */
    public static ErrorEvent reporting(String type, Thrown thrown) {
        return new ErrorEvent(type, thrown, ErrorWording.ofReported(thrown), thrown.value());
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

    /** Results name a file as the scenario does, but script sees its address. An inline script's is its page's. */
    private static String addressOf(String file) {
        BrowserScope scope = BrowserScope.of(Realm.current());
        Scenario scenario = scope.world().scenario();
        boolean fetched = scenario.files().containsKey(file) || Url.parse(file) != null;
        Url url = Url.of(scenario.url()).resolve(fetched ? file : "/" + file);
        return url != null && (fetched || scenario.network().containsKey("/" + file)) ? url.href() : scope.url();
    }
}
