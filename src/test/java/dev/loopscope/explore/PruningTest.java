package dev.loopscope.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Exploration;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pruning and merging may change how many replays a search takes, and nothing else. */
class PruningTest {
    private static final long FIRST_SEED = Long.getLong("pruning.seed", 1);
    private static final int PROGRAMS = Integer.getInteger("pruning.programs", 30);
    private static final int MAX_REPLAYS = Integer.getInteger("pruning.replays", 100);

    @Test
    @Tag("slow")
    void generatedRacesHaveTheSameOrdersWithoutPruning() {
        List<String> faults = new ArrayList<>();
        int compared = 0;
        int racy = 0;
        int saved = 0;
        for (long seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
            Scenario scenario = Races.scenario(seed);
            Exploration pruned = explore(scenario, true);
            if (!pruned.exhaustive()) {
                continue;
            }
            Exploration full = explore(scenario, false);
            Map<String, String> lost = ordersOf(full);
            lost.keySet().removeAll(ordersOf(pruned).keySet());
            if (!lost.isEmpty()
                    || (full.exhaustive()
                            && full.orders().size() != pruned.orders().size())) {
                faults.add("Seed %d has %s%nand loses %s%nin %s"
                        .formatted(seed, ordersOf(pruned).keySet(), lost, scenario));
            }
            compared += full.exhaustive() ? 1 : 0;
            racy += full.exhaustive() && !full.deterministic() ? 1 : 0;
            saved += full.replays() - pruned.replays();
        }
        System.out.printf(
                "%d of %d programs were searched in full both ways; %d of them race.%n", compared, PROGRAMS, racy);
        faults.forEach(System.out::println);
        assertThat(faults).isEmpty();
        assertThat(compared).isGreaterThan(PROGRAMS / 4);
        assertThat(racy).isGreaterThan(PROGRAMS / 10);
        assertThat(saved).isPositive();
    }

    @Test
    void aMessageThatWasHeldBackMayOvertakeATimer() {
        Scenario scenario = Scenario.fromJson("""
                {"script": "new Worker('w.js').postMessage(0)",
                 "files": {"w.js": "setTimeout(() => console.log('timer')); onmessage = () => console.log('message')"}}""");
        assertThat(explore(scenario, true).orders())
                .map(order -> order.threads().get("worker-1"))
                .containsExactly(List.of("timer", "message"), List.of("message", "timer"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "setTimeout(() => console.log(frames[0].length), 7)",
                "setTimeout(() => frames[0].postMessage(1, '*'), 7)",
                "setTimeout(() => frame.onload = () => console.log('load'), 7)"
            })
    void racesWithAFrameHaveTheSameOrdersWithoutPruning(String script) {
        Scenario scenario = Scenario.fromJson("""
                {"html": "<iframe id=frame src=kid.html></iframe>", "script": "%s",
                 "files": {"kid.html": "<script>onmessage = () => console.log('heard'); parent.postMessage(1)</script><iframe></iframe>"}}""".formatted(script));
        Exploration pruned = explore(scenario, true);
        Exploration full = explore(scenario, false);
        assertThat(ordersOf(pruned).keySet())
                .hasSize(2)
                .containsAll(ordersOf(full).keySet());
    }

    private static Exploration explore(Scenario scenario, boolean prunes) {
        return Simulations.with(simulator -> new Explorer(simulator, MAX_REPLAYS, prunes).explore(scenario));
    }

    /** Each with why it is allowed. */
    private static Map<String, String> ordersOf(Exploration exploration) {
        Map<String, String> orders = new TreeMap<>();
        for (Exploration.Order order : exploration.orders()) {
            List<String> errors = order.errors().stream()
                    .map(error -> error.message() + " at " + error.location())
                    .toList();
            orders.put(
                    "%s %s %s %s %s".formatted(order.console(), order.threads(), errors, order.page(), order.status()),
                    order.because());
        }
        return orders;
    }
}
