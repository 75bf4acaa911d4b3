package dev.loopscope.browser.page.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What recordings cannot show: that layout is incremental, bounded and honest. Its results are in {@code cases/layout}. */
class LayoutTest {
    private static final String CHANGES_AT_RANDOM = """
            const pick = list => list[(seed = (seed * 48271) % 2147483647) % list.length];
            const RULES = ['display:flex', 'display:flex;flex-flow:column wrap', 'display:grid;grid-template-columns:1fr auto',
              'display:inline', 'display:inline-block', 'display:contents', 'display:none', 'display:table',
              'display:table;border-collapse:collapse', 'display:table-row', 'display:table-cell', 'float:left', 'clear:both',
              'position:relative;top:10%', 'position:absolute;right:5px', 'position:fixed;top:10%', 'position:sticky;top:20px',
              'transform:scale(2)', 'width:50%', 'width:max-content', 'height:50%', 'height:40px', 'margin:7px', 'margin:auto',
              'padding:5%', 'border:3px solid', 'overflow:auto', 'flex:1', 'font-size:22px', 'direction:rtl', 'aspect-ratio:2',
              'contain:strict', 'content-visibility:hidden', 'white-space:pre', '', '', '', '', '', ''];
            const root = document.body.appendChild(document.createElement('div'));
            const all = top => [top, ...top.querySelectorAll('*')];
            const restyle = e => { e.style.cssText = pick(RULES) + ';' + pick(RULES); return e; };
            const add = e => e.append(restyle(document.createElement(pick(['div', 'div', 'div', 'span', 'button']))));
            const CHANGES = [add, add, add, restyle, restyle, e => e.append(pick([' ', 'some words here'])), e => e.lastChild?.remove()];
            const measure = top => all(top).map(e => JSON.stringify(e.getClientRects()) + e.scrollHeight).join();
            for (let round = 0; round < 25; round++) {
              for (let step = 0; step < 30; step++) {
                pick(CHANGES)(pick(all(root)));
                pick(all(root)).scrollHeight;
              }
              const kept = measure(root);
              document.body.append(root);
              if (kept !== measure(root)) console.log('differs', root.outerHTML);
              root.replaceChildren();
              root.style.cssText = '';
            }
            console.log('done');
            """;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aPageThatWasChangedIsLaidOutAsAFreshOne(int seed) {
        assertThat(lines("let seed = " + seed + ";" + CHANGES_AT_RANDOM)).containsExactly("done");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "display:flex",
                "display:flex;flex-direction:column;flex:1",
                "display:flex;flex-flow:column wrap;min-height:50%;padding:1%",
                "display:grid;align-items:baseline;min-height:101%",
                "display:grid;grid-template-columns:auto 1fr;padding:1px 1%",
                "display:table;height:100%",
                "float:left;margin-top:1px",
                "display:inline-block"
            })
    void deepNestingCostsAboutWhatItsBoxesDo(String css) {
        assertThat(millisecondsToLayOut("'<div style=\"" + css + "\">x'.repeat(100)"))
                .isLessThan(5);
    }

    @Test
    void skippedContentsCostNoStyleOrLayout() {
        String sections =
                "('<section style=\"content-visibility:%s\">' + '<p>text'.repeat(100) + '</section>').repeat(10)";
        assertThat(millisecondsToLayOut(sections.replace("%s", "auto")))
                .isLessThan(millisecondsToLayOut(sections.replace("%s", "visible")) / 20);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'<div style=\"display:grid;grid-template-columns:repeat(99999999,1px)\"><p style=\"grid-area:99999999/-99999999\">'",
                "'<div style=\"display:grid;width:1e9px;grid-template-columns:repeat(auto-fill,0px)\"><p>'",
                "'<div style=\"display:flex\"><p style=\"flex:1e38 1e38 1e38px\"><p style=\"margin:-1e38px;aspect-ratio:1/0\">'",
                "'<table><td colspan=99999999 rowspan=0 width=100%>x<td width=100%>'",
                "'<p style=\"width:0;font-size:0;tab-size:0;white-space:pre-wrap;overflow-wrap:anywhere\">a\\tb'",
                "'<p style=\"width:0;overflow-wrap:anywhere\">' + 'x'.repeat(20000)",
                "'<p style=\"scale:0;transform:perspective(0) rotateY(90deg) skew(90deg)\">x'",
                "'<p style=\"float:left;width:100px;height:9px\"></p>'.repeat(5000)",
                "'<span style=\"position:sticky;top:0\">x'.repeat(2000)"
            })
    void extremeInputStillGivesNumbers(String markup) {
        assertThat(lines("document.body.innerHTML = " + markup + """
                ;const last = [...document.querySelectorAll('body *')].at(-1);
                const {x, y, width, height} = last.getBoundingClientRect();
                console.log([x, y, width, height, document.body.scrollHeight].every(Number.isFinite))""")).containsExactly("true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            #a { columns: 2 }                                        | a.offsetHeight | column-count
            #a { writing-mode: vertical-rl }                         | b.offsetWidth  | writing-mode
            #b::first-letter { float: left }                         | b.offsetHeight | the size of ::first-letter
            #b { display: table-row; visibility: collapse }          | c.offsetTop    | visibility: collapse
            #b { display: list-item; list-style: inside lower-roman } | b.offsetHeight | such a marker
            #b { font-variant: small-caps }                          | b.offsetHeight | small capitals
            #a { height: 50px } #b { height: 50%; aspect-ratio: 1 }  | b.offsetWidth  | aspect-ratio
            #b { zoom: 2 }                                           | c.offsetTop    | zoom
            #b { position: absolute; top: anchor(--x bottom) }       | b.offsetTop    | anchor()
            #a { display: grid; grid-template-columns: subgrid }     | b.offsetWidth  | subgrid
            @font-face { font-family: Own } #b { float: left; font-family: "own" } | b.offsetWidth | a web font
            """)
    void reportsIgnoredCssOnlyOnceItIsMeasured(String css, String measurement, String ignored) {
        String page = "document.body.innerHTML = `<style>" + css
                + "</style><p id=first></p><div id=a><p id=b>text</div><p id=c>`;";
        assertThat(Simulations.run(page + "first.getBoundingClientRect()").findings())
                .isEmpty();
        assertThat(Simulations.run(page + measurement).findings())
                .extracting(Finding::message)
                .singleElement()
                .asString()
                .contains("layout with " + ignored);
    }

    @Test
    void ignoredCssInAPositionedBoxBearsOnNoOther() {
        assertThat(Simulations.run("""
                document.body.innerHTML = '<div id=a><b style="position:absolute;writing-mode:vertical-rl">x</b></div><p id=c>';
                a.offsetHeight + c.offsetTop""").findings()).isEmpty();
    }

    @Test
    void reportsThatAColumnIsMeasured() {
        assertThat(Simulations.run("document.body.innerHTML = '<table><col id=a><td>x'; a.offsetWidth")
                        .findings())
                .extracting(Finding::message)
                .singleElement()
                .asString()
                .contains("<col>");
    }

    @Test
    void reportsTheSizedContentOfDetails() {
        assertThat(Simulations.run("""
                document.body.innerHTML = '<style>::details-content { height: 9px }</style><details id=a open>x';
                a.offsetHeight""").findings())
                .extracting(Finding::message)
                .singleElement()
                .asString()
                .contains("::details-content");
    }

    private static double millisecondsToLayOut(String markup) {
        return Double.parseDouble(
                lines("document.body.innerHTML = " + markup + """
                ;const start = performance.now();
                document.body.offsetHeight;
                console.log(performance.now() - start)""").get(0));
    }

    private static List<String> lines(String script) {
        return Simulations.lines(script);
    }
}
