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
            true  | <div id=box style='width:99px'><nav></nav><div style='display:flex'></div></div>
            false | <div style='display:flex'><div id=box class=cards><p>x</p></div></div>
            false | <div id=box class=cards style='float:left;max-width:none;aspect-ratio:2;max-height:300px'></div>
            true  | <div class=cards><div id=box style='aspect-ratio:2;width:100%;padding:8px'>x</div></div>
            false | <div style='display:grid;grid:auto/auto 1fr'><p id=box style='aspect-ratio:9;padding:1%'>x</div>
            true  | <table><tr><td id=box style='aspect-ratio:1;vertical-align:baseline'>x<td><h1>y</table>
            false | <table><tr><td id=box style='aspect-ratio:1;min-height:50px'>x</table>
            true  | <a style='position:relative'><div id=box>x</div></a>
            true  | <a style='display:block;padding:8px'><div id=box>x</div></a>
            false | <a style='padding:8px'><div id=box>x</div></a>
            false | <a style='margin:-4px;padding:4px'><div id=box>x</div></a>
            false | t <a>u<div id=box>x</div></a>
            false | t <a><b>u<div id=box>x</div></b></a>
            false | <a><div>x</div>v</a> <b>w</b><p id=box>
            false | <a><div>x</div>v</a><a>u<div id=box>x</div></a>
            true  | t <a> <div id=box>x</div> </a> w
            true  | t<br> <a name=top></a><a>u<div id=box>x</div></a><br>
            true  | <nav></nav><label>a<input style='display:block'></label> <label>b<div id=box></div></label>
            true  | <p id=box><b style='box-decoration-break:clone;padding:4px'>x y</b>
            false | <p id=box style='width:9px'><b style='box-decoration-break:clone;padding:4px'>x y</b>
            true  | <p id=box style='height:calc-size(auto, size)'>x
            false | <p id=box style='height:calc-size(auto, size + 9px)'>x
            false | <p id=box style='text-box:trim-both cap alphabetic'>x
            false | <p id=box style='display:flex;align-items:last baseline'>x
            false | <p id=box style='display:grid;justify-items:baseline'>x
            false | <p id=box><object width=9 height=9></object>
            false | <p><q id=box>x</q>
            """)
    void isFaithful(boolean faithful, String markup) {
        Scenario page = Scenario.builder()
                .html(STYLE + markup)
                .script("box.getBoundingClientRect()")
                .build();

        assertThat(Simulations.run(page).outcome().faithful()).isEqualTo(faithful);
    }
}
