package dev.loopscope.differential;

import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** A program from the whole language that ends, and the settings that it runs under. Its seed decides both. */
record Specimen(long seed, Derivation derivation, Scenario scenario) {

    static final Productions GRAMMAR = new Productions();

    /** The two detailed levels turn some shortcuts off, so they come less often. */
    private static final List<TraceLevel> TRACES = List.of(
            TraceLevel.JOBS,
            TraceLevel.JOBS,
            TraceLevel.JOBS,
            TraceLevel.JOBS,
            TraceLevel.NONE,
            TraceLevel.NONE,
            TraceLevel.CALLS,
            TraceLevel.STATEMENTS);

    private static final List<Double> SLOWDOWNS = List.of(1.0, 1.0, 4.0, 1.37);

    static Specimen of(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Derivation derivation = GRAMMAR.derive("program", random);
        String script = derivation.code();
        // In a browser, top-level variables are global. In Node they belong to a function.
        boolean inNode = random.nextInt(3) == 0 || script.contains("process.");
        Scenario scenario = Scenario.builder()
                .runtime(inNode ? RuntimeKind.NODE : RuntimeKind.BROWSER)
                .module(false)
                .script(script)
                .trace(TRACES.get(random.nextInt(TRACES.size())))
                .device(new Device(SLOWDOWNS.get(random.nextInt(SLOWDOWNS.size())), 60))
                .build();
        return new Specimen(seed, derivation, scenario);
    }

    /** The shorter programs that are one step simpler, shortest first. */
    List<Specimen> simpler() {
        return derivation
                .simpler(GRAMMAR)
                .distinct()
                .map(this::with)
                .filter(simple -> simple.length() < length())
                .sorted(Comparator.comparingInt(Specimen::length))
                .toList();
    }

    /** Another program under the same settings. */
    Specimen with(Derivation other) {
        return new Specimen(
                seed, other, scenario.toBuilder().script(other.code()).build());
    }

    private int length() {
        return scenario.script().length();
    }
}
