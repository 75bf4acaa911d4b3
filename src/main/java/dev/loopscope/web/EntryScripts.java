package dev.loopscope.web;

import dev.loopscope.js.JsError;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.source.SourceText;
import dev.loopscope.loop.Recorder;
import dev.loopscope.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The scripts that a scenario starts with. If none of them parses, the run ends as a syntax error. */
public final class EntryScripts {
    private EntryScripts() {}

    /** Runs the scenario's {@code setup}, if it has one: at no cost, and out of sight. */
    public static void runSetup(GlobalScope scope, String url) {
        Scenario scenario = scope.world().scenario();
        String setup = scenario.setup();
        if (setup != null) {
            Script script =
                    SourceText.inLanguage(Script.of("setup.js", url, setup).asHidden(), scenario.language());
            scope.meter()
                    .free(() -> scope.runCallback(
                            () -> compile(scope, () -> scope.realm().scripts().compile(script), true)
                                    .run()));
        }
    }

    /** Compiles one, and tells the run whether it parsed. */
    public static <T> T compile(GlobalScope scope, Supplier<T> compile) {
        T compiled = compile(scope, compile, false);
        scope.recorder().emit(new Recorder.Parsed());
        return compiled;
    }

    private static <T> T compile(GlobalScope scope, Supplier<T> compile, boolean setup) {
        List<T> compiled = new ArrayList<>(1);
        Thrown thrown = Thrown.by(() -> compiled.add(compile.get()));
        if (thrown == null) {
            return compiled.get(0);
        }
        if (thrown.summary().startsWith("SyntaxError")) {
            scope.recorder().emit(new Recorder.Unparsable(thrown, setup));
        }
        throw JsError.throwing(thrown.value());
    }
}
