package dev.loopscope.browser.page.dom.xpath;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-xpathresult">XPathResult</a>. Its nodes are in document order, whatever its type. */
@Touches(Touch.PAGE)
final class XPathResult extends HostObject {
    /** In the order of their numbers. */
    private enum Type {
        ANY,
        NUMBER,
        STRING,
        BOOLEAN,
        UNORDERED_NODE_ITERATOR,
        ORDERED_NODE_ITERATOR,
        UNORDERED_NODE_SNAPSHOT,
        ORDERED_NODE_SNAPSHOT,
        ANY_UNORDERED_NODE,
        FIRST_ORDERED_NODE;

        String kind() {
            return switch (this) {
                case ANY, NUMBER -> "a number";
                case STRING -> "a string";
                case BOOLEAN -> "a boolean";
                case UNORDERED_NODE_ITERATOR, ORDERED_NODE_ITERATOR -> ITERATOR;
                case UNORDERED_NODE_SNAPSHOT, ORDERED_NODE_SNAPSHOT -> SNAPSHOT;
                case ANY_UNORDERED_NODE, FIRST_ORDERED_NODE -> SINGLE;
            };
        }
    }

    private static final String ITERATOR = "an iterator";
    private static final String SNAPSHOT = "a snapshot";
    private static final String SINGLE = "a single node";
    private static final List<Type> TYPES = List.of(Type.values());

    static final HostClass<XPathResult> CLASS = HostClass.of("XPathResult", XPathResult.class, null, members -> {
        members.getter("resultType", result -> TYPES.indexOf(result.type))
                .with(reader("numberValue", Type.NUMBER.kind(), result -> result.value))
                .with(reader("stringValue", Type.STRING.kind(), result -> result.value))
                .with(reader("booleanValue", Type.BOOLEAN.kind(), result -> result.value))
                .with(reader("singleNodeValue", SINGLE, result -> result.nodeAt(0)))
                .with(reader("snapshotLength", SNAPSHOT, result -> result.nodes.size()))
                .getter("invalidIteratorState", XPathResult::isOutdated)
                .method("iterateNext", 0, XPathResult::iterateNext)
                .query("snapshotItem", 1, (result, call) -> result.as(SNAPSHOT, call.failure(""))
                        .nodeAt(call.arg(0).toUint32()));
        TYPES.forEach(type -> members.constant(type + "_TYPE", TYPES.indexOf(type)));
    });

    private final Document document;
    private final long changesThen;
    private final Type type;
    private final Object value;
    private final List<Node> nodes;
    private int iterated;

    XPathResult(Call call, Document document, Object given, int wanted) {
        this.document = document;
        changesThen = document.changeCount();
        type = wanted > 0 && wanted < TYPES.size() ? TYPES.get(wanted) : naturalType(given);
        value = switch (type) {
            case NUMBER -> Conversions.number(given);
            case STRING -> Conversions.text(given);
            case BOOLEAN -> Conversions.truth(given);
            default -> {
                if (!(given instanceof NodeSet)) {
                    throw call.typeError(
                            "The result is not a node set, and therefore cannot be converted to the desired type.");
                }
                yield given;
            }
        };
        nodes = value instanceof NodeSet set ? set.inOrder() : List.of();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static Type naturalType(Object value) {
        if (value instanceof NodeSet) {
            return Type.UNORDERED_NODE_ITERATOR;
        }
        return value instanceof Double ? Type.NUMBER : value instanceof String ? Type.STRING : Type.BOOLEAN;
    }

    private static Consumer<Members<XPathResult>> reader(
            String name, String kind, Function<XPathResult, @Nullable Object> read) {
        String failure = "Failed to read the '" + name + "' property from 'XPathResult': ";
        return members -> members.getter(name, result -> read.apply(result.as(kind, failure)));
    }

    private XPathResult as(String kind, String failure) {
        if (!type.kind().equals(kind)) {
            throw JsError.typeError(failure + "The result type is not " + kind + ".");
        }
        return this;
    }

    private boolean isOutdated() {
        return type.kind().equals(ITERATOR) && document.changeCount() != changesThen;
    }

    private @Nullable Node iterateNext(Call call) {
        if (as(ITERATOR, call.failure("")).isOutdated()) {
            throw DomException.of(
                    "InvalidStateError", call.failure("The document has mutated since the result was returned."));
        }
        return iterated < nodes.size() ? nodes.get(iterated++) : null;
    }

    private @Nullable Node nodeAt(long index) {
        return index < nodes.size() ? nodes.get((int) index) : null;
    }
}
