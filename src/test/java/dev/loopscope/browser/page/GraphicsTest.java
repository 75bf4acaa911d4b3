package dev.loopscope.browser.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphicsTest {
    private static final String SETUP = """
            const canvas = document.createElement('canvas'), c = canvas.getContext('2d');
            const svg = markup => { document.body.innerHTML = '<svg>' + markup + '</svg>'; return document.querySelector('#a') };
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            document.createElement('canvas').getContext('webgl')                    | WebGL
            c.arc(5, 5, 4, 0, 7); c.fill(); c.getImageData(5, 5, 1, 1)              | reading back pixels
            c.fillRect(0.5, 0, 2, 2); c.getImageData(0, 0, 1, 1)                    | reading back pixels
            c.fillRect(0, 0, 1, 1); canvas.toDataURL()                              | data URL
            canvas.toBlob(blob => blob.size)                                        | bytes of an image
            c.font = 'small-caps 9px serif'; c.measureText('a')                     | small capitals
            c.measureText('a').actualBoundingBoxAscent                              | a pixel off
            svg('<text id=a baseline-shift=sub>ab</text>').getBBox()                | baseline-shift
            svg('<text id=a writing-mode=tb>ab</text>').getBBox()                   | writing-mode
            svg('<g id=a style="transform-box:stroke-box;scale:2" />').getCTM()     | transform-box
            svg('<circle id=a r=1><set attributeName=r to=2 /></circle>').getBBox() | <set> moves
            svg('<circle r=50 clip-path="inset(1px)" />'); document.elementFromPoint(9, 9) | a CSS shape clips
            c.measureText('é').actualBoundingBoxAscent                              | outside ASCII
            svg('<text id=a x="1 9">ab</text>').getBBox()                           | places each character
            svg('<foreignObject><p id=a>b</p></foreignObject>').offsetWidth         | HTML inside SVG
            """)
    void whatIsNotKnownIsReported(String script, String named) {
        assertThat(Simulations.run(SETUP + script).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("unsupported-api");
            assertThat(finding.message()).contains(named);
        });
    }

    @Test
    void horizontalTextOnItsBaselineIsNotReported() {
        Result result =
                Simulations.run(SETUP + "svg('<text id=a writing-mode=lr-tb baseline-shift=0%>ab</text>').getBBox()");

        assertThat(result.outcome().faithful()).isTrue();
    }

    @Test
    void pixelsBesideADrawingOrClearedOfItAreKnown() {
        Result result = Simulations.run(SETUP + """
                c.arc(5, 5, 4, 0, 7); c.fill();
                console.log(c.getImageData(50, 50, 1, 1).data.join());
                c.fillText('a', 5, 5); c.clearRect(0, 0, 300, 150);
                console.log(c.getImageData(5, 5, 1, 1).data.join());
                canvas.toBlob(blob => console.log(blob.type));""");

        assertThat(Simulations.lines(result)).containsExactly("0,0,0,0", "0,0,0,0", "image/png");
        assertThat(result.findings()).isEmpty();
    }

    @Test
    void anExportLoadsAsAnImageOfItsSize() {
        assertThat(Simulations.lines(SETUP + """
                        for (const type of ['png', 'jpeg', 'webp']) {
                          const image = new Image();
                          image.onload = () => console.log(image.naturalWidth, image.naturalHeight);
                          image.src = canvas.toDataURL('image/' + type);
                        }""")).containsExactly("300 150", "300 150", "300 150");
    }

    @Test
    void aPathThatIsNeverBegunAgainMakesALongFrame() {
        String draw = SETUP
                + "document.body.append(canvas); for (let i = 0; i < 2000; i++) { %s c.lineTo(i, 0); c.stroke() }";

        assertThat(Simulations.run(draw.formatted("")).findings())
                .anyMatch(finding -> finding.rule().equals("long-task"));
        assertThat(Simulations.run(draw.formatted("c.beginPath();")).findings()).isEmpty();
    }

    @Test
    void referencesThatLeadBackHaveNoBox() {
        assertThat(Simulations.lines(SETUP + """
                        console.log(svg('<g id=a><use href="#a"/><rect width=3 height=4 /></g>').getBBox().width)""")).containsExactly("3");
    }
}
