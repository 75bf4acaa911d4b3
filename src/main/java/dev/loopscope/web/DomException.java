package dev.loopscope.web;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.clone.Serialized;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** <a href="https://webidl.spec.whatwg.org/#idl-DOMException">DOMException</a>. */
@Touches(Touch.NOTHING)
public class DomException extends HostObject implements Thrown.ErrorLike, Serialized.Copyable {
    /** Each name that has a legacy code, with that code's constant, at the code's index. */
    private static final List<String> LEGACY = List.of(
            "",
            "IndexSizeError INDEX_SIZE_ERR",
            "- DOMSTRING_SIZE_ERR",
            "HierarchyRequestError HIERARCHY_REQUEST_ERR",
            "WrongDocumentError WRONG_DOCUMENT_ERR",
            "InvalidCharacterError INVALID_CHARACTER_ERR",
            "- NO_DATA_ALLOWED_ERR",
            "NoModificationAllowedError NO_MODIFICATION_ALLOWED_ERR",
            "NotFoundError NOT_FOUND_ERR",
            "NotSupportedError NOT_SUPPORTED_ERR",
            "InUseAttributeError INUSE_ATTRIBUTE_ERR",
            "InvalidStateError INVALID_STATE_ERR",
            "SyntaxError SYNTAX_ERR",
            "InvalidModificationError INVALID_MODIFICATION_ERR",
            "NamespaceError NAMESPACE_ERR",
            "InvalidAccessError INVALID_ACCESS_ERR",
            "- VALIDATION_ERR",
            "TypeMismatchError TYPE_MISMATCH_ERR",
            "SecurityError SECURITY_ERR",
            "NetworkError NETWORK_ERR",
            "AbortError ABORT_ERR",
            "URLMismatchError URL_MISMATCH_ERR",
            "QuotaExceededError QUOTA_EXCEEDED_ERR",
            "TimeoutError TIMEOUT_ERR",
            "InvalidNodeTypeError INVALID_NODE_TYPE_ERR",
            "DataCloneError DATA_CLONE_ERR");

    public static final HostClass<DomException> CLASS =
            HostClass.of("DOMException", DomException.class, null, members -> {
                members.extendsError()
                        .constructor(0, DomException::construct)
                        .getter("code", DomException::code)
                        .getter("name", DomException::name)
                        .getter("message", DomException::message);
                for (int code = 1; code < LEGACY.size(); code++) {
                    members.constant(LEGACY.get(code).substring(LEGACY.get(code).indexOf(' ') + 1), code);
                }
            });

    private final String name;
    private final String message;

    private final boolean madeByScript;

    public DomException(String name, String message) {
        this(name, message, false);
    }

    DomException(String name, String message, boolean madeByScript) {
        this.madeByScript = madeByScript;
        this.name = name;
        this.message = message;
    }

    /** For host code to throw. */
    public static RuntimeException of(String name, String message) {
        return JsError.throwing(new DomException(name, message));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String message() {
        return message;
    }

    @Override
    public Supplier<HostObject> snapshot() {
        return () -> new DomException(name, message, true);
    }

    /** Chromium gives one only to those that it makes itself. */
    @Override
    public boolean hasStack() {
        return !madeByScript || !Quirk.SCRIPTS_EXCEPTIONS_LACK_A_STACK.applies();
    }

    private static DomException construct(Call call) {
        String message = call.text(0, "");
        if (call.arg(1).isObject() && Quirk.EXCEPTIONS_TAKE_OPTIONS.applies()) {

            JsValue name = call.arg(1).get("name");
            DomException made = new DomException(name.toText(), message, true);
            if (call.arg(1).has("cause")) {
                made.toJs().defineHidden("cause", call.arg(1).get("cause"));
            }
            return made;
        }
        return new DomException(call.text(1, "Error"), message, true);
    }

    private int code() {
        return IntStream.range(1, LEGACY.size())
                .filter(code -> !name.equals("-") && LEGACY.get(code).startsWith(name + " "))
                .findFirst()
                .orElse(0);
    }
}
