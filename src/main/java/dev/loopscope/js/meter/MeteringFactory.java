package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.RepeatingNode;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JSFrameSlot;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.nodes.function.FunctionBodyNode;
import com.oracle.truffle.js.nodes.function.FunctionRootNode;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.objects.ScriptOrModule;
import dev.loopscope.js.repairs.RepairingFactory;
import org.jspecify.annotations.Nullable;

/**
 * Puts the meter into the syntax tree as GraalJS builds it.
 *
 * <p>This costs a fraction of Truffle's instrumentation, both to set up and to run. Each tree belongs to one realm,
 * since no source is cached, so its nodes hold their meter directly.
 */
public class MeteringFactory extends RepairingFactory {
    /** The translator makes a loop straight after its repeating part, which does not give its condition back. */
    private @Nullable JavaScriptNode lastTest;

    @Override
    public FunctionRootNode createFunctionRootNode(
            AbstractBodyNode body,
            FrameDescriptor frame,
            JSFunctionData function,
            SourceSection section,
            ScriptOrModule script,
            TruffleString internalName) {
        return super.createFunctionRootNode(
                metered(body, section, function.getName()), frame, function, section, script, internalName);
    }

    @Override
    public FunctionRootNode createModuleRootNode(
            AbstractBodyNode link,
            AbstractBodyNode evaluate,
            FrameDescriptor frame,
            JSFunctionData function,
            SourceSection section,
            ScriptOrModule script,
            TruffleString internalName) {
        AbstractBodyNode metered = metered(evaluate, section, Strings.EMPTY_STRING);
        return super.createModuleRootNode(
                link == evaluate ? metered : link, metered, frame, function, section, script, internalName);
    }

    @Override
    public JavaScriptNode createAsyncFunctionBody(
            JSContext context,
            JavaScriptNode body,
            JSWriteFrameSlotNode writeContext,
            JSReadFrameSlotNode readContext,
            JSWriteFrameSlotNode writeResult,
            SourceSection section,
            TruffleString name,
            ScriptOrModule script) {
        return super.createAsyncFunctionBody(
                context,
                meteredBody(body, section, name),
                writeContext,
                readContext,
                writeResult,
                section,
                name,
                script);
    }

    @Override
    public JavaScriptNode createGeneratorBody(
            JSContext context,
            JavaScriptNode body,
            JSWriteFrameSlotNode writeValue,
            JSReadFrameSlotNode readResult,
            SourceSection section,
            TruffleString name,
            ScriptOrModule script) {
        return super.createGeneratorBody(
                context, meteredBody(body, section, name), writeValue, readResult, section, name, script);
    }

    @Override
    public JavaScriptNode createAsyncGeneratorBody(
            JSContext context,
            JavaScriptNode body,
            JSWriteFrameSlotNode writeValue,
            JSReadFrameSlotNode readResult,
            JSWriteFrameSlotNode writeContext,
            JSReadFrameSlotNode readContext,
            SourceSection section,
            TruffleString name,
            ScriptOrModule script) {
        return super.createAsyncGeneratorBody(
                context,
                meteredBody(body, section, name),
                writeValue,
                readResult,
                writeContext,
                readContext,
                section,
                name,
                script);
    }

    @Override
    public JavaScriptNode createTopLevelAsyncModuleBody(
            JSContext context,
            JavaScriptNode body,
            JSWriteFrameSlotNode writeResult,
            JSWriteFrameSlotNode writeContext,
            SourceSection section,
            ScriptOrModule script) {
        return super.createTopLevelAsyncModuleBody(
                context, meteredBody(body, section, Strings.EMPTY_STRING), writeResult, writeContext, section, script);
    }

    @Override
    public JavaScriptNode createAwait(
            JSContext context,
            JSFrameSlot state,
            JavaScriptNode operand,
            JSReadFrameSlotNode readContext,
            JSReadFrameSlotNode readResult) {
        return new QuickAwait(
                context,
                state.getIndex(),
                operand,
                readContext,
                readResult,
                MeteredRealm.current(null).meter());
    }

    @Override
    public JavaScriptNode createAsyncIteratorNext(
            JSContext context,
            JSFrameSlot state,
            JavaScriptNode iterator,
            JSReadFrameSlotNode readContext,
            JSReadFrameSlotNode readResult) {
        return new LoopAwait(context, state.getIndex(), iterator, readContext, readResult);
    }

    @Override
    public RepeatingNode createWhileDoRepeatingNode(JavaScriptNode test, JavaScriptNode body) {
        lastTest = test;
        return super.createWhileDoRepeatingNode(test, body);
    }

    @Override
    public RepeatingNode createDoWhileRepeatingNode(JavaScriptNode test, JavaScriptNode body) {
        lastTest = test;
        return super.createDoWhileRepeatingNode(test, body);
    }

    @Override
    public RepeatingNode createForRepeatingNode(
            JavaScriptNode test,
            JavaScriptNode body,
            JavaScriptNode update,
            FrameDescriptor frame,
            JavaScriptNode isFirst,
            JavaScriptNode setNotFirst,
            JSFrameSlot scope) {
        lastTest = test;
        return super.createForRepeatingNode(test, body, update, frame, isFirst, setNotFirst, scope);
    }

    @Override
    public LoopNode createLoopNode(RepeatingNode turn) {
        Meter meter = MeteredRealm.current(null).meter();
        LoopMeter loop = new LoopMeter(new LoopTurn(turn, lastTest, meter), meter);
        lastTest = null;
        return loop;
    }

    private static AbstractBodyNode metered(AbstractBodyNode body, SourceSection section, TruffleString name) {
        return meteredBody(((FunctionBodyNode) body).getBody(), section, name);
    }

    private static AbstractBodyNode meteredBody(JavaScriptNode body, SourceSection section, TruffleString name) {
        MeteredRealm realm = MeteredRealm.current(null);
        Script script = realm.scriptOf(section.getSource());
        ScriptFunction function = ScriptFunction.of(script, section, Captions.ofFunction(name));
        boolean isScript = script != null && name.toString().equals(":program");
        FunctionMeter metered = new Instrumenter(realm.meter(), function, isScript).function(body);
        if (script == null) {
            metered.setEvaluated(section);
        }
        return CallTracer.around(WaivedCall.around(metered, realm.meter(), function), function);
    }
}
