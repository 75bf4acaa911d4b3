package dev.loopscope.js.costs;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.js.nodes.function.FunctionRootNode;
import com.oracle.truffle.js.nodes.function.JSBuiltin;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import dev.loopscope.js.Engine;
import dev.loopscope.js.HostFunction;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.engine.GraalEngine;
import dev.loopscope.js.internals.Internals;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Run;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing that script can call is free by omission. */
class PriceListTest {
    private static final String NODE_ROOTS = """
            Object.fromEntries([['global', globalThis], ...require('module').builtinModules.flatMap((name) => {
              try { return [[name, require(name)]]; } catch { return []; }
            })])""";

    /** The functions that the engine makes without a built-in's name, each with the reason that it costs nothing. */
    private static final Map<String, String> FREE = Map.of(
            ".*Symbol.species\\)|.*Iterator.prototype.Symbol.Symbol.iterator.", "it gives its receiver",
            "set \\w+\\.RegExp\\..*", "it does nothing",
            "\\w+(\\.Object)?\\.__proto__", "Function.prototype does nothing",
            "[gs]et .*\\.(__proto__|arguments|caller)", "it stands for a property, which its statement pays for",
            "\\w+\\.Function", "it is priced, but makes its nodes anew for each call");

    static Scenario scenario(String runtime, String script, double slowdown) {
        return Scenario.builder()
                .runtime(RuntimeKind.valueOf(runtime.toUpperCase(Locale.ROOT)))
                .device(new Device(slowdown, 60))
                .untilMs(600_000)
                .script(script)
                .build();
    }

    @Test
    void everyBuiltInHasAPriceOrAReasonForNone() {
        JSContext context = (JSContext) Internals.read(Internals.field(Engine.class, "context"), GraalEngine.start());
        Set<String> all = Internals.builtinsOf(context).stream()
                .map(function -> Internals.read(Internals.INITIALIZER, function))
                .map(metered -> Internals.read(Internals.field(metered.getClass(), "builtin"), metered))
                .map(builtin -> ((JSBuiltin) builtin).getFullName().toString())
                .collect(Collectors.toCollection(TreeSet::new));

        assertThat(PriceList.all().keySet()).containsExactlyInAnyOrderElementsOf(all);
        PriceList.all().forEach((name, price) -> assertThat(isCharged(price))
                .as("%s is charged, or says why not", name)
                .isEqualTo(price.whyFree() == null));
    }

    @ParameterizedTest
    @CsvSource({"browser, 3000", "node, 1500"})
    void everyFunctionOfARuntimeIsChargedOrHasAReason(String runtime, int atLeast) throws IOException {
        Map<String, RootNode> functions = functionsOf(runtime);

        assertThat(functions).hasSizeGreaterThan(atLeast);
        assertThat(functions.keySet())
                .filteredOn(path ->
                        !isPriced(functions.get(path)) && FREE.keySet().stream().noneMatch(path::matches))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            browser | new TextEncoder().encode('a')  | 0.7 | 1.0
            node    | new TextEncoder().encode('a')  | 0.2 | 0.5
            browser | crypto.randomUUID()            | 1.2 | 1.5
            browser | new Headers()                  | 1.2 | 1.5
            browser | navigator.userAgent            | 0.001 | 0.1
            """)
    void aHostFunctionCostsItsListedPriceOrElseThatOfABinding(
            String runtime, String call, double leastMs, double mostMs) {
        Result result = Simulations.run(
                scenario(runtime, "console.log(); for (let i = 0; i < 1000; i++) " + call + "; console.log();", 1));

        assertThat(result.console().get(1).atMs() - result.console().get(0).atMs())
                .isBetween(leastMs, mostMs + 0.1);
    }

    private static boolean isCharged(Price price) {
        return price.flat() != null || price.before() != null || price.after() != null;
    }

    /** A host function's root charges {@link HostPrices}. Script, as in a module of Node's, is metered as any is. */
    private static boolean isPriced(RootNode root) {
        if (root instanceof FunctionRootNode function) {
            return !function.getFunctionData().isBuiltin() || PriceList.all().containsKey(function.getName());
        }
        return root.getClass().getEnclosingClass() == HostFunction.class;
    }

    private static Map<String, RootNode> functionsOf(String runtime) throws IOException {
        String script = Files.readString(Path.of("src/test/resources/prices/list-functions.js"))
                + "globalThis.functions = listFunctions(" + (runtime.equals("node") ? NODE_ROOTS : "{ window }") + ");";
        Map<String, RootNode> roots = new LinkedHashMap<>();
        Result result = Simulations.with(simulator -> {
            Run run = simulator.prepare(scenario(runtime, script, 1));
            run.watch(world -> world.recorder()
                    .onTaskEnd(task -> collect(task.realm().global().get("functions"), roots)));
            return run.execute();
        });
        assertThat(result.errors()).isEmpty();
        return roots;
    }

    private static void collect(JsValue functions, Map<String, RootNode> roots) {
        for (JsValue entry : functions.isArray() && roots.isEmpty() ? functions.toList() : List.<JsValue>of()) {
            if (entry.get("1").raw() instanceof JSFunctionObject function) {
                RootCallTarget code =
                        (RootCallTarget) function.getFunctionData().getCallTarget();
                roots.put(entry.get("0").toText(), code.getRootNode());
            }
        }
    }
}
