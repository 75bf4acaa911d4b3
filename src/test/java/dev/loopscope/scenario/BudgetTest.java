package dev.loopscope.scenario;

import static org.assertj.core.api.Assertions.assertThat;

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
}
