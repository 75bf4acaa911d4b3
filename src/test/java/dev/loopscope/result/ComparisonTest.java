package dev.loopscope.result;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Comparison.Figure;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static final String QUICK = "go.onclick = () => {}";
    private static final String SLOW = "go.onclick = () => loopscope.work(900)";

    private static Result clicked(String target, String script) {
        return Simulations.run(Scenario.builder()
                .html("<button id=go>Go</button>")
                .script(script)
                .inputs(target.isEmpty() ? List.of() : List.of(Input.click(500, target)))
                .build());
    }

    private static Result clicked(String script) {
        return clicked("#go", script);
    }

    /** Names them a, b, c and so on. */
    private static Comparison of(Result... runs) {
        Map<String, Result> named = new LinkedHashMap<>();
        for (Result run : runs) {
            named.put(Character.toString('a' + named.size()), run);
        }
        return Comparison.of(named);
    }

    private static void assertSecondWins(Figure figure, Result first, Result second) {
        Comparison comparison = of(first, second);

        assertThat(comparison.ranking()).containsExactly("b", "a");
        assertThat(comparison.decidedBy()).isEqualTo(figure);
        assertThat(comparison.ties()).isEmpty();
    }

    @Test
    void namesTheFigureThatDecides() {
        assertSecondWins(Figure.FAITHFUL, clicked("#renamed", QUICK), clicked(SLOW + "; null.x"));
        assertSecondWins(Figure.ERRORS, clicked(QUICK + "; null.x"), clicked(SLOW));
        assertSecondWins(Figure.INP, clicked(SLOW), clicked(QUICK));
        assertSecondWins(Figure.TOTAL_BLOCKING_TIME, clicked("setTimeout(() => loopscope.work(90), 900)"), clicked(""));
        assertSecondWins(Figure.FINISH, clicked("setTimeout(() => {}, 900)"), clicked(""));
    }

    @Test
    void noInteractionIsNotTheBestInp() {
        assertSecondWins(Figure.TOTAL_BLOCKING_TIME, clicked("", "loopscope.work(300)"), clicked(QUICK));
    }

    @Test
    void groupsThoseThatDifferByAStatementOrLess() {
        Comparison comparison =
                of(clicked(SLOW), clicked("go.onclick = () => { [].sort(); }"), clicked(SLOW), clicked(QUICK));

        assertThat(comparison.ranking()).containsExactly("b", "d", "a", "c");
        assertThat(comparison.ties()).containsExactly(List.of("b", "d"), List.of("a", "c"));
        assertThat(comparison.decidedBy()).isNull();
    }

    @Test
    void oneVariantHasNoTieAndNothingToDecide() {
        Comparison comparison = of(clicked(QUICK));

        assertThat(comparison.ties()).isEmpty();
        assertThat(comparison.decidedBy()).isNull();
    }
}
