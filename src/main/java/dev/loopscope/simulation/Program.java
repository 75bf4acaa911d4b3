package dev.loopscope.simulation;

import dev.loopscope.js.meter.Script;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The scenario's script, with all that the scenario left unsaid decided.
 *
 * @param script null if the scenario has only a page
 */
record Program(RuntimeKind runtime, @Nullable Script script, boolean module) {
    static Program of(Scenario scenario) {
        String code = scenario.script();
        Script script = code == null ? null : Script.of("main.js", scenario.url(), code);
        return new Program(
                Objects.requireNonNullElse(scenario.runtime(), RuntimeKind.BROWSER),
                script,
                Boolean.TRUE.equals(scenario.module()));
    }
}
