package dev.loopscope.browser.page.dom.xpath;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.DocumentFragment;
import dev.loopscope.browser.page.dom.DocumentType;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import org.jspecify.annotations.Nullable;

/** The <a href="https://dom.spec.whatwg.org/#xpath">XPath interfaces</a>. An instance is an XPathExpression. */
@Touches(Touch.PAGE)
public final class XPath extends HostObject {
    private static final HostClass<XPath> CLASS = HostClass.of(
            "XPathExpression",
            XPath.class,
            null,
            members -> members.method(
                    "evaluate", 1, (path, call) -> path.evaluate(call, call.peer(0, Node.CLASS), call.arg(1))));

    private final Expression expression;

    private XPath(Call call, JsValue resolver) {
        expression = XPathParser.parse(call, prefix -> resolve(resolver, prefix));
    }

    public static void declare(Members<Window> members) {
        members.exposes(CLASS, Evaluator.CLASS, XPathResult.CLASS);
    }

    /** What a document and an XPathEvaluator both have. */
    public static <T extends HostObject> void declareEvaluator(Members<T> members) {
        members.method("createExpression", 1, (self, call) -> new XPath(call, call.arg(1)))
                .query("createNSResolver", 1, (self, call) -> call.peer(0, Node.CLASS))
                .method("evaluate", 2, (self, call) -> {
                    Node node = call.peer(1, Node.CLASS);
                    return new XPath(call, call.arg(2)).evaluate(call, node, call.arg(3));
                });
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static @Nullable String resolve(JsValue resolver, String prefix) {
        if (!resolver.isObject()) {
            return null;
        }
        JsValue namespace = resolver.isCallable()
                ? resolver.call(JsValue.UNDEFINED, prefix)
                : resolver.invoke("lookupNamespaceURI", prefix);
        return namespace.isNullish() ? null : namespace.toText();
    }

    private XPathResult evaluate(Call call, Node node, JsValue type) {
        if (node instanceof DocumentFragment || node instanceof DocumentType) {
            throw DomException.of(
                    "NotSupportedError",
                    call.failure(
                            "The node provided is '" + node.nodeName() + "', which is not a valid context node type."));
        }
        int wanted = type.toInt32();
        try {
            return new XPathResult(
                    call, node.document(), expression.evaluate(new Expression.Context(node, 1, 1)), wanted);
        } catch (NodeSet.Mismatch mismatch) {
            throw DomException.of(
                    "SyntaxError", call.failure("Type conversion failed while evaluating the expression."));
        }
    }

    @Touches(Touch.PAGE)
    private static final class Evaluator extends HostObject {
        static final HostClass<Evaluator> CLASS = HostClass.of(
                "XPathEvaluator", Evaluator.class, null, members -> members.constructor(0, call -> new Evaluator())
                        .with(XPath::declareEvaluator));

        @Override
        public HostClass<?> hostClass() {
            return CLASS;
        }
    }
}
