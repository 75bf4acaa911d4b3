package dev.loopscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.result.Result;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.Locale;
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
            const A = window.AudioContext ?? window.x; new A() | AudioContext
            var { showOpenFilePicker: pick } = window; pick()  | showOpenFilePicker
            (() => { const u = navigator.usb; u.onconnect })() | Navigator.usb
            (() => navigator)().usb.getDevices()           | Navigator.usb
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
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            browser | typeof AudioContext                                  | AudioContext
            browser | 'RTCPeerConnection' in window                        | RTCPeerConnection
            browser | ['AudioContext'].filter((name) => window[name])      | AudioContext
            browser | if ('usb' in navigator) navigator.usb.getDevices()   | Navigator.usb
            browser | navigator.getGamepads?.()                            | Navigator.getGamepads
            browser | const { usb } = navigator                            | Navigator.usb
            browser | if (document.body.requestPointerLock) throw 1        | Element.requestPointerLock
            browser | 'requestPointerLock' in document.createElement('form') | Element.requestPointerLock
            browser | 'requestPointerLock' in Element.prototype            | Element.requestPointerLock
            browser | Element.prototype.hasOwnProperty('requestPointerLock') | Element.requestPointerLock
            browser | Object.hasOwn(window, 'AudioContext')                | AudioContext
            browser | Reflect.has(navigator, 'usb')                        | Navigator.usb
            node    | typeof PerformanceResourceTiming                             | PerformanceResourceTiming
            node    | globalThis.PerformanceResourceTiming ?? null                 | PerformanceResourceTiming
            node    | process.getuid?.()                                   | process.getuid
            node    | 'encrypt' in crypto.subtle                           | SubtleCrypto.encrypt
            """)
    void listsARealApiThatIsOnlyTestedFor(String runtime, String test, String api) {
        Result result = run(runtime, "\n" + test);

        assertThat(result.errors()).isEmpty();
        assertThat(result.outcome().faithful()).isTrue();
        assertThat(result.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("unsupported-api");
            assertThat(finding.severity()).isEqualTo(Severity.INFO);
            assertThat(finding.message()).contains("looks for `" + api + "`,");
            assertThat(finding.location().line()).isEqualTo(2);
        });
    }

    @Test
    void listsAllTestsInOneFindingButNotWhatIsAlsoUsed() {
        Result result = Simulations.run("""
                typeof AudioContext; typeof RTCPeerConnection;
                for (let i = 0; i < 3; i++) navigator.usb;
                new RTCPeerConnection();""");

        assertThat(result.findings()).extracting(Finding::severity).containsExactly(Severity.WARNING, Severity.INFO);
        assertThat(result.findings().get(1).message()).contains("for `AudioContext` and `Navigator.usb`,");
    }

    @Test
    void nodeIsNotMeasuredAgainstChromium() {
        assertThat(run("node", "typeof AudioContext; navigator.usb; Uint8Array.fromBase64('')")
                        .findings())
                .isEmpty();
    }

    @Test
    void noticingATestRunsNoScriptAndTakesNoTime() {
        String traps = """
                const spy = new Proxy({}, { has() { console.log('has'); }, getPrototypeOf() { console.log('proto'); } });
                Object.setPrototypeOf(Navigator.prototype, spy);
                navigator.usb;""";

        assertThat(Simulations.lines(traps)).isEmpty();
        assertThat(Simulations.run("for (let i = 0; i < 5; i++) document.body.requestPointerLock")
                        .outcome())
                .isEqualTo(Simulations.run("for (let i = 0; i < 5; i++) document.body.noSuchThing")
                        .outcome());
    }

    private static Result run(String runtime, String script) {
        return Simulations.run(Scenario.builder()
                .runtime(RuntimeKind.valueOf(runtime.toUpperCase(Locale.ROOT)))
                .script(script)
                .build());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "typeof NoSuchThing; 'noSuchThing' in navigator; document.body.noSuchThing?.()",
                "typeof IntersectionObserver; 'ontouchstart' in window; typeof process; window.event",
                "({}).usb; 'usb' in {}; new (class Navigator {})().usb",
                "window.AudioContext = class {}; typeof AudioContext",
                "new NoSuchThing()",
                "navigator.noSuchThing()",
                "({}).showOpenFilePicker()",
                "history.state.page",
                "typeof document.all",
                "new PerformanceObserver(() => {}).observe({ type: 'resource' })",
                "new Worker('data:text/javascript,document.title')"
            })
    void saysNothingWhereARealBrowserWouldDoTheSame(String script) {
        assertThat(Simulations.run(script).findings())
                .noneMatch(finding -> finding.rule().equals("unsupported-api"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <video src=a.mp4></video>                                      | audio or video
            <audio><source src=a.ogg></audio>                              | audio or video
            <script>document.write('<b>')</script>                         | document.write of an element that its script leaves open
            <table><script></script><p>moved</p></table>                   | a script in a table whose markup is misplaced
            <table><p><script></script></p></table>                        | a script in a table whose markup is misplaced
            <script>navigator.geolocation.watchPosition(alert)</script>    | Geolocation.watchPosition
            <script>trustedTypes.createPolicy('a', {createScript: String}).createScript('')</script> | a TrustedScript
            <style>@font-face{font-family:A}</style><script>document.fonts.load('1em a')</script> | a font from @font-face
            <div id=a style=height:9px;overflow:auto>a<br>b</div><script>a.scrollTop = 5; a.parentNode.moveBefore(a, null)</script> | moveBefore of a scrolled element
            <object data=a.pdf></object>                                   | an embedded object
            <meta http-equiv=Refresh content=1>                            | a refresh by <meta>
            <meta http-equiv=content-security-policy content=x>            | a content security policy
            <script>document.body.innerHTML = `<embed src=x>`</script>     | an embedded object
            """)
    void namesMarkupThatDoesNothingHere(String markup, String feature) {
        assertThat(runPage("<body>\n" + markup).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.message()).contains("uses " + feature + " ");
            assertThat(finding.location().line()).isEqualTo(2);
        });
    }

    @Test
    void markupThatLoadsNothingIsFine() {
        String page = "<meta charset=utf-8><video></video><picture><source srcset=a.png></picture>"
                + "<table><tr><td><script>document.write('<b>a</b>')</script></table><video src=a.mp4 preload=none></video>"
                + "<style>@font-face{font-family:A;src:url(a.woff2)}</style><script>document.fonts.ready</script>"
                + "<template><embed src=x></template><script>document.createElement('embed').src = 'x'</script>";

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
