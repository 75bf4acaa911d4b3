package dev.loopscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnsupportedApiTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new RTCPeerConnection()                        | RTCPeerConnection
            try { new AudioContext(); } catch {}           | AudioContext
            window.showOpenFilePicker()                    | showOpenFilePicker
            new Float16Array([1.5])                        | Float16Array
            navigator.usb.getDevices()                     | Navigator.usb
            (async () => crypto.subtle.encrypt())()        | SubtleCrypto.encrypt
            new ReadableStream().getReader({mode: 'byob'}) | ReadableStreamBYOBReader
            """)
    void namesARealApiThatIsMissing(String use, String api) {
        assertThat(Simulations.run("\n" + use).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("unsupported-api");
            assertThat(finding.message()).contains("uses " + api + " ");
            assertThat(finding.location().line()).isEqualTo(2);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "if (typeof AudioContext === 'function') new AudioContext()",
                "if ('usb' in navigator) navigator.usb.getDevices()",
                "navigator.usb?.getDevices(); window.showOpenFilePicker?.()",
                "new NoSuchThing()",
                "navigator.noSuchThing()",
                "({}).showOpenFilePicker()",
                "history.state.page",
                "new Worker('data:text/javascript,document.title')"
            })
    void saysNothingWhereARealBrowserWouldDoTheSame(String script) {
        assertThat(Simulations.run(script).findings())
                .noneMatch(finding -> finding.rule().equals("unsupported-api"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <iframe srcdoc=x></iframe>                                     | an iframe
            <video src=a.mp4></video>                                      | audio or video
            <audio><source src=a.ogg></audio>                              | audio or video
            <object data=a.pdf></object>                                   | an embedded object
            <meta http-equiv=Refresh content=1>                            | a refresh by <meta>
            <meta http-equiv=content-security-policy content=x>            | a content security policy
            <script>document.body.innerHTML = `<iframe></iframe>`</script> | an iframe
            <button popovertarget=a id=b></button><script>b.click()</script> | a button's popovertarget or commandfor
            """)
    void namesMarkupThatDoesNothingHere(String markup, String feature) {
        assertThat(runPage("<body>\n" + markup).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.message()).contains("uses " + feature + " ");
            assertThat(finding.location().line()).isEqualTo(2);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            p { content-visibility: auto }       | content-visibility
            p { @starting-style { opacity: 0 } } | @starting-style
            """)
    void namesStylesThatDoNothingHere(String rule, String feature) {
        assertThat(runPage("<style>" + rule + "</style><p>a<p>b").findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains("uses " + feature));
    }

    @Test
    void markupThatLoadsNothingIsFine() {
        String page = "<meta charset=utf-8><video></video><picture><source srcset=a.png></picture>"
                + "<template><iframe></iframe></template><script>document.createElement('iframe')</script>";

        assertThat(runPage(page).findings()).isEmpty();
    }

    private static Result runPage(String html) {
        return Simulations.run(Scenario.builder().html(html).build());
    }

    @Test
    void aDisabledNameIsMissingOnPurpose() {
        Result result = Simulations.run(Scenario.fromJson("""
                {"disable": ["scheduler.yield", "window.requestIdleCallback"],
                 "script": "console.log('yield' in scheduler, 'requestIdleCallback' in window); scheduler.yield()"}"""));

        assertThat(Simulations.lines(result)).containsExactly("false false");
        assertThat(result.errors()).hasSize(1);
        assertThat(result.findings()).isEmpty();
    }
}
