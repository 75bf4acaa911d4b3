package dev.loopscope.browser.page.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Layouts that differ from Chromium's are reported, and their common relatives are not. */
class ReportedLayoutTest {
    private static final String STYLE = """
            <style>
              nav { float: left; width: 200px; height: 99px }
              .cleared::before, .cleared::after { content: " "; display: table; clear: none }
              .cards { display: grid; max-width: 100%; grid-template-columns: repeat(auto-fill, minmax(200px, 1fr)) }
            </style>""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            true  | <nav></nav><div id=box class=cleared><p>x</p></div>
            true  | <div id=box style='width:99px;overflow:hidden'><nav></nav></div>
            true  | <nav></nav><div id=box class=cards><p>x</p></div>
            false | <div id=box style='width:99px'><nav></nav><div style='display:flex'></div></div>
            false | <div style='display:flex'><div id=box class=cards><p>x</p></div></div>
            """)
    void isFaithful(boolean faithful, String markup) {
        Scenario page = Scenario.builder()
                .html(STYLE + markup)
                .script("box.getBoundingClientRect()")
                .build();

        assertThat(Simulations.run(page).outcome().faithful()).isEqualTo(faithful);
    }
}
