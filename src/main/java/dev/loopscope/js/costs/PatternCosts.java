package dev.loopscope.js.costs;

import com.oracle.truffle.api.strings.TruffleString;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.patterns.Backtracker;
import dev.loopscope.js.patterns.Subject;
import java.util.HashSet;
import java.util.Set;

/** Charges one realm for compiling patterns and for searching with them. */
final class PatternCosts {
    /** Node's V8 interprets a pattern's first search, unless the text is longer or the search is global. */
    private static final int LONGEST_INTERPRETED = 1_000;

    /** V8's cache forgets old patterns too. */
    private static final int MOST_REMEMBERED = 4_096;

    /** Of the steps that are really run here, as many take the time of one step of the budget. */
    private static final int STEPS_IN_A_BUDGET_STEP = 8;

    /** The engine's own backtracking is slower, and cannot be stopped, so it is paid for before it starts. */
    private static final int BUDGET_STEPS_IN_THE_ENGINE = 4;

    private final PricedRealm realm;
    private final Meter meter;
    private final Backtracker backtracker;
    private final Set<String> compiled = new HashSet<>();
    private String running = "";

    PatternCosts(PricedRealm realm) {
        this.realm = realm;
        this.meter = realm.meter();
        this.backtracker = new Backtracker(
                !meter.chargesAsNode(),
                effort -> meter.chargeIn(running, Cost.PATTERN_STEP, 0, effort / STEPS_IN_A_BUDGET_STEP));
    }

    /** Returns true if the search is sure to fail, and would take the engine long to find that out. */
    boolean charge(PatternMeter pattern, TruffleString text, int from) {
        Use use = new Use(realm, pattern.literal, text);
        TextPrices.flatten(use, text);
        use.charge(Cost.PATTERN_SEARCH);
        boolean first = compile(pattern, use);
        Subject subject = TextPrices.subjectOf(text);
        boolean interpreted = first && !pattern.global && subject.length() <= LONGEST_INTERPRETED;
        Cost step = interpreted ? Cost.FIRST_PATTERN_STEP : Cost.PATTERN_STEP;
        Site site = meter.site();
        boolean counted = false;
        boolean paid = false;
        try {
            running = pattern.literal;
            int end = backtracker.search(pattern.program(), subject, from);
            counted = !backtracker.gaveUp();
            boolean fails = pay(pattern, step, subject, end);
            use.charge(Cost.PATTERN_SCAN, backtracker.passedOver());
            paid = true;
            return fails;
        } finally {
            if (backtracker.wasExcessive()) {
                double ps = meter.onDevice(step) * backtracker.steps();
                realm.report(new SlowMatch(running, subject.length(), backtracker.steps(), ps, !counted, !paid, site));
            }
        }
    }

    private boolean pay(PatternMeter pattern, Cost step, Subject subject, int end) {
        if (!backtracker.wasExcessive()) {
            meter.chargeIn(running, step, backtracker.steps(), backtracker.steps() / 64);
            return false;
        }
        boolean fails = pattern.reallyBacktracks
                && end < 0
                && !backtracker.gaveUp()
                && pattern.program().decides(subject);
        long budgetSteps = pattern.reallyBacktracks && !fails ? backtracker.steps() * BUDGET_STEPS_IN_THE_ENGINE : 0;
        meter.chargeIn(running, step, backtracker.steps(), budgetSteps);
        // The search may have outlasted the run.
        meter.chargePs(0);
        return fails;
    }

    /** Returns true if this is the pattern's first search. */
    private boolean compile(PatternMeter pattern, Use use) {
        if (compiled.size() > MOST_REMEMBERED) {
            compiled.clear();
        }
        boolean first = compiled.add(pattern.literal);
        if (first && !pattern.program().isPlainText()) {
            Use compiling = new Use(realm, "new RegExp", use.self);
            compiling.charge(Cost.PATTERN_COMPILE);
            compiling.charge(Cost.PATTERN_CHARACTER, pattern.length);
        }
        return first;
    }
}
