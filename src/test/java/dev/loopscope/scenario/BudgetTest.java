package dev.loopscope.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopscope.protocol.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class BudgetTest {
    @Test
    void canForbidEveryRuleThatARunReports() throws IOException {
        List<String> documented = Pattern.compile("(?m)^\\| `([a-z-]+)` \\|")
                .matcher(Files.readString(Path.of("docs/findings.md")))
                .results()
                .map(row -> row.group(1))
                // The service adds this one, after the run.
                .filter(rule -> !rule.equals("newlines-stripped"))
                .toList();

        assertThat(Budget.RULES).containsExactlyInAnyOrderElementsOf(documented);
    }

    @Test
    void theBuilderSetsOnlyWhatItIsGiven() {
        assertThat(Budget.builder().build()).isEqualTo(read("{}"));
        assertThat(Budget.builder()
                        .inpMs(200)
                        .longestTaskMs(50)
                        .forbid(FindingRule.LONG_TASK)
                        .forbid(FindingRule.ENDLESS_LOOP)
                        .console(List.of("done"))
                        .build())
                .isEqualTo(read("""
                        {"inpMs": 200, "longestTaskMs": 50, "forbid": ["long-task", "endless-loop"], "console": ["done"]}"""));
    }

    @Test
    void anExerciseKeepsItsBudgetThroughJson() {
        Budget budget = read("""
                {"finishMs": 900, "workMs": 300, "exactConsole": [], "page": {"p": "1"}, "sameAs": {"script": "1"}}""");
        Scenario exercise = Scenario.builder().script("2").budget(budget).build();

        assertThat(Scenario.fromJson(Json.MAPPER.writeValueAsString(exercise))).isEqualTo(exercise);
        assertThat(budget.toBuilder().build()).isEqualTo(budget);
        assertThat(new Submission(exercise, null, null).budget()).isEqualTo(budget);
    }

    private static Budget read(String json) {
        return Json.MAPPER.readValue(json, Budget.class);
    }

    @Test
    void aLimitThatIsNoTimeIsRefusedByName() {
        assertThatThrownBy(() -> Budget.builder().inpMs(-1).build()).hasMessage("budget.inpMs must be at least 0.");
        assertThatThrownBy(() -> Budget.builder().longestTaskMs(Double.NaN).build())
                .hasMessage("budget.longestTaskMs must be finite.");
    }
}
