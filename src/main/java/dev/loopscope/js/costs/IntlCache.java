package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.strings.TruffleString;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Effect;

/** What V8 and ICU have loaded, and the one object of each kind that V8 keeps for the {@code toLocale} methods. */
final class IntlCache {
    enum Kind {
        COLLATOR(Cost.COLLATOR),
        NUMBER(Cost.NUMBER_FORMAT),
        DATE(Cost.DATE_FORMAT),
        TIME(Cost.DATE_FORMAT),
        DATE_AND_TIME(Cost.DATE_FORMAT),
        OTHER(Cost.INTL_OBJECT);

        private final Cost cost;

        Kind(Cost cost) {
            this.cost = cost;
        }
    }

    /** For each kind, the locale of the object that is kept. */
    private final Object[] kept = new Object[Kind.values().length];

    private boolean started;
    private boolean hasNumbers;
    private boolean hasDates;

    @TruffleBoundary
    void make(Use use, Kind kind) {
        boolean numbers = kind.cost == Cost.NUMBER_FORMAT;
        boolean dates = kind.cost == Cost.DATE_FORMAT;
        if (!started) {
            load(use, Cost.INTL_START);
        }
        if ((numbers && !hasNumbers) || (dates && !hasDates)) {
            load(use, Cost.INTL_FORMAT_START);
        }
        started = true;
        hasNumbers |= numbers;
        hasDates |= dates;
        use.charge(kind.cost);
    }

    /**
     * For a method whose locales are that argument, and whose options follow. V8 makes a new object unless there are no
     * options and the locale is the last one's, written as a string or left out.
     *
     * @return true if it used the one that it had
     */
    @TruffleBoundary
    boolean reuse(Use use, Kind kind, int argument) {
        Object locale = use.arg(argument);
        boolean keeps = !use.has(argument + 1) && (!use.has(argument) || locale instanceof TruffleString);
        if (keeps && locale.equals(kept[kind.ordinal()])) {
            return true;
        }
        if (keeps) {
            kept[kind.ordinal()] = locale;
            use.meter.note(Effect.CHANGES);
        }
        make(use, kind);
        return false;
    }

    /** The next call costs less, so this turn of a loop is no pattern for the others. Loading is no built-in's fault. */
    private static void load(Use use, Cost cost) {
        use.meter.note(Effect.CHANGES);
        use.meter.chargeStep(cost);
    }
}
