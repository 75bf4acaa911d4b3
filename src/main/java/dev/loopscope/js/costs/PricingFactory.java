package dev.loopscope.js.costs;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.ArrayLiteralNode;
import com.oracle.truffle.js.nodes.access.GetIteratorUnaryNode;
import com.oracle.truffle.js.nodes.access.IteratorToArrayNode;
import com.oracle.truffle.js.nodes.access.ObjectLiteralNode;
import com.oracle.truffle.js.nodes.access.ReadElementNode;
import com.oracle.truffle.js.nodes.access.WriteElementNode;
import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.JSContext;
import dev.loopscope.js.costs.OperandMeter.Operator;
import dev.loopscope.js.meter.MeteredRealm;
import dev.loopscope.js.meter.MeteringFactory;
import java.util.ArrayList;
import java.util.Iterator;

/** Adds meters for the operators whose work depends on their operands: spread, rest, computed keys, and all those of BigInt. */
public class PricingFactory extends MeteringFactory {
    @Override
    public JavaScriptNode createConstant(Object value) {
        return super.createConstant(value instanceof BigInt number ? MeteredInteger.metered(number) : value);
    }

    @Override
    public ObjectLiteralNode.ObjectLiteralMemberNode createSpreadObjectMember(boolean isStatic, JavaScriptNode value) {
        return super.createSpreadObjectMember(isStatic, new OperandMeter(value, Operator.ADD_PROPERTIES));
    }

    @Override
    @SuppressWarnings("NonApiType") // GraalJS declares it so.
    public JavaScriptNode createObjectLiteral(
            JSContext context, ArrayList<ObjectLiteralNode.ObjectLiteralMemberNode> members) {
        if (!members.isEmpty() && firstChild(members.get(0)) instanceof OperandMeter spread) {
            spread.setOperator(Operator.CLONE_OBJECT);
        }
        return super.createObjectLiteral(context, members);
    }

    @Override
    public JavaScriptNode createRestObject(JSContext context, JavaScriptNode source, JavaScriptNode excluded) {
        return super.createRestObject(context, new OperandMeter(source, Operator.ADD_PROPERTIES), excluded);
    }

    @Override
    public JavaScriptNode createSpreadArray(JSContext context, GetIteratorUnaryNode iterator) {
        return super.createSpreadArray(context, metered(iterator, Operator.ADD_ELEMENTS));
    }

    @Override
    public JavaScriptNode createArrayLiteralWithSpread(JSContext context, JavaScriptNode[] elements) {
        if (elements[0] instanceof ArrayLiteralNode.SpreadArrayNode first
                && firstChild(firstChild(first)) instanceof OperandMeter spread) {
            spread.setOperator(elements.length == 1 ? Operator.CLONE_ARRAY : Operator.EXTEND_ARRAY);
        }
        return super.createArrayLiteralWithSpread(context, elements);
    }

    @Override
    public JavaScriptNode createSpreadArgument(JSContext context, GetIteratorUnaryNode iterator) {
        return super.createSpreadArgument(context, metered(iterator, Operator.PASS_ARGUMENTS));
    }

    @Override
    public IteratorToArrayNode createIteratorToArray(JSContext context, JavaScriptNode iterator) {
        return super.createIteratorToArray(context, new OperandMeter(iterator, Operator.TAKE_REST));
    }

    @Override
    protected ReadElementNode newElementRead(JSContext context, JavaScriptNode target, JavaScriptNode key) {
        return new PricedRead(target, key, context, MeteredRealm.current(null).meter());
    }

    @Override
    public WriteElementNode createWriteElementNode(
            JavaScriptNode target, JavaScriptNode key, JavaScriptNode value, JSContext context, boolean strict) {
        return new PricedWrite(
                target, key, value, context, strict, MeteredRealm.current(null).meter());
    }

    private GetIteratorUnaryNode metered(GetIteratorUnaryNode iterator, Operator operator) {
        return createGetIterator(new OperandMeter((JavaScriptNode) firstChild(iterator), operator));
    }

    /** The node itself if it has none. */
    private static Node firstChild(Node node) {
        Iterator<Node> children = node.getChildren().iterator();
        return children.hasNext() ? children.next() : node;
    }
}
