package dev.loopscope.browser.page.css;

import static dev.loopscope.simulation.Simulations.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.browser.page.Viewport;
import dev.loopscope.browser.page.css.values.Units;
import dev.loopscope.browser.page.input.Pages;
import dev.loopscope.result.Result;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadCssTest {
    private static final List<String> WORDS =
            List.of(("0 1 -1 2.5 1px 50% 1e99em 1s 1fr 9deg , / ( ) [a] \"a\" ' \\ # red #fff none auto"
                            + " a span center left top initial inset solid dense auto-flow calc( min( rgb( light-dark( url( repeat( + *")
                    .split(" "));
    private static final List<String> NAMES =
            List.of(("font background background-position transition animation grid grid-area"
                            + " grid-template flex border border-radius border-image margin place-items list-style white-space box-shadow"
                            + " transform-origin color width display content container filter mask mask-position columns")
                    .split(" "));

    @Test
    void whatIsKeptOfRandomValuesCanBeComputedAndReadBack() {
        Random random = new Random(1);
        int kept = 0;
        for (int i = 0; i < 30_000; i++) {
            String name = NAMES.get(random.nextInt(NAMES.size()));
            String value = Stream.generate(() -> WORDS.get(random.nextInt(WORDS.size())))
                    .limit(1 + random.nextInt(4))
                    .collect(Collectors.joining(" "));
            Declarations block = new Declarations();
            if (block.set(name, value, false) && !block.get(name).isEmpty()) {
                kept++;
                assertThat(Declarations.takes(name, block.get(name)))
                        .as("%s: %s, written as %s", name, value, block.get(name))
                        .isTrue();
                block.forEach((longhand, declared) -> {
                    if (!Properties.isGlobalKeyword(declared.value())) {
                        assertThat(Properties.keptWhole(longhand)
                                        .computed(declared.value(), Units.of(Viewport.DESKTOP)))
                                .as("%s in %s: %s", longhand, name, value)
                                .isNotNull();
                    }
                });
            }
        }
        assertThat(kept).isGreaterThan(500);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'p{'.repeat(20_000)",
                "'@media all{'.repeat(5_000)",
                "'p{width:' + 'calc('.repeat(20_000)",
                "':is('.repeat(20_000) + ')'.repeat(20_000) + '{}'",
                "'p{' + '& & &{'.repeat(30)",
                "'@supports ' + '('.repeat(20_000) + ')'.repeat(20_000) + '{}'",
                "'@layer ' + 'a.'.repeat(20_000) + 'a;'",
                "'@scope(*){'.repeat(30) + '.none p{top:0}'",
                "'p{--0:a;' + Array.from({length: 60}, (_, i) => `--${i + 1}:var(--${i}) var(--${i});`).join('')",
                "'p{' + Array.from({length: 5_000}, (_, i) => `--${i}:var(--${i + 1});`).join('')",
                "'p{' + 'a:b '.repeat(50_000) + '{}'",
                "'p{' + 'a:b{}'.repeat(20_000)"
            })
    void aSheetThatNestsOrGrowsWithoutEndLeavesTheOthersWorking(String text) {
        Result result = Pages.run(
                "<style id=s></style><style>p { order: 1 }</style>" + "<div>".repeat(30) + "<p id=p>",
                """
                s.textContent = %s;
                console.log(getComputedStyle(p).order, [...s.sheet.cssRules].every((rule) => rule.cssText));""".formatted(text));

        assertThat(lines(result)).containsExactly("1 true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            p { order: sibling-index() }                                                | the CSS function sibling-index()
            p { width: attr(data-w px) }                                                | the CSS function attr()
            p::first-letter { font-size: 3em }                                          | layout with the size of ::first-letter
            @namespace url(a);                                                          | @namespace
            @container scroll-state(stuck: top) { p { top: 0 } }                        | @container scroll-state()
            p { offset-distance: 1px }                                                  | the computed value of offset
            p { column-rule: 1px solid }                                                | the computed value of a part of column-rule
            p::before { content: counter(a) }                                           | layout with a counter
            """)
    void whatIsNotHonouredIsReported(String rule, String feature) {
        Result result = Pages.run(
                "<style>" + rule + "</style><p id=p>a",
                "const { color, offset, columnRuleStyle, height } = getComputedStyle(p); p.offsetWidth");

        assertThat(result.findings()).singleElement().satisfies(finding -> assertThat(finding.message())
                .contains("uses " + feature));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s.textContent = 'p{'.repeat(40); p.offsetWidth                              | nested over 32 deep
            CSS.supports('(top: 0) and (offset-rotate: auto 9deg)')                     | a value of offset-rotate
            p.style.positionArea = 'top left'; getComputedStyle(p).positionArea         | a value of position-area
            """)
    void whatIsDroppedOrNotCheckedIsReported(String script, String message) {
        assertThat(Pages.run("<style id=s></style><p id=p>a", script).findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains(message));
    }

    @Test
    void readingEveryPropertyOfACommonStyleIsNotReported() {
        Result result = Pages.run(
                "<p id=p style='clip-path: inset(1px 2px); mask: url(#a); font-feature-settings: \"tnum\" 2'>a",
                "const style = getComputedStyle(p); for (const name in style) style[name]");

        assertThat(result.findings()).isEmpty();
    }

    @Test
    void measuringInsideClosedDetailsIsReported() {
        String page = "<details><summary id=s>More</summary><p id=p>a</details>";

        assertThat(Pages.run(page, "s.offsetHeight; getComputedStyle(p).display")
                        .findings())
                .isEmpty();
        assertThat(Pages.run(page, "p.offsetHeight").findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains("closed <details>"));
    }

    @Test
    void measuringTheBodyInQuirksModeIsReported() {
        String page = "<!DOCTYPE HTML PUBLIC \"-//W3C//DTD HTML 4.01 Transitional//EN\"><p id=p>a";

        assertThat(Pages.run(page, "p.offsetHeight").findings()).isEmpty();
        assertThat(Pages.run(page, "document.body.clientHeight").findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains("quirks mode"));
    }
}
