package dev.loopscope.js.meter;

import com.oracle.truffle.api.dsl.GeneratedBy;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;
import java.util.Arrays;
import java.util.List;

/**
 * What each class of GraalJS's syntax tree may do by itself, apart from its children and from any function that it
 * calls, which answer for themselves.
 *
 * <p>This is an allow-list by exact class. A class that is not named here is {@link #UNKNOWN}, and code that has one is
 * run in full. Nothing that writes to an object, steps an iterator or resumes a generator belongs here.
 */
enum NodeKind {
    /** Given numbers and booleans, it gives a number or a boolean, and cannot throw or call anything. */
    OPERATOR("""
            JSAddNode JSAddConstantLeftNumberNode JSAddConstantRightNumberNode JSAddSubNumericUnitNode JSSubtractNode
            JSMultiplyNode JSDivideNode JSModuloNode JSExponentiateNode JSUnaryMinusNode JSUnaryPlusNode
            JSBitwiseAndNode JSBitwiseAndConstantNode JSBitwiseOrNode JSBitwiseOrConstantNode JSBitwiseXorNode
            JSBitwiseXorConstantNode JSComplementNode JSLeftShiftNode JSLeftShiftConstantNode JSRightShiftNode
            JSRightShiftConstantNode JSUnsignedRightShiftNode JSUnsignedRightShiftConstantNode
            JSLessThanNode JSLessOrEqualNode JSGreaterThanNode JSGreaterOrEqualNode JSEqualNode JSIdenticalNode
            IsIdenticalBooleanNode IsIdenticalIntegerNode IsIdenticalStringNode IsIdenticalUndefinedNode IsNullNode
            JSIsNullOrUndefinedNode JSTypeofIdenticalNode JSNotNode JSToBooleanUnaryNode
            JSToInt32Node$JSToInt32UnaryNode JSToUInt32Node$JSToUInt32WrapperNode JSToNumberNode$JSToNumberUnaryNode
            JSToNumericNode$JSToNumericWrapperNode"""),

    CONSTANT("""
            JSConstantNode$JSConstantBigIntNode JSConstantNode$JSConstantBooleanNode JSConstantNode$JSConstantDoubleNode
            JSConstantNode$JSConstantIntegerNode JSConstantNode$JSConstantNullNode JSConstantNode$JSConstantStringNode
            JSConstantNode$JSConstantSafeIntegerNode JSConstantNode$JSConstantUndefinedNode"""),

    /** It runs each of its children once, in order, and at most starts or ends the life of a block's variables. */
    SEQUENCE("""
            VoidBlockNode ExprBlockNode DualNode DiscardResultNode EmptyNode BlockScopeNode$VirtualBlockScopeNode
            ClearFrameSlotNode ClearFrameSlotRangeNode ClearFrameSlotsNode StatementMeter StatementTracer SiteMarker
            SumProbe ParsingProbe ComparisonProbe BranchMeter"""),

    /** It chooses which of its children run, or returns. */
    BRANCH("""
            IfNode JSAndNode JSOrNode JSNullishCoalescingNode NotUndefinedOrNode SwitchNode BreakNode
            DirectBreakTargetNode ReturnTargetNode ReturnTargetNode$FrameReturnTargetNode ReturnNode$ConstantReturnNode
            ReturnNode$FrameReturnNode ReturnNode$ReturnValueInExceptionNode ReturnNode$TerminalPositionReturnNode"""),

    /** It writes a local variable. */
    ASSIGNMENT("""
            JSWriteCurrentFrameSlotNode JSWriteScopeFrameSlotNode LocalVarPrefixIncNode LocalVarPostfixIncNode"""),

    /** It reads, calls, throws, loops or makes something new, and changes nothing that was there before. */
    HARMLESS("""
            JSReadCurrentFrameSlotNode JSReadScopeFrameSlotNode TemporalDeadZoneCheckNode ReadImportBindingNode
            GlobalPropertyNode GlobalObjectNode GlobalScopeNode GlobalScopeTDZCheckNode GlobalScopeVarWrapperNode
            PropertyNode ReadElementNode PrivateFieldGetNode PrivateBrandCheckNode PrivateFieldInNode InNode
            InstanceofNode SuperPropertyReferenceNode GetPrototypeNode$1GetPrototypeOfNode JSTargetableWrapperNode
            OptionalChainNode OptionalChainNode$OptionalTargetableNode OptionalChainNode$ShortCircuitNode
            OptionalChainNode$ShortCircuitTargetableNode IsJSClassNode TypeOfNode VoidNode
            AccessThisNode AccessLexicalThisNode AccessDerivedConstructorThisNode JSPrepareThisNode AccessFunctionNode
            AccessLevelFunctionNode AccessFrameArgumentNode AccessIndexedArgumentNode AccessRestArgumentsNode
            AccessArgumentsArrayDirectlyNode ArgumentsObjectNode JSGuardDisconnectedArgumentRead
            JSToObjectNode$JSToObjectWrapperNode JSToPropertyKeyNode$JSToPropertyKeyWrapperNode
            JSToStringNode$JSToStringWrapperNode RequireObjectCoercibleNode$RequireObjectCoercibleWrapperNode
            ObjectLiteralNode ObjectLiteralNode$MakeMethodNode LiteralMarker OperandMeter PricedRead
            RestObjectNode RestObjectWithExcludedNode
            ArrayLiteralNode$ConstantArrayLiteralNode ArrayLiteralNode$ConstantEmptyArrayLiteralNode
            ArrayLiteralNode$ConstantEmptyArrayWithCapLiteralNode ArrayLiteralNode$DefaultArrayLiteralNode
            ArrayLiteralNode$DefaultArrayLiteralOneElementNode ArrayLiteralNode$DefaultObjectArrayWithEmptyLiteralNode
            RegExpLiteralNode JSFunctionExpressionNode$AutonomousFunctionExpressionNode
            JSFunctionExpressionNode$ClosureFunctionExpressionNode
            JSFunctionExpressionNode$LexicalThisAutonomousFunctionExpressionNode
            JSFunctionExpressionNode$LexicalThisClosureFunctionExpressionNode
            JSFunctionCallNode$Call0Node JSFunctionCallNode$Call1Node JSFunctionCallNode$CallNNode
            JSFunctionCallNode$Invoke0Node JSFunctionCallNode$Invoke1Node JSFunctionCallNode$InvokeNNode
            JSFunctionCallNode$ExecuteCallNode CallApplyArgumentsNode JSNewNode ConstructorResultNode
            WhileNode WhileNode$WhileDoRepeatingNode WhileNode$DoWhileRepeatingNode LabelNode ContinueNode
            ContinueTargetNode ThrowNode RuntimeErrorNode TryCatchNode TryFinallyNode DebuggerNode
            BlockScopeNode$FrameBlockScopeNode GeneratorWrapperNode GeneratorIfNode GeneratorVoidBlockNode
            GeneratorExprBlockNode FunctionMeter CallTracer WaivedCall Disguise
            ModuleBodyNode ModuleYieldNode ModuleInitializeEnvironmentNode"""),

    /** It makes a promise or waits for one, which queues a job now or later. */
    ASYNC("AsyncFunctionBodyNode AwaitNode QuickAwait"),

    UNKNOWN("");

    private static final ClassValue<NodeKind> BY_CLASS = new ClassValue<>() {
        @Override
        protected NodeKind computeValue(Class<?> type) {
            String name = nameOf(type);
            return Arrays.stream(values())
                    .filter(kind -> kind.names().contains(name))
                    .findAny()
                    .orElse(UNKNOWN);
        }
    };

    private final String names;

    NodeKind(String names) {
        this.names = names;
    }

    static NodeKind of(JavaScriptNode node) {
        // A call may hold a copy of a built-in that has no meter, which only a harmless one is left without.
        return node instanceof JSBuiltinNode.Inlined ? HARMLESS : BY_CLASS.get(node.getClass());
    }

    /** Without its package. Truffle generates a subclass of most nodes, which goes by the name of what was written. */
    static String nameOf(Class<?> type) {
        return type.isAnnotationPresent(GeneratedBy.class)
                ? nameOf(type.getSuperclass())
                : type.getName().substring(type.getPackageName().length() + 1);
    }

    List<String> names() {
        return names.isEmpty() ? List.of() : List.of(names.replace('\n', ' ').split(" ", -1));
    }
}
