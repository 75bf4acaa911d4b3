package dev.loopscope.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopscope.result.Result;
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
        List<Element> elements = elementsOf(result);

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
        assertThat(elementsOf(Samples.HOSTILE))
                .extracting(Element::getTextContent)
                .contains("> </text><script>&]]>\\x1b[2J\\x9b\\r\\x07\\x00\\u202e\\ud800\\uffff");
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
        byte[] svg = SvgTimeline.of(result).getBytes(StandardCharsets.UTF_8);
        NodeList all = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg))
                .getElementsByTagName("*");
        return IntStream.range(0, all.getLength())
                .mapToObj(index -> (Element) all.item(index))
                .toList();
    }
}
