package dev.loopscope.differential;

import dev.loopscope.conformance.ConformanceCase;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Real Chromium or real Node. Each run gives the lines that the main thread printed. */
public interface RealEngine extends AutoCloseable {

    /** "Node v24.1.0". */
    String version();

    /** Runs a scenario by itself, in a fresh page or process. A page is watched until it has been quiet this long. */
    List<String> runAlone(Scenario scenario, int quietMs);

    /** Runs generated programs quickly, in one page or process. The expected lines only say when to stop waiting. */
    List<List<String>> runMany(List<Scenario> programs, List<List<String>> expectedLines);

    @Override
    void close();

    static RealEngine start(RuntimeKind runtime) {
        return runtime == RuntimeKind.NODE ? new RealNode() : new RealChromium();
    }

    static List<List<String>> logsIn(JsonNode logs) {
        return logs.valueStream().map(ConformanceCase::texts).toList();
    }
}
