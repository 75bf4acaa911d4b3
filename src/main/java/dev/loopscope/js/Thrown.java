package dev.loopscope.js;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSError;
import com.oracle.truffle.js.runtime.builtins.JSErrorObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A JavaScript exception that Java caught.
 *
 * @param location where the error was made or, for other values, thrown
 */
public record Thrown(JsValue value, @Nullable Location location) {
    private static final OrdinaryObjects.Slot<Boolean> PARSE_ERROR = new OrdinaryObjects.Slot<>(Boolean.class);

    /** Runs the code, and returns what it threw or else null. A {@link Halt} is never caught. */
    public static @Nullable Thrown by(Runnable code) {
        Realm realm = Realm.current();
        realm.thrower = null;
        Meter meter = realm.meter();
        Site caller = meter.site();
        try {
            code.run();
            return null;
        } catch (GraalJSException exception) {
            if (exception instanceof JSException made) {
                Realm.current().engine.reword(Realm.current(), made, null, null);
            }
            Thrown thrown = of(new JsValue(exception.getErrorObject()), meter.site());
            meter.setSite(caller);
            return thrown;
        }
    }

    /** As script's {@code try} with {@code finally}, which a {@link Halt} skips. */
    public static <T> T withCleanUp(Supplier<T> code, Runnable cleanUp) {
        T result;
        try {
            result = code.get();
        } catch (GraalJSException exception) {
            Meter meter = Realm.current().meter();
            Site thrownAt = meter.site();
            cleanUp.run();
            meter.setSite(thrownAt);
            throw exception;
        }
        cleanUp.run();
        return result;
    }

    /** A value that stands for an exception, such as a rejection's reason, seen at that site. */
    public static Thrown of(JsValue value, @Nullable Site seenAt) {
        Location made = value.raw instanceof JSErrorObject error ? Stacks.locate(Realm.current(), error) : null;
        return new Thrown(value, made != null ? made : Site.locationOf(seenAt));
    }

    static void markAsParseError(JSObject error) {
        PARSE_ERROR.put(new JsValue(error), true);
    }

    /** True if a script did not parse. False for any other SyntaxError, such as that of {@code JSON.parse}. */
    public boolean isParseError() {
        return PARSE_ERROR.find(value) != null;
    }

    /** "TypeError: x is not a function". It runs no script. */
    public String summary() {
        if (!(value.raw instanceof JSObject error) || !(value.isError() || value.peer(ErrorLike.class) != null)) {
            return value.toString();
        }
        ErrorLike peer = value.peer(ErrorLike.class);
        String name = peer != null ? peer.name() : plainText(error, JSError.NAME);
        String message = peer != null ? peer.message() : plainText(error, JSError.MESSAGE);
        return summary(name, message);
    }

    /** The summary and the frames of posted code, by its source maps; null for a value that is no error. It runs no script. */
    public @Nullable String stack() {
        return value.raw instanceof JSErrorObject error
                ? summary() + Stacks.originalLines(Realm.current(), error)
                : null;
    }

    static String summary(String name, String message) {
        return name.isEmpty() || message.isEmpty() ? name + message : name + ": " + message;
    }

    private static String plainText(JSObject error, TruffleString key) {
        return JSRuntime.getDataProperty(error, key) instanceof TruffleString text ? text.toJavaStringUncached() : "";
    }

    /** A host object that reads as an error, as a DOMException does. */
    public interface ErrorLike {
        String name();

        String message();

        boolean hasStack();
    }
}
