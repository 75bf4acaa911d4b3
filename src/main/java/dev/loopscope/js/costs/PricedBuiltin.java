package dev.loopscope.js.costs;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;
import com.oracle.truffle.js.runtime.JSArguments;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.MeteredRealm;
import org.jspecify.annotations.Nullable;

/** Charges a built-in's {@link Price}, and runs it. */
public final class PricedBuiltin extends AbstractBodyNode {
    @Child
    private JSBuiltinNode builtin;

    private final String name;
    private final @Nullable Cost flat;
    private final Price.@Nullable Charge before;
    private final Price.@Nullable Charge after;
    private final int firstArgument;

    private PricedBuiltin(JSBuiltinNode builtin, String name, Price price, boolean newTarget) {
        this.builtin = builtin;
        this.name = name;
        this.flat = price.flat();
        this.before = price.before();
        this.after = price.after();
        this.firstArgument = JSArguments.RUNTIME_ARGUMENT_COUNT + (newTarget ? 1 : 0);
    }

    /** The built-in itself, if it is free. */
    public static AbstractBodyNode around(JSBuiltinNode builtin, boolean newTarget) {
        String fullName = builtin.getBuiltin().getFullName().toJavaStringUncached();
        Price price = PriceList.of(fullName);
        return price.whyFree() != null
                ? builtin
                : new PricedBuiltin(builtin, PriceList.writtenName(fullName), price, newTarget);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        PricedRealm realm = (PricedRealm) MeteredRealm.current(this);
        if (flat != null) {
            Use.charge(realm.meter(), name, flat);
        }
        if (before == null && after == null) {
            return builtin.execute(frame);
        }
        Object[] arguments = frame.getArguments();
        Use use = new Use(realm, name, JSArguments.getThisObject(arguments), arguments, firstArgument);
        if (before != null) {
            before.make(use);
        }
        use.start();
        use.result = builtin.execute(frame);
        if (after != null) {
            after.make(use);
        }
        return use.result;
    }
}
