package dev.loopscope.simulation;

import dev.loopscope.js.Engine;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.syntax.FreeNames;
import dev.loopscope.js.syntax.SyntaxTree;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.scenario.InputType;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A script runs in Node if it relies on something that only Node has, and on nothing that only a browser has. */
final class RuntimeChoice {
    private static final List<String> NODE_NAMES =
            List.of("require", "setImmediate", "clearImmediate", "__dirname", "__filename");

    /** These are also everyday words, so they count only with a member. */
    private static final List<String> NODE_OBJECTS = List.of("process", "module", "exports", "global", "Buffer");

    private static final List<String> BROWSER_NAMES = List.of(
            "window",
            "document",
            "self",
            "location",
            "history",
            "localStorage",
            "sessionStorage",
            "indexedDB",
            "alert",
            "confirm",
            "prompt",
            "addEventListener",
            "postMessage",
            "requestAnimationFrame",
            "requestIdleCallback",
            "scheduler",
            "TaskController",
            "Worker",
            "SharedWorker",
            "XMLHttpRequest",
            "MutationObserver",
            "ResizeObserver",
            "IntersectionObserver",
            "HTMLElement",
            "customElements",
            "getComputedStyle",
            "matchMedia",
            "reportError",
            "Image");

    private final Scenario scenario;
    private final Engine engine;
    private final String code;
    private final @Nullable RuntimeKind settled;

    RuntimeChoice(Scenario scenario, Engine engine) {
        this.scenario = scenario;
        this.engine = engine;
        this.code = Objects.requireNonNullElse(scenario.script(), "");
        this.settled = scenario.runtime() != null ? scenario.runtime() : settledWithoutParsing();
    }

    private @Nullable RuntimeKind settledWithoutParsing() {
        if (scenario.inputs().stream().anyMatch(input -> input.type() == InputType.REQUEST)) {
            return RuntimeKind.NODE;
        } else if (scenario.html() != null
                || !scenario.inputs().isEmpty()
                || !scenario.tabs().isEmpty()) {
            return RuntimeKind.BROWSER;
        } else if (scenario.scriptFile().endsWith(".cjs")) {
            return RuntimeKind.NODE;
        }
        return mentionsNode(code) ? null : RuntimeKind.BROWSER;
    }

    /** From the text alone. */
    RuntimeKind guess() {
        boolean node = code.contains("process.")
                || code.contains("require(")
                || code.contains("setImmediate")
                || code.contains("node:");
        return settled != null ? settled : node ? RuntimeKind.NODE : RuntimeKind.BROWSER;
    }

    RuntimeKind decide(SyntaxTree tree) {
        if (settled != null || !tree.parsed()) {
            return guess();
        }
        FreeNames names = tree.freeNames();
        Predicate<String> isGlobal = Predicate.<String>not(names::declares).and(undeclaredBySetup());
        boolean node = NODE_NAMES.stream().filter(names::uses).anyMatch(isGlobal)
                || NODE_OBJECTS.stream().filter(names::usesMemberOf).anyMatch(isGlobal)
                || names.imports().stream().anyMatch(RuntimeChoice::isNodeModule);
        return node && BROWSER_NAMES.stream().filter(names::uses).noneMatch(isGlobal)
                ? RuntimeKind.NODE
                : RuntimeKind.BROWSER;
    }

    private Predicate<String> undeclaredBySetup() {
        String setup = scenario.setup();
        if (setup == null) {
            return name -> true;
        }
        FreeNames names = SyntaxTree.parse(engine.parses(), Script.of("setup.js", "", setup), SyntaxTree.Goal.SCRIPT)
                .freeNames();
        return name -> !names.declares(name);
    }

    private static boolean isNodeModule(String specifier) {
        return specifier.startsWith("node:") || BuiltinModules.isBuiltin(specifier);
    }

    private static boolean mentionsNode(String code) {
        return code.contains("import")
                || NODE_NAMES.stream().anyMatch(code::contains)
                || NODE_OBJECTS.stream().anyMatch(code::contains);
    }
}
