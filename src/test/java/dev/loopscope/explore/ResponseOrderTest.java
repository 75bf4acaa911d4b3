package dev.loopscope.explore;

import static dev.loopscope.explore.ObservedOrdersTest.explore;
import static dev.loopscope.explore.ObservedOrdersTest.grade;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Departure;
import dev.loopscope.result.Exploration;
import dev.loopscope.result.Verdict;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResponseOrderTest {
    /** {@code get("a")} fetches that mock and prints its name. */
    private static Scenario fetching(String script, boolean anyOrder) {
        return Scenario.fromJson("""
                {"network": {"/a": {"delayMs": 100}, "/b": {"delayMs": 110}, "/c": {"delayMs": 300}}, "script": ""}""").toBuilder()
                .script(
                        "const get = (name, init) => fetch('https://app.example/' + name, init).then(() => console.log(name), () => {});"
                                + script)
                .anyResponseOrder(anyOrder)
                .build();
    }

    @Test
    void delaysAreSaidToBeTakenAsGiven() {
        Scenario scenario = fetching("get('a'); get('b')", false);
        Exploration found = explore(scenario);
        assertThat(found.orders()).hasSize(1);
        assertThat(found.delaysAsGiven()).isTrue();
        assertThat(found.message()).contains("delays taken as given", "anyResponseOrder");
        assertThat(grade(scenario, "a", "b").explanation()).contains("taken as given");
        assertThat(grade(scenario, "b", "a").explanation()).contains("taken as given");
    }

    @Test
    void aMockThatNothingAsksForIsNotMentioned() {
        Exploration found = explore(fetching("", false));
        assertThat(found.delaysAsGiven()).isFalse();
        assertThat(found.message()).isEqualTo("The standards allow only this order.");
    }

    @Test
    void aRequestWithNoMockMakesTheExplorationUnfaithful() {
        assertThat(explore(fetching("get('a')", false)).faithful()).isTrue();
        Exploration found = explore(fetching(
                "setTimeout(() => (self.late = true)); requestAnimationFrame(() => self.late || get('missing'))",
                false));
        assertThat(found.faithful()).isFalse();
        assertThat(found.departures()).extracting(Departure::kind).containsExactly(Departure.Kind.UNMOCKED_REQUEST);
        assertThat(found.message()).contains("not faithful");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BROWSER | get('a')                                    | a
            BROWSER | get('a'); get('b')                          | ab ba
            NODE    | get('a'); get('b')                          | ab ba
            BROWSER | get('a'); get('b'); get('c')                | abc acb bac bca cab cba
            NODE    | get('a'); get('b'); get('c')                | abc acb bac bca cab cba
            BROWSER | get('a').then(() => get('b'))               | ab
            BROWSER | get('a').then(() => get('b')); get('c')     | abc acb cab
            BROWSER | get('a'); setTimeout(() => get('b'), 500)   | ab ba
            BROWSER | const x = new XMLHttpRequest(); x.open('GET', '/a'); x.onload = () => console.log('a'); x.send(); get('c') | ac ca
            BROWSER | const stop = new AbortController(); get('a', stop); setTimeout(() => { stop.abort(); get('b') }, 500)      | ab b
            """)
    void responsesMayComeInAnyOrderAndEachReplays(RuntimeKind runtime, String script, String orders) {
        Scenario scenario = fetching(script, true).toBuilder().runtime(runtime).build();
        Exploration found = explore(scenario);
        assertThat(found.orders())
                .map(order -> String.join("", order.console()))
                .containsExactlyInAnyOrder(orders.split(" "))
                .startsWith(orders.split(" ", 2)[0]);
        assertThat(found.exhaustive()).isTrue();
        assertThat(found.delaysAsGiven()).isFalse();
        for (Exploration.Order order : found.orders()) {
            assertThat(Simulations.run(scenario.toBuilder()
                                    .schedule(order.schedule())
                                    .build())
                            .mainTexts())
                    .isEqualTo(order.console());
        }
    }

    @Test
    void aGradingFollowsTheSameRule() {
        Scenario scenario = fetching("get('a'); get('b')", true);
        assertThat(grade(scenario, "b", "a").verdict()).isEqualTo(Verdict.POSSIBLE);
        assertThat(grade(scenario, "b").verdict()).isEqualTo(Verdict.WRONG);
    }
}
