package dev.loopscope.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadedScriptTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <script src="main.js"></script><p>                    | 0
            <script defer src=./main.js></script><p>              | 1
            <script src=/main.ts></script><p>                     | 0
            <!-- <script src="main.js"></script> --><p>           | 1
            <script data-src="main.js"></script><p>               | 1
            """)
    void theScriptRunsOnceWhereThePageLoadsIt(String html, String paragraphs) {
        Result result = Simulations.run(Scenario.builder()
                .html(html)
                .script("console.log(document.querySelectorAll('p').length)")
                .build());

        assertThat(result.mainTexts()).containsExactly(paragraphs);
        assertThat(result.outcome().faithful()).isTrue();
    }
}
