package dev.loopscope.browser.page.dom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XmlTest {
    private static final String PARSE =
            "const parse = (xml) => new DOMParser().parseFromString(xml, 'text/xml').documentElement;\n";

    @Test
    void aDocumentCannotReadAFile(@TempDir Path folder) throws IOException {
        URI text = Files.writeString(folder.resolve("text"), "private").toUri();
        URI dtd = Files.writeString(folder.resolve("dtd"), "<!ENTITY e 'private'>")
                .toUri();
        assertThat(Simulations.lines(PARSE + """
                console.log(parse('<!DOCTYPE a [<!ENTITY e SYSTEM "%1$s">]><a>(&e;)</a>').textContent);
                console.log(parse('<!DOCTYPE a SYSTEM "%2$s"><a>(&e;)</a>').textContent);
                console.log(parse('<!DOCTYPE a [<!ENTITY %% p SYSTEM "%2$s">%%p;]><a>(&e;)</a>').textContent.includes("private"));
                """.formatted(text, dtd))).containsExactly("()", "()", "false");
    }

    @Test
    void entitiesThatMultiplyAreAnError() {
        assertThat(Simulations.lines(PARSE + """
                let entities = '<!ENTITY e0 "x">';
                for (let i = 1; i < 10; i++) entities += `<!ENTITY e${i} "${`&e${i - 1};`.repeat(10)}">`;
                console.log(parse(`<!DOCTYPE a [${entities}]><a>&e9;</a>`).firstChild.nodeName);
                """)).containsExactly("parsererror");
    }

    @Test
    void anErrorNamesItsLine() {
        assertThat(Simulations.lines(PARSE + "console.log(parse('<a>\\n<b>\\n</a>').firstChild.textContent)"))
                .first()
                .asString()
                .contains("error on line 3");
    }

    @Test
    void onlyADoctypeThatIsCutShortIsAnError() {
        assertThat(
                        Simulations.lines(
                                PARSE
                                        + "console.log(['<!DOCTYPE a []><a/>', '<!DOCTYPE a [', '<!DOCTYPE a'].map((xml) => parse(xml).nodeName).join())"))
                .containsExactly("a,html,html");
    }
}
