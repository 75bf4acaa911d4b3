package dev.loopscope.js;

import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.GraalJSException.JSStackTraceElement;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSErrorType;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSError;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import dev.loopscope.js.internals.Internals;
import dev.loopscope.js.meter.Captions;
import dev.loopscope.result.Location;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code error.stack} in V8's format, with only the frames of posted code. */
public final class Stacks {
    /** Where the engine's own error arose, which is more exact than its innermost frame. */
    private static final HiddenKey PLACE = new HiddenKey("place");

    private record Frame(JSStackTraceElement element, Location place) {}

    private Stacks() {}

    public static void install(JSContext context) {
        context.setPrepareStackTraceCallback((graal, error, callSites) -> stackOf(Realm.current(), (JSObject) error));
    }

    public static void setPlace(JSObject error, @Nullable Location place) {
        if (place != null) {
            JSObjectUtil.putHiddenProperty(error, PLACE, place);
        }
    }

    /** The innermost place in posted code on an error's stack, or the place of a syntax error. */
    public static @Nullable Location locate(Realm realm, JSObject error) {
        if (JSObjectUtil.getHiddenProperty(error, PLACE) instanceof Location place) {
            return place;
        }
        return frames(realm, error).findFirst().map(Frame::place).orElse(null);
    }

    /** Each starts with a line break. It runs no script. */
    static String lines(Realm realm, JSObject error) {
        return frames(realm, error).map(frame -> "\n    at " + asRun(frame)).collect(Collectors.joining());
    }

    /** As {@link #lines}, with the places and names that source maps give. Script must not see these. */
    static String originalLines(Realm realm, JSObject error) {
        return frames(realm, error)
                .map(frame -> "\n    at " + (frame.place.generated() == null ? asRun(frame) : asWritten(frame)))
                .collect(Collectors.joining());
    }

    /** The lines that an error made now would have. */
    static String here(Realm realm) {
        return lines(realm, (JSObject) JsError.valueOf(JsError.error("")).raw);
    }

    /** The functions that are running, innermost first, each with the place that it has got to. */
    public static List<Map.Entry<String, Location>> running(Realm realm) {
        return frames(realm, (JSObject) JsError.valueOf(JsError.error("")).raw)
                .map(frame -> Map.entry(Captions.ofFunction(frame.element.getFunctionName()), frame.place.asRun()))
                .toList();
    }

    private static Object stackOf(Realm realm, JSObject error) {
        if (JSFunction.isJSFunction(
                JSObject.get(realm.graal.getErrorConstructor(JSErrorType.Error), JSError.PREPARE_STACK_TRACE_NAME))) {
            return JSError.prepareStackNoCallback(
                    realm.graal, error, frames(realm, error).map(Frame::element).toArray(JSStackTraceElement[]::new));
        }
        JsValue name = new JsValue(error).get("name");
        JsValue message = new JsValue(error).get("message");
        String head = Thrown.summary(
                name.isUndefined() ? "Error" : name.toText(), message.isUndefined() ? "" : message.toText());
        return Strings.fromJavaString(head + lines(realm, error));
    }

    private static Stream<Frame> frames(Realm realm, JSObject error) {
        GraalJSException exception = JSError.getException(error);
        JSStackTraceElement[] elements = exception == null ? new JSStackTraceElement[0] : exception.getJSStackTrace();
        return IntStream.range(0, elements.length).boxed().mapMulti((index, frames) -> {
            Location place = index == 0 && JSObjectUtil.getHiddenProperty(error, PLACE) instanceof Location exact
                    ? exact
                    : placeOf(realm, elements[index]);
            if (place != null) {
                frames.accept(new Frame(elements[index], place));
            }
        });
    }

    /** A call of a method stands at the method's name, and any other at its start. */
    private static @Nullable Location placeOf(Realm realm, JSStackTraceElement element) {
        SourceSection call = (SourceSection) Internals.read(Internals.FRAME_SECTION, element);
        CharSequence code = call.getSource().getCharacters();
        int offset = call.getCharIndex();
        if (Internals.isSet(Internals.FRAME_RECEIVER_SECTION, element)) {
            int at = ((SourceSection) Internals.read(Internals.FRAME_RECEIVER_SECTION, element)).getCharEndIndex();
            while (at < call.getCharEndIndex()
                    && (Character.isWhitespace(code.charAt(at)) || ")?".indexOf(code.charAt(at)) >= 0)) {
                at++;
            }
            offset = at < call.getCharEndIndex() && code.charAt(at) == '.' ? at + 1 : offset;
        }
        return realm.scripts().locate(call.getSource(), offset);
    }

    private static String asRun(Frame frame) {
        JSStackTraceElement element = frame.element;
        String owner = element.getThis() instanceof JSFunctionObject type
                ? new JsValue(type).functionName()
                : Objects.toString(element.getClassName(), "");
        return describe(element, owner, Captions.ofFunction(element.getFunctionName()), frame.place.asRun());
    }

    private static String asWritten(Frame frame) {
        JSStackTraceElement element = frame.element;
        Object type = element.getThis() instanceof JSOrdinaryObject object
                ? JSRuntime.getDataProperty(object, JSObject.CONSTRUCTOR)
                : element.getThis();
        String owner = type instanceof JSFunctionObject
                ? new JsValue(type).originalName()
                : Objects.toString(element.getClassName(), "");
        String function = element.getFunction() instanceof JSFunctionObject own ? new JsValue(own).originalName() : "";
        return describe(element, element.getClassName() == null ? "" : owner, function, frame.place);
    }

    private static String describe(JSStackTraceElement element, String owner, String function, Location at) {
        String place = at.file() + ":" + at.line() + ":" + at.column();
        String shown = function.isEmpty() ? "<anonymous>" : function;
        String label = element.isConstructor()
                ? "new " + shown
                : owner.isEmpty() || shown.contains(" ") ? function : owner + "." + shown;
        return (element.isAsync() ? "async " : "") + (label.isEmpty() ? place : label + " (" + place + ")");
    }
}
