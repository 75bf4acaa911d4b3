package dev.loopscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConnectionsTest {
    private static final String SAY = "const say = text => console.log(text, Math.floor(performance.now() / 100));";

    @Test
    void eachHostHasItsOwnAndNodeHasNoLimit() {
        String seven =
                "await Promise.all([1, 2, 3, 4, 5, 6, 7].map(i => fetch(`https://%s.example/a?${i}`))); say('done')";

        assertThat(lines("browser", seven.formatted("one"))).containsExactly("done 2");
        assertThat(lines("browser", seven.formatted("h${i}"))).containsExactly("done 1");
        assertThat(lines("node", seven.formatted("one"))).containsExactly("done 1");
    }

    @Test
    void openEventStreamsKeepTheirConnections() {
        assertThat(lines(
                        "browser",
                        "const all = [1, 2, 3, 4, 5, 6].map(() => new EventSource('/events')); all[0].onmessage = e => say(e.data);"
                                + " setTimeout(() => all[5].close(), 500); await fetch('/a'); say('fetched')"))
                .containsExactly("hello 2", "fetched 6");
    }

    @Test
    void anAbortHandsTheAddressOnAtOnce() {
        assertThat(lines(
                        "browser",
                        "for (let i = 0; i < 9; i++) fetch('/a', {signal: AbortSignal.timeout(10)}).catch(() => {});"
                                + " await fetch('/a'); say('fetched')"))
                .containsExactly("fetched 1");
    }

    private static List<String> lines(String runtime, String script) {
        return Simulations.lines(Simulations.run(Scenario.fromJson("""
                {"runtime": "%s", "module": true, "script": "%s",
                 "network": {"/a": {"delayMs": 100}, "/events": {"messages": [{"afterMs": 200, "data": "hello"}]}}}""".formatted(runtime, SAY + script))));
    }
}
