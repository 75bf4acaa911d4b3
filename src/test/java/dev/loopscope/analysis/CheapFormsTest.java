package dev.loopscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheapFormsTest {
    /** A very slow device makes a long task of little work. */
    @ParameterizedTest
    @CsvSource(delimiterString = " :: ", quoteCharacter = '§', textBlock = """
            localeCompare :: Intl.Collator :: words.slice(0, 400).sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
            toLocaleDateString :: Intl.DateTimeFormat :: words.slice(0, 300).map(() => new Date(0).toLocaleDateString('en', { month: 'long' }))
            new Intl.NumberFormat :: Make it once :: words.map((word) => new Intl.NumberFormat('en').format(1))
            includes :: `Set` :: words.filter((word) => words.includes(word))
            {...object} :: `Map` :: words.slice(0, 300).reduce((all, word) => ({ ...all, [word]: 1 }), {})
            [...array] :: `push` :: words.reduce((all, word) => [word, ...all], [])
            Object.keys :: `size` :: const seen = {}; words.map((word) => (seen[word] = Object.keys(seen).length))
            JSON.stringify :: only the part :: words.slice(0, 50).map(() => JSON.stringify(words))
            structuredClone :: only the part :: structuredClone(words.map((word) => [[[]]]))
            new RegExp :: Make it once :: words.slice(0, 100).map((word) => new RegExp('^' + word).test('a'))
            BigInt :: remainder :: let product = 1n; for (let i = 1n; i < 3000n; i++) product *= i
            /(a+)+$/ :: one way to match :: /(a+)+$/.test('a'.repeat(18) + '!')
            """)
    void aLongTaskNamesItsCostlyBuiltInWithTheCheapForm(String builtIn, String cheapForm, String work) {
        String script = "const words = Array.from({ length: 1000 }, (_, i) => 'w' + (1000 + i * 37 % 1000));"
                + " setTimeout(function work() { " + work + " }, 5000);";
        Scenario scenario = Scenario.builder()
                .script(script)
                .device(new Device(500, 60))
                .untilMs(60_000)
                .build();

        assertThat(Simulations.run(scenario).findings())
                .filteredOn(finding ->
                        finding.rule().equals("long-task") && finding.message().contains("timeout"))
                .singleElement()
                .satisfies((Finding finding) -> {
                    assertThat(finding.message()).contains("`" + builtIn + "`");
                    assertThat(finding.fix()).contains(cheapForm);
                });
    }
}
