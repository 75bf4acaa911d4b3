package dev.loopscope.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class SvgTimelineTest {
    @ParameterizedTest
    @MethodSource("dev.loopscope.export.Samples#all")
    void isSmallWellFormedAndInsideItsFrame(Result result) throws Exception {
        assertFits(elementsOf(SvgTimeline.byTime(result)));
        assertFits(elementsOf(SvgTimeline.bySteps(result)));
    }

    private static void assertFits(List<Element> elements) {
        assertThat(elements)
                .hasSizeBetween(4, 3_000)
                .extracting(Element::getTagName)
                .isSubsetOf("svg", "title", "rect", "text");
        assertThat(elements)
                .filteredOn(element -> element.hasAttribute("x") && element.hasAttribute("width"))
                .allSatisfy(box -> {
                    assertThat(number(box, "width")).isPositive();
                    assertThat(number(box, "x") + number(box, "width")).isBetween(0.0, 1280.0);
                });
    }

    @Test
    void postedMarkupIsText() throws Exception {
        for (String svg : List.of(SvgTimeline.byTime(Samples.HOSTILE), SvgTimeline.bySteps(Samples.HOSTILE))) {
            assertThat(String.join("", textsOf(svg)))
                    .contains("</text><script>&]]>\\x1b[2J\\x9b\\r\\x07\\x00\\u202e\\ud800\\uffff");
        }
    }

    @Test
    void aShortRunIsDrawnByStepsAndALongTaskByTime() {
        assertThat(SvgTimeline.of(Simulations.run("console.log(1)"))).contains("<title>Steps: ");
        assertThat(SvgTimeline.of(Simulations.run("loopscope.work(80)"))).contains("<title>Timeline: ");
    }

    @Test
    void aMicrotaskBetweenListenersIsDrawnBetweenThem() throws Exception {
        Result result = Simulations.run(Scenario.builder()
                .html("<button>Go</button>")
                .script("""
                        addEventListener('click', () => { queueMicrotask(() => console.log('m')); console.log('one') });
                        addEventListener('click', () => console.log('two'));""")
                .inputs(List.of(Input.click(100, "button")))
                .build());

        assertThat(textsOf(SvgTimeline.of(result)))
                .containsSubsequence("one", "queueMicrotask", "m", "click, continued", "two");
    }

    @Test
    void aLongLineIsWrappedAndAFloodIsCounted() throws Exception {
        Result result = Simulations.run("console.log('語x'.repeat(300)); for (let i = 0; i < 299; i++) console.log(i)");

        for (String svg : List.of(SvgTimeline.byTime(result), SvgTimeline.bySteps(result))) {
            assertThat(String.join("", textsOf(svg))).contains("語x".repeat(300), "Left out: 100 printed lines.");
        }
    }

    private static List<String> textsOf(String svg) throws Exception {
        return elementsOf(svg).stream()
                .filter(element -> element.getTagName().equals("text"))
                .map(Element::getTextContent)
                .toList();
    }

    @Test
    void longJobsKeepTheirProportions() throws Exception {
        List<Element> elements = elementsOf(Simulations.run("""
                setTimeout(function small() { loopscope.work(100); }, 1000);
                setTimeout(function large() { loopscope.work(300); }, 9000);
                """));

        assertThat(widthOf("timeout large", elements) / widthOf("timeout small", elements))
                .isCloseTo(3, within(0.1));
        assertThat(widthOf("250 ms blocking", elements) / widthOf("timeout large", elements))
                .isCloseTo(250 / 300.0, within(0.02));
        assertThat(elements).anyMatch(element -> element.getTextContent().startsWith("Not to scale"));
    }

    @Test
    void aFewShortJobsEachHaveRoomForTheirName() throws Exception {
        assertThat(elementsOf(Simulations.run("queueMicrotask(() => {}); setTimeout(function late() {}, 5000)")))
                .extracting(Element::getTextContent)
                .contains("script main.js", "queueMicrotask", "timeout late");
    }

    @Test
    void endlessMicrotasksFillTheirTask() throws Exception {
        List<Element> elements = elementsOf(Simulations.run("(function spin() { queueMicrotask(spin); })()"));

        assertThat(widthOf("queueMicrotask spin", elements) / widthOf("script", elements))
                .isCloseTo(1, within(0.02));
    }

    private static double widthOf(String label, List<Element> elements) {
        return elements.stream()
                .filter(element -> element.getTagName().equals("rect")
                        && element.getTextContent().startsWith(label))
                .mapToDouble(box -> number(box, "width"))
                .sum();
    }

    private static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }

    private static List<Element> elementsOf(Result result) throws Exception {
        return elementsOf(SvgTimeline.byTime(result));
    }

    private static List<Element> elementsOf(String text) throws Exception {
        byte[] svg = text.getBytes(StandardCharsets.UTF_8);
        NodeList all = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg))
                .getElementsByTagName("*");
        return IntStream.range(0, all.getLength())
                .mapToObj(index -> (Element) all.item(index))
                .toList();
    }
}
