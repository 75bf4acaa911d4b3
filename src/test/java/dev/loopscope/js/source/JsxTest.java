package dev.loopscope.js.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Location;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsxTest {
    private static final String FACTORY = """
            /** @jsx h */ /** @jsxFrag F */
            const h = (...parts) => parts, F = 'F', A = 'A', ui = {B: 'B'}, more = {c: 3}, list = [1, 2];
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            <a/>                                            | ["a",null]
            <><A/><ui.B></ui.B></>                          | ["F",null,["A",null],["B",null]]
            <x-y a="1" b={2} {...more} d data-e='"' f:g=""/> | ["x-y",{"a":"1","b":2,"c":3,"d":true,"data-e":"\\"","f:g":""}]
            <a b=<i/> c="\\n&amp;">it's // {1} /* "</a>     | ["a",{"b":["i",null],"c":"\\\\n&"},"it's // ",1," /* \\""]
            <a>¶  one  ¶¶  two {/* no */} {...list}¶</a>    | ["a",null,"one two "," ",1,2]
            <a>&lt;&#65;&#x42;&nope; &copy;`</a>            | ["a",null,"<AB&nope; ©`"]
            list.map(n => n < 2 ? <a>=</a> : n > 1 && <b>(n)</b>) | [["a",null,"="],["b",null,"(n)"]]
            (<T,>(x: T) => <A<string> b={x as number}/>)(1) | ["A",{"b":1}]
            `${<a>{`${1}`}</a>}`                            | "a,,1"
            """)
    void anElementIsACall(String jsx, String json) {
        assertThat(run("console.log(JSON.stringify(" + jsx.replace('¶', '\n') + "))")
                        .console())
                .singleElement()
                .satisfies(line -> assertThat(line.text()).isEqualTo(json));
    }

    @Test
    void linesAndColumnsAreThoseOfTheJsx() {
        String line = "  <b title=\"long\" hidden>text{(() => { console.log(1) })()}</b></a>";

        assertThat(run("<a\n  b='1\n2'>one\n" + line).console().get(0).location())
                .isEqualTo(new Location("main.js", 6, line.indexOf("console") + 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = <a><b></a>        | closing tag </b>      | 11
            x = <a/><b/>          | Adjacent JSX elements | 9
            x = <a><b c=1/></a>   | in quotes or in braces | 13
            x = <a><b/>           | <a> is never closed   | 7
            """)
    void aMistakeIsNamedAtItsPlace(String jsx, String message, int column) {
        Result result = run(jsx);

        assertThat(result.outcome().message()).contains(message);
        assertThat(result.outcome().location()).isEqualTo(new Location("main.js", 3, column));
    }

    @Test
    void aCastBesideMarkupInAStringIsStillTypeScript() {
        assertThat(run("console.log(<string>'<br/>')").console().get(0).text()).isEqualTo("<br/>");
    }

    private static Result run(String code) {
        return Simulations.run(Scenario.ofScript(FACTORY + code));
    }
}
