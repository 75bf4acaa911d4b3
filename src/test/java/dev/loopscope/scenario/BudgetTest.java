package dev.loopscope.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
        assertThat(Budget.builder().build()).isEqualTo(new Budget(null, null, List.of(), List.of()));
        assertThat(Budget.builder()
                        .inpMs(200)
                        .longestTaskMs(50)
                        .forbid(FindingRule.LONG_TASK)
                        .forbid(FindingRule.ENDLESS_LOOP)
                        .console(List.of("done"))
                        .build())
                .isEqualTo(new Budget(200.0, 50.0, List.of("long-task", "endless-loop"), List.of("done")));
    }

    @Test
    void aLimitThatIsNoTimeIsRefusedByName() {
        assertThatThrownBy(() -> Budget.builder().inpMs(-1).build()).hasMessage("budget.inpMs must be at least 0.");
        assertThatThrownBy(() -> Budget.builder().longestTaskMs(Double.NaN).build())
                .hasMessage("budget.longestTaskMs must be finite.");
    }
}
