package dev.loopscope.js;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.Assumption;
import dev.loopscope.js.engine.GraalEngine;
import dev.loopscope.js.internals.Internals;
import dev.loopscope.rig.Cases;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import dev.loopscope.simulation.Simulator;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedAssumptionsTest {
    private enum Kind {
        /** It chooses between paths that script can tell apart, so it is watched or else broken from the start. */
        DECIDES,
        /** It guards a cache of what a look-up would find anyway. */
        GUARDS_A_CACHE,
        /** It is about Truffle's threads, options and tools, which script cannot reach. */
        OUT_OF_REACH
    }

    /** By the class or the field that owns the assumption. Nodes that only keep a reference to one need no entry. */
    private static final Map<String, Kind> OWNERS = Map.ofEntries(
            entry("JSContext", Kind.DECIDES),
            entry("JavaScriptLanguage", Kind.DECIDES),
            entry("IsPristineObjectNode", Kind.DECIDES),
            entry("ShapeImpl.validAssumption", Kind.GUARDS_A_CACHE),
            entry("ShapeImpl.leafAssumption", Kind.GUARDS_A_CACHE),
            entry("PropertyAssumptions.stablePropertyAssumptions", Kind.GUARDS_A_CACHE),
            entry("InstanceLocation.finalAssumption", Kind.GUARDS_A_CACHE),
            entry("TypeAssumption.assumption", Kind.GUARDS_A_CACHE),
            entry("PropertyCacheNode.invalidationAssumption", Kind.GUARDS_A_CACHE),
            entry("GlobalScopeLookupNodeGen.absent_assumption_", Kind.GUARDS_A_CACHE),
            entry("Profile.assumption", Kind.OUT_OF_REACH),
            entry("AllocationReporter", Kind.OUT_OF_REACH),
            entry("DispatchOutputStream", Kind.OUT_OF_REACH),
            entry("Env", Kind.OUT_OF_REACH),
            entry("PolyglotEngineImpl", Kind.OUT_OF_REACH),
            entry("StableContextOptionValue", Kind.OUT_OF_REACH),
            entry("StableLocalLocations", Kind.OUT_OF_REACH),
            entry("StableThreadsActivationListeners", Kind.OUT_OF_REACH),
            entry("TruffleLogger", Kind.OUT_OF_REACH));

    @Test
    void everyAssumptionThatTheContextLeadsToIsClassified() throws IOException {
        List<String> scenarios = Cases.scenarios("console", "errors", "core");
        Simulations.with(unused -> {
            Simulator simulator = new Simulator();
            Engine engine = engineOf(simulator);
            Set<Assumption> brokenAtStart = Set.copyOf(holdersIn(engine).keySet().stream()
                    .filter(assumption -> !assumption.isValid())
                    .toList());
            for (String json : scenarios) {
                simulator.prepare(Scenario.fromJson(json)).execute();
            }
            assertThat(engineOf(simulator))
                    .as("ordinary programs keep the engine")
                    .isSameAs(engine);

            Map<Assumption, Set<String>> holders = holdersIn(engine);
            assertThat(holders.values().stream().flatMap(Set::stream))
                    .contains("JSContext.fastArrayAssumption", "IsPristineObjectNode.propertyFinalAssumptions");
            Set<String> unclassified = new TreeSet<>();
            Set<String> unwatched = new TreeSet<>();
            holders.forEach((assumption, fields) -> {
                List<Kind> kinds = fields.stream()
                        .flatMap(field -> Stream.of(field, field.substring(0, field.indexOf('.'))))
                        .filter(OWNERS::containsKey)
                        .map(OWNERS::get)
                        .toList();
                if (kinds.isEmpty() && assumption != Assumption.ALWAYS_VALID) {
                    unclassified.addAll(fields);
                } else if (kinds.contains(Kind.DECIDES)
                        && !brokenAtStart.contains(assumption)
                        && !((GraalEngine) engine).assumptions().watched().contains(assumption)) {
                    unwatched.addAll(fields);
                }
            });
            assertThat(unclassified).isEmpty();
            assertThat(unwatched).isEmpty();
            return engine;
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "RegExp.prototype.exec = function () {}",
                "Object.defineProperty(RegExp.prototype, 'flags', { get() {} })",
                "Array.prototype[3] = 1",
                "Object.prototype[0] = 1",
                "new ArrayBuffer(8, { maxByteLength: 8 }).resize(4)"
            })
    void aRunThatBreaksAWatchedOneCostsTheEngine(String script) {
        assertThat(isReusableAfter(script)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new ArrayBuffer(8).transfer()",
                "/(a)/.test('a') && RegExp.$1",
                "Object.defineProperty([1], 0, { get() {} })",
                "(function (a) { Object.defineProperty(arguments, 0, { get() {} }) })(1)",
                "class List extends Array {}; new List().push(1)",
                "Array.prototype.map = Promise.prototype.then = null",
                "Promise.reject(1); import('missing')"
            })
    void commonPracticeKeepsTheEngine(String script) {
        assertThat(isReusableAfter(script)).isTrue();
    }

    private static boolean isReusableAfter(String script) {
        return Simulations.with(simulator -> {
            simulator.prepare(Scenario.ofScript(script)).execute();
            return engineOf(simulator).isReusable();
        });
    }

    private static Map<Assumption, Set<String>> holdersIn(Engine engine) {
        Map<Assumption, Set<String>> holders = new HashMap<>();
        ObjectGraph.walk(engine.context, (value, field) -> {
            if (value instanceof Assumption assumption) {
                holders.computeIfAbsent(assumption, unused -> new TreeSet<>()).add(field);
            }
        });
        return holders;
    }

    private static Engine engineOf(Simulator simulator) {
        return (Engine) Internals.read(Internals.field(Simulator.class, "engine"), simulator);
    }
}
