package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Meter;
import java.util.Locale;

/** One call of a built-in, as its {@link Price} sees it. Nothing here runs a getter or a trap, so script cannot tell. */
final class Use {
    /** About what a step of the budget takes in real time. */
    private static final long PS_FOR_EACH_STEP = 50_000;

    /** More elements than a worker's heap can hold. Refusing at once spares the sandbox a kill. */
    private static final long MAX_ELEMENTS = 1L << 27;

    private static final Object[] NO_ARGUMENTS = {};

    final PricedRealm realm;
    final Meter meter;
    final Object self;
    Object result = Undefined.instance;

    /** What the charge before the call wants the one after it to know. */
    long noted;

    long allocationsAtStart;

    private final String name;
    private final Object[] arguments;
    private final int first;
    private long stepsAtStart;

    /** @param first where the script's own arguments start */
    Use(PricedRealm realm, String name, Object self, Object[] arguments, int first) {
        this.realm = realm;
        this.meter = realm.meter();
        this.name = name;
        this.self = self;
        this.arguments = arguments;
        this.first = first;
    }

    /** For an operator, whose operand stands as the receiver. */
    Use(PricedRealm realm, String name, Object operand) {
        this(realm, name, operand, NO_ARGUMENTS, 0);
    }

    static void charge(Meter meter, String name, Cost cost) {
        meter.chargeIn(name, cost, 1, cost.ps() / PS_FOR_EACH_STEP);
    }

    int count() {
        return arguments.length - first;
    }

    Object arg(int index) {
        return index < count() ? arguments[first + index] : Undefined.instance;
    }

    boolean has(int index) {
        return arg(index) != Undefined.instance;
    }

    /** A relative index into something of that length, as {@code slice} takes one. */
    long index(int argument, long length, long otherwise) {
        // Whether a whole number comes as an Integer or a Double depends on earlier runs.
        if (!JSRuntime.isNumber(arg(argument))) {
            return otherwise;
        }
        long given = Sizes.whole(arg(argument));
        return given < 0 ? Math.max(0, length + given) : Math.min(given, length);
    }

    void charge(Cost cost) {
        charge(meter, name, cost);
    }

    void charge(Cost cost, long count) {
        meter.chargeIn(name, cost, count, Math.max(count / 8, (long) ((double) cost.ps() * count / PS_FOR_EACH_STEP)));
    }

    /** For memory that is moved or searched in blocks, which takes next to no real time either. */
    void chargeInBulk(Cost cost, long count) {
        meter.chargeIn(name, cost, count, count / 256);
    }

    /** As {@link #charge(Cost, long)}, for elements that must all fit in memory. */
    void chargeToBuild(Cost cost, long elements) {
        if (elements > MAX_ELEMENTS) {
            throw tooLarge(name, elements);
        }
        charge(cost, elements);
    }

    void start() {
        stepsAtStart = meter.allSteps();
        allocationsAtStart = meter.heap().allocations();
    }

    /** How often it called its callback, of at most that many times. The least of callbacks takes two steps. */
    long callbacks(long most) {
        return Math.min(most, (meter.allSteps() - stepsAtStart + 1) / 2);
    }

    @TruffleBoundary
    private static Halt tooLarge(String name, long elements) {
        return new Halt(
                Halt.Reason.LIMIT,
                String.format(
                        Locale.ROOT,
                        "%s on %,d elements needs more memory than a run has. Use a smaller size.",
                        name,
                        elements));
    }
}
