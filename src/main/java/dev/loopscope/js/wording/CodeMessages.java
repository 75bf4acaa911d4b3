package dev.loopscope.js.wording;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.GetAsyncIteratorNode;
import com.oracle.truffle.js.nodes.access.GetIteratorUnaryNode;
import com.oracle.truffle.js.nodes.access.GlobalPropertyNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.access.JSTargetableNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.access.PrivateBrandCheckNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.access.RequireObjectCoercibleNode;
import com.oracle.truffle.js.nodes.access.WithVarWrapperNode;
import com.oracle.truffle.js.nodes.access.WritePropertyNode;
import com.oracle.truffle.js.nodes.arguments.AccessIndexedArgumentNode;
import com.oracle.truffle.js.nodes.binary.InNode;
import com.oracle.truffle.js.nodes.binary.JSLogicalNode;
import com.oracle.truffle.js.nodes.control.AbstractBlockNode;
import com.oracle.truffle.js.nodes.control.SuspendNode;
import com.oracle.truffle.js.nodes.function.ClassDefinitionNode;
import com.oracle.truffle.js.nodes.function.JSFunctionCallNode;
import com.oracle.truffle.js.nodes.function.JSNewNode;
import com.oracle.truffle.js.nodes.function.SpreadArgumentNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryPlusNode;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.internals.Internals;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** V8's messages that quote the failing code, or that depend on what it was doing. Null where none applies. */
final class CodeMessages {
    private static final String NOT_DEFINED = " is not defined";
    private static final String NO_ITERATOR = " is not iterable (cannot read property Symbol(Symbol.iterator))";
    private static final Pattern PRIVATE_FAULT =
            Pattern.compile("Cannot (read|write) private member|Receiver must be an instance");

    private final String message;
    private final Culprit culprit;

    private CodeMessages(String message, Culprit culprit) {
        this.message = message;
        this.culprit = culprit;
    }

    static @Nullable String of(String message, Culprit culprit) {
        JavaScriptNode node = culprit.node();
        CodeMessages messages = new CodeMessages(message, culprit);
        String exact = node == null ? null : messages.at(node);
        return exact != null || !culprit.inScript() ? exact : messages.inStatement();
    }

    /** The engine does not say which node these come from. */
    private @Nullable String inStatement() {
        if (message.startsWith("Cannot convert a BigInt value to a number")
                && culprit.find(JSUnaryPlusNode.class) == null) {
            return "Cannot mix BigInt and other types, use explicit conversions";
        } else if (message.endsWith(" is not iterable")) {
            return typeOfShownValue() + NO_ITERATOR;
        } else if (message.equals("not a constructor")) {
            return "Class extends value " + heritage() + " is not a constructor or null";
        } else if (!message.endsWith(" is not an Object")) {
            return null;
        }
        InNode test = culprit.find(InNode.class);
        if (test == null) {
            return culprit.find(GetIteratorUnaryNode.class) == null
                    ? null
                    : "Result of the Symbol.iterator method is not an object";
        }
        Object key = culprit.valueOf(test.getLeft());
        return "Cannot use 'in' operator to search for '" + (key == null ? "" : ValueText.plain(key)) + "' in "
                + without(" is not an Object");
    }

    /** What a class extends: its value if that can be read again, or else its code. */
    private String heritage() {
        ClassDefinitionNode definition = culprit.find(ClassDefinitionNode.class);
        JavaScriptNode parent = definition != null && Internals.isSet(Internals.HERITAGE, definition)
                ? (JavaScriptNode) Internals.read(Internals.HERITAGE, definition)
                : null;
        Object value = culprit.valueOf(parent);
        ExpressionText code = ExpressionText.of(Culprit.sectionOf(parent));
        return value != null ? ValueText.plain(value) : code != null ? code.text() : "undefined";
    }

    private @Nullable String at(JavaScriptNode node) {
        if (message.endsWith(NOT_DEFINED)) {
            boolean undeclared = node instanceof GlobalPropertyNode
                    || node instanceof PropertyNode
                    || node instanceof WritePropertyNode
                    || node instanceof WithVarWrapperNode;
            return undeclared ? message : "Cannot access '" + without(NOT_DEFINED) + "' before initialization";
        } else if (node instanceof GetIteratorUnaryNode || node instanceof GetAsyncIteratorNode) {
            return iteration(node);
        } else if (node instanceof JSFunctionCallNode || node instanceof JSNewNode) {
            return call(node);
        } else if (node instanceof JSTargetableNode access
                && PRIVATE_FAULT.matcher(message).lookingAt()) {
            return privateMember(access);
        }
        boolean onNullish =
                message.startsWith("Cannot read property ") || message.startsWith("Cannot convert undefined");
        return onNullish && Culprit.sectionOf(node) == null ? destructuring(node) : null;
    }

    /** A method that has lost its {@code this} fails on the missing object, not on the private name. */
    private @Nullable String privateMember(JSTargetableNode access) {
        PrivateBrandCheckNode method = access.getTarget() instanceof PrivateBrandCheckNode check ? check : null;
        Object owner = culprit.valueOf((method == null ? access : method).getTarget());
        String name = method == null ? message.replaceFirst(".*?(#\\S+).*", "$1") : classOf(method);
        if (owner == null || !new JsValue(owner).isNullish()) {
            return method == null ? null : "Receiver must be an instance of class " + name;
        }
        return message.startsWith("Cannot write")
                ? "Cannot set properties of " + ValueText.plain(owner) + " (setting '" + name + "')"
                : "Cannot read properties of " + ValueText.plain(owner) + " (reading '" + name + "')";
    }

    /** The check's second operand reads the class that declares the private method. */
    private String classOf(PrivateBrandCheckNode check) {
        Node brand = NodeUtil.findNodeChildren(check).get(1);
        Object type = culprit.valueOf(NodeUtil.findFirstNodeInstance(brand, JSReadFrameSlotNode.class));
        String name = type == null ? "" : new JsValue(type).functionName();
        return name.isEmpty() ? "anonymous" : name;
    }

    private @Nullable String call(JavaScriptNode call) {
        String fault = call instanceof JSNewNode ? " is not a constructor" : " is not a function";
        ExpressionText code = message.endsWith(fault) ? ExpressionText.of(Culprit.sectionOf(call)) : null;
        return code == null || code.callee() == null ? null : code.callee() + fault;
    }

    private @Nullable String iteration(JavaScriptNode node) {
        boolean nullish = message.startsWith("Cannot read property 'Symbol(Symbol.iterator)'");
        if (!nullish && !message.endsWith(" is not iterable")) {
            return null;
        }
        Node operand = NodeUtil.findNodeChildren(node).stream()
                .filter(JavaScriptNode.class::isInstance)
                .findFirst()
                .orElse(null);
        JSWriteFrameSlotNode pattern =
                operand instanceof JSWriteFrameSlotNode write && write.getSourceSection() == null ? write : null;
        ExpressionText code = pattern != null ? sourceOf(pattern) : ExpressionText.of(Culprit.sectionOf(operand));
        String fault = node instanceof GetAsyncIteratorNode ? " is not async iterable" : " is not iterable";
        if (node.getParent() instanceof SpreadArgumentNode) {
            return nullish && code != null
                    ? code.text() + " is not iterable (cannot read property " + shownValue() + ")"
                    : "Spread syntax requires ...iterable[Symbol.iterator] to be a function";
        } else if (pattern != null && pattern.getRhs() instanceof SuspendNode) {
            return "(intermediate value)" + fault;
        } else if (code != null
                && code.callee() != null
                && !(pattern != null && code.callee().contains("."))) {
            String called = node instanceof GetAsyncIteratorNode ? code.text() : code.callee();
            return called + " is not a function or its return value" + fault;
        }
        return code == null || (pattern != null && !code.isSimple())
                ? typeOfShownValue() + NO_ITERATOR
                : code.text() + fault;
    }

    /** The engine keeps the value in a temporary, which the first statement of the pattern's block writes. */
    private @Nullable String destructuring(JavaScriptNode node) {
        if (node instanceof RequireObjectCoercibleNode.RequireObjectCoercibleWrapperNode check) {
            return cannotDestructure("", ExpressionText.of(Culprit.sectionOf(check.getOperand())));
        }
        if (!(node instanceof JSTargetableNode read)
                || !(read.getTarget() instanceof JSReadFrameSlotNode temporary)
                || node.getParent() instanceof JSLogicalNode) {
            return null;
        }
        for (Node at = node; at != null; at = at.getParent()) {
            if (at instanceof AbstractBlockNode block
                    && block.getStatements()[0] instanceof JSWriteFrameSlotNode write
                    && write.getIdentifier().equals(temporary.getIdentifier())) {
                String key =
                        node instanceof PropertyNode property ? "property '" + property.getPropertyKey() + "' of " : "";
                return write.getRhs() instanceof PropertyNode outer && Culprit.sectionOf(outer) == null
                        ? null
                        : cannotDestructure(key, sourceOf(write));
            }
        }
        return null;
    }

    /** A parameter has no expression, and neither has the variable of a loop, which V8 calls ".for". */
    private static @Nullable ExpressionText sourceOf(JSWriteFrameSlotNode write) {
        if (write.getRhs() instanceof JSReadFrameSlotNode read && !(read.getIdentifier() instanceof TruffleString)) {
            return read.getSourceSection() == null ? new ExpressionText(".for", null, true) : null;
        }
        return write.getRhs() instanceof AccessIndexedArgumentNode
                ? null
                : ExpressionText.of(Culprit.sectionOf(write.getRhs()));
    }

    private String cannotDestructure(String key, @Nullable ExpressionText code) {
        return "Cannot destructure " + key + "'" + (code == null ? typeOfShownValue() : code.text()) + "' as it is "
                + shownValue() + ".";
    }

    /** The value as the engine's own message shows it. */
    private String shownValue() {
        return message.endsWith(" is not iterable")
                ? without(" is not iterable")
                : message.substring(message.lastIndexOf(' ') + 1);
    }

    private String typeOfShownValue() {
        String shown = shownValue();
        if (shown.matches("-?\\d[\\d.e+-]*|NaN|-?Infinity")) {
            return "number " + shown;
        }
        return switch (shown) {
            case "undefined" -> shown;
            case "null" -> "object null";
            case "true", "false" -> "boolean " + shown;
            default -> "object";
        };
    }

    private String without(String ending) {
        return message.substring(0, message.length() - ending.length());
    }
}
