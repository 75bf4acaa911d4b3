package dev.loopscope.js.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsingFindingsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " :: ", quoteCharacter = '"', textBlock = """
            try { eval('{ using a = null }') } catch {} :: `using` in text given to eval
            try { (0, eval)('{ using a = null }') } catch {} :: `using` in text given to eval
            try { Function('using a = null') } catch {} :: `using` in text given to eval
            using a = null; export const b = 1 :: variables act as `var`
            """)
    void whatDiffersFromV8IsReported(String script, String words) {
        assertThat(Simulations.run(script).findings())
                .extracting(Finding::message)
                .anyMatch(message -> message.contains(words));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{ using a = null }", "try { eval('let let') } catch {}", "eval('var using = 1')"})
    void whatDoesNotDifferIsNot(String script) {
        assertThat(Simulations.run(script).findings()).isEmpty();
    }
}
