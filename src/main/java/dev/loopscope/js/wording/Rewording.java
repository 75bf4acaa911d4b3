package dev.loopscope.js.wording;

import com.oracle.js.parser.ParserException;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.JSTargetableNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.function.JSFunctionCallNode;
import com.oracle.truffle.js.nodes.function.JSNewNode;
import com.oracle.truffle.js.runtime.JSErrorType;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSErrorObject;
import com.oracle.truffle.js.runtime.objects.JSNonProxyObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import dev.loopscope.js.EngineError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Stacks;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each error that the engine makes V8's message, before script can see it, and tells the host of it.
 *
 * <p>GraalJS has no hook for this. But an exception has to leave a statement, reach the host or reject a promise
 * before any code holds it, and each of those calls this.
 */
public final class Rewording {
    private static final String CIRCULAR = "Converting circular structure to JSON";

    private static final HiddenKey SEEN = new HiddenKey("reworded");

    private Rewording() {}

    /** For the reason of a rejection, which a built-in may have caught and made an object of. */
    public static void apply(Realm realm, @Nullable Object reason) {
        if (reason instanceof JSErrorObject error
                && error.getException() instanceof JSException exception
                && JSObjectUtil.getHiddenProperty(error, SEEN) == null) {
            JSObjectUtil.putHiddenProperty(error, SEEN, true);
            Culprit culprit = new Culprit(exception, null, null);
            if (!culprit.isErrorConstructor()) {
                apply(realm, exception, culprit);
            }
        }
    }

    public static void apply(Realm realm, JSException exception, @Nullable Node catcher, @Nullable VirtualFrame frame) {
        // Errors that script makes have their object from the start.
        if (exception.getErrorObjectLazy() == null) {
            apply(realm, exception, new Culprit(exception, catcher, frame));
        }
    }

    private static void apply(Realm realm, JSException exception, Culprit culprit) {
        realm.meter().chargeError();
        JSObject error = (JSObject) exception.getErrorObject();
        JSObjectUtil.putHiddenProperty(error, SEEN, true);
        String original = Objects.requireNonNullElse(exception.getRawMessage(), "");
        String message = reword(original, exception, culprit);
        if (!message.equals(original)) {
            new JsValue(error).defineHidden("message", message);
        }
        if (culprit.inScript()) {
            Stacks.setPlace(error, placeOf(realm, culprit));
        }
        if (exception.getCause() instanceof ParserException syntax && failedAtUsing(syntax)) {
            realm.host().lacks("`using` in text given to eval or Function");
        }
        JSErrorType type = exception.getErrorType();
        if ((type == JSErrorType.TypeError || type == JSErrorType.ReferenceError)
                && (culprit.inScript() || !culprit.builtin().isEmpty())) {
            realm.host().noticed(mistake(message, culprit, new JsValue(error), Stacks.locate(realm, error)));
        }
    }

    /** A posted file's {@code using} declarations are rewritten before the engine sees them. */
    private static boolean failedAtUsing(ParserException syntax) {
        if (syntax.getSource() == null || syntax.getPosition() < 0) {
            return false;
        }
        String code = syntax.getSource().getContent();
        String before =
                code.substring(0, Math.min(syntax.getPosition(), code.length())).stripTrailing();
        String name = syntax.getSource().getName();
        return before.endsWith("using") && (name.startsWith("<") || name.startsWith("eval at"));
    }

    private static String reword(String message, JSException exception, Culprit culprit) {
        String special;
        if (exception.getCause() instanceof ParserException syntax) {
            String raw = syntax.getRawMessage();
            special = Objects.requireNonNullElseGet(
                    SyntaxMessages.of(raw, syntax), () -> MessageRules.apply(raw, culprit));
        } else if (exception.getErrorType() == JSErrorType.AggregateError && message.isEmpty()) {
            special = "All promises were rejected";
        } else if (culprit.builtin().equals("JSON.parse") && exception.getErrorType() == JSErrorType.SyntaxError) {
            special = JsonFault.in(JSRuntime.toJavaString(culprit.argument(0)));
        } else if (message.equals("setPrototype failed") && culprit.argument(0) instanceof JSNonProxyObject object) {
            special = JSObject.isExtensible(object)
                    ? "Cyclic __proto__ value"
                    : ValueText.plain(object) + " is not extensible";
        } else if (message.equals(CIRCULAR)) {
            special = CIRCULAR + JsonCycle.in(new JsValue(culprit.argument(0)));
        } else {
            special = CodeMessages.of(message, culprit);
        }
        return special != null ? special : MessageRules.apply(message, culprit);
    }

    /** V8 points at the name of a property, not at the start of the expression that leads to it. */
    private static @Nullable Location placeOf(Realm realm, Culprit culprit) {
        JavaScriptNode node = culprit.node();
        Node named = node instanceof JSFunctionCallNode.InvokeNode invoke ? invoke.getFunctionTargetNode() : node;
        SourceSection section = Culprit.sectionOf(named);
        if (section == null) {
            return Site.locationOf(realm.meter().site());
        }
        int offset = named instanceof PropertyNode property
                ? section.getCharEndIndex()
                        - property.getPropertyKey().toString().length()
                : section.getCharIndex();
        return realm.scripts().locate(section.getSource(), Math.max(section.getCharIndex(), offset));
    }

    private static EngineError mistake(String message, Culprit culprit, JsValue error, @Nullable Location location) {
        if (message.endsWith(" is not defined")) {
            return new EngineError(
                    EngineError.Kind.UNDEFINED_NAME, message.substring(0, message.indexOf(' ')), null, error, location);
        }
        JavaScriptNode node = culprit.node();
        JavaScriptNode member = null;
        if (node instanceof JSFunctionCallNode.InvokeNode invoke) {
            member = invoke.getFunctionTargetNode();
        } else if (node instanceof JSNewNode construct) {
            member = construct.getTarget();
        } else if (node instanceof JSTargetableNode access && message.contains(" properties of ")) {
            member = access.getTarget();
        }
        if (!(member instanceof PropertyNode property)) {
            // As in "f is not a function".
            String misused = member == null ? message.split(" is not a ", 2)[0] : member.expressionToString();
            return new EngineError(
                    EngineError.Kind.OTHER, Objects.requireNonNullElse(misused, ""), null, error, location);
        }
        Object owner = culprit.valueOf(property.getTarget());
        return new EngineError(
                EngineError.Kind.BAD_MEMBER,
                property.getPropertyKey().toString(),
                owner == null ? null : new JsValue(owner),
                error,
                location);
    }
}
