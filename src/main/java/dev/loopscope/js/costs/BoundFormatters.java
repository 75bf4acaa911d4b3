package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSContext.BuiltinFunctionKey;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.intl.JSCollatorObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import dev.loopscope.js.internals.Internals;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.MeteredRealm;
import java.lang.invoke.MethodHandle;
import org.graalvm.shadowed.com.ibm.icu.text.RuleBasedCollator;

/** Meters {@code compare} and {@code format}, which their getters make and which are no named built-ins. */
public final class BoundFormatters {
    /** ICU takes this many times as long to compare with {@code numeric} as without. */
    private static final int NUMERIC_FACTOR = 3;

    private BoundFormatters() {}

    public static void install(JSContext context) {
        meter(
                context,
                BuiltinFunctionKey.CollatorCompare,
                Internals.COLLATOR_COMPARE,
                "compare",
                use -> use.charge(Cost.TEXT_COLLATED, isNumeric(use.self) ? NUMERIC_FACTOR : 1));
        meter(
                context,
                BuiltinFunctionKey.NumberFormatFormat,
                Internals.NUMBER_FORMAT,
                "format",
                use -> use.charge(Cost.NUMBER_FORMATTED));
        meter(
                context,
                BuiltinFunctionKey.DateTimeFormatFormat,
                Internals.DATE_FORMAT,
                "format",
                use -> use.charge(Cost.DATE_FORMATTED));
    }

    private static void meter(
            JSContext context, BuiltinFunctionKey key, MethodHandle maker, String name, Price.Charge charge) {
        JSFunctionData plain = make(maker, context);
        RootNode root = new JavaScriptRootNode(context.getLanguage(), null, null) {
            @Override
            public Object execute(VirtualFrame frame) {
                return call((PricedRealm) MeteredRealm.current(this), frame.getArguments());
            }

            @TruffleBoundary
            private Object call(PricedRealm realm, Object[] arguments) {
                Use use = new Use(realm, name, JSArguments.getFunctionObject(arguments));
                // As a callback it takes the steps that any other does.
                realm.meter().chargeIn(name, Cost.QUICK_BUILTIN, 0, 1);
                charge.make(use);
                return plain.getCallTarget().call(arguments);
            }
        };
        context.getOrCreateBuiltinFunctionData(
                key,
                unused -> JSFunctionData.createCallOnly(
                        context, root.getCallTarget(), plain.getLength(), plain.getName()));
    }

    private static boolean isNumeric(Object compare) {
        return JSObjectUtil.getHiddenProperty((JSObject) compare, Internals.BOUND_COLLATOR_KEY)
                        instanceof JSCollatorObject owner
                && Internals.read(Internals.COLLATOR, owner.getInternalState()) instanceof RuleBasedCollator collator
                && collator.getNumericCollation();
    }

    private static JSFunctionData make(MethodHandle maker, JSContext context) {
        try {
            return (JSFunctionData) maker.invokeExact(context);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
