package dev.loopscope.browser.page.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.explore.Explorer;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the recorder cannot ask Chromium: frames of other hosts, inputs inside frames, frozen frames and limits. */
class FramesTest {
    /** Every host answers /w with that page. */
    private static Scenario scenario(String html, String page, String more) {
        return Scenario.fromJson("""
                {"html": "%s", "network": {"/w": {"body": "%s"}} %s}""".formatted(html, page, more));
    }

    private static Result run(String html, String page, String more) {
        return Simulations.run(scenario(html, page, more));
    }

    private static List<String> lines(Result result) {
        return result.console().stream()
                .map(entry -> entry.thread() + " " + entry.text())
                .toList();
    }

    private static List<String> messages(Result result) {
        return result.findings().stream().map(Finding::message).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "https://app.example/, /w, main",
        "https://app.example/, https://cdn.app.example:8443/w, main",
        "https://app.example/, https://other.example/w, frame-1",
        "http://app.example/, https://app.example/w, frame-1",
        "https://a.shop.co.uk/, https://b.shop.co.uk/w, main",
        "https://a.co.uk/, https://b.co.uk/w, frame-1",
        "https://a.github.io/, https://b.github.io/w, frame-1",
        "http://10.0.0.1/, http://11.0.0.1/w, frame-1"
    })
    void aFramesSiteDecidesItsLoop(String page, String frame, String thread) {
        Result result = run(
                "<iframe src=" + frame + "></iframe>",
                "<script>console.log(1)</script>",
                ", \"url\": \"" + page + "\"");
        assertThat(lines(result)).containsExactly(thread + " 1");
    }

    @Test
    void framesOfOneOtherSiteShareALoopAndReachEachOther() {
        Result result = run(
                "<iframe src=https://b.example/w></iframe><iframe src=https://b.example/w?2></iframe>",
                "<script>var mark = location.search; if (!mark) setTimeout(() => console.log(parent[1].mark, document.referrer), 50)</script>",
                "");
        assertThat(lines(result)).containsExactly("frame-1 ?2 https://app.example/");
    }

    @Test
    void aMessageLeavesForAnotherLoopOnlyWhenItsTaskIsOver() {
        Result result = run(
                "<iframe src=https://b.example/w></iframe><script>onload = () => { frames[0].postMessage(1, 'https://b.example'); loopscope.work(300) }</script>",
                "<script>onmessage = (e) => console.log(e.origin, e.source === parent, performance.now() > 290)</script>",
                "");
        assertThat(lines(result)).containsExactly("frame-1 https://app.example true true");
    }

    @Test
    void aFrozenFrameOfAnotherSiteLeavesThePageRunning() {
        Result result = run(
                "<iframe src=https://b.example/w></iframe><script>setTimeout(() => { document.querySelector('iframe').remove(); console.log(length) }, 200)</script>",
                "<script>setTimeout(() => { while (true); }, 20)</script>",
                "");
        assertThat(lines(result)).containsExactly("main 0");
        assertThat(result.outcome().status()).isEqualTo(Status.BLOCKED);
        assertThat(result.outcome().message()).contains("frame-1");
    }

    @Test
    void aPopUpOfAnotherSiteMovesToALoopOfItsOwn() {
        Result result = run(
                "<script>const w = open('https://b.example/w'); onmessage = (e) => console.log(e.source === w, e.origin)</script>",
                "<script>console.log('here'); opener.postMessage(1, '*')</script>",
                "");
        assertThat(lines(result)).containsExactly("tab-1 here", "main true https://b.example");
    }

    @ParameterizedTest
    @CsvSource({"/w, main, 400", "https://b.example/w, frame-1, 100"})
    void aClickInsideAFrameWaitsForItsOwnLoopOnly(String address, String thread, double leastMs) {
        Result result = run(
                "<iframe id=pay src=" + address
                        + "></iframe><script>onclick = () => console.log('outer'); setTimeout(() => loopscope.work(400), 200)</script>",
                "<button onclick='loopscope.work(100); console.log(document.hasFocus())'>Pay</button>",
                """
                , "inputs": [{"atMs": 300, "type": "click", "target": "#pay >> button"}]""");
        assertThat(lines(result)).containsExactly(thread + " true");
        assertThat(result.interactions()).singleElement().satisfies(interaction -> {
            assertThat(interaction.thread()).isEqualTo(thread);
            assertThat(interaction.durationMs()).isBetween(leastMs, leastMs + 40);
        });
    }

    @ParameterizedTest
    @CsvSource({"/w, main", "https://b.example/w, frame-1"})
    void keysFollowFocusIntoAFrameAndOutAgain(String address, String thread) {
        Result result = run(
                "<input id=a><iframe src=" + address
                        + "></iframe><input id=c><script>oninput = (e) => console.log(e.target.id, e.data)</script>",
                "<input id=b oninput='console.log(id, value)'>",
                """
                , "inputs": [{"atMs": 200, "type": "key", "target": "#a", "key": "Tab"}, {"atMs": 300, "type": "type", "text": "x"},
                  {"atMs": 400, "type": "key", "key": "Tab"}, {"atMs": 500, "type": "type", "text": "y"}]""");
        assertThat(lines(result)).containsExactly(thread + " b x", "main c y");
        assertThat(result.interactions()).hasSize(4);
    }

    @Test
    void aClickOnAnIframeGoesToItsPage() {
        Result result = run(
                "<iframe src=/w></iframe><script>onclick = () => console.log('outer'); onblur = () => console.log('blur')</script>",
                "<p>x<script>onclick = () => console.log('inner')</script>",
                """
                , "inputs": [{"atMs": 200, "type": "click", "target": "iframe"}]""");
        assertThat(lines(result)).containsExactly("main blur", "main inner");
        assertThat(result.interactions()).hasSize(1);
    }

    @Test
    void anInputForAFrameThatIsNotThereIsReported() {
        Result result = run("<iframe src=/w></iframe>", "<button>x</button>", """
                , "inputs": [{"atMs": 200, "type": "click", "target": "#none >> button"}]""");
        assertThat(messages(result)).singleElement().asString().contains("`#none >> button`");
    }

    @Test
    void aHiddenTabHidesAndThrottlesItsFrames() {
        Result result = run(
                "<iframe src=https://b.example/w></iframe>",
                "<script>document.onvisibilitychange = () => setTimeout(() => console.log(document.hidden, performance.now() > 900), 10)</script>",
                """
                , "inputs": [{"atMs": 200, "type": "hide"}]""");
        assertThat(lines(result)).containsExactly("frame-1 true true");
    }

    @Test
    void aFragmentInTheFirstAddressIsScrolledTo() {
        Result result = run(
                "<body style='margin:0'><div style='height:900px'></div><div id=b style='height:900px'></div><script>onload = () => console.log(document.querySelector(':target').id, scrollY)</script>",
                "",
                ", \"url\": \"https://app.example/#b\"");
        assertThat(lines(result)).containsExactly("main b 900");
    }

    @Test
    void goingBackToAPageThatListensForItsReturnIsReported() {
        Result result = run(
                "<script>onpageshow = () => sessionStorage.left ? console.log('back') : setTimeout(() => { sessionStorage.left = 1; location = '/w' }, 10)</script>",
                "<script>history.back()</script>",
                "");
        assertThat(lines(result)).containsExactly("main back");
        assertThat(messages(result)).singleElement().asString().contains("back/forward cache");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for (;;) document.body.append(document.createElement('iframe'))                                   | 128 windows and frames
            const f = document.createElement('iframe'); for (;;) { document.body.append(f); f.remove(); }     | 2,000 pages
            for (let d = document; ; ) d = d.body.appendChild(d.createElement('iframe')).contentDocument      | 128 windows and frames
            """)
    void framesCountTowardsTheLimits(String script, String limit) {
        Result result = Simulations.run(script);
        assertThat(result.outcome().status()).isEqualTo(Status.LIMIT_EXCEEDED);
        assertThat(result.outcome().message()).contains(limit);
    }

    @Test
    void anExplorationFindsBothEndsOfARaceWithAFramesLoading() {
        Scenario scenario = scenario(
                "<iframe src=/w></iframe><script>setTimeout(() => console.log(frames[0].location.pathname), 7)</script>",
                "",
                "");
        assertThat(Simulations.with(simulator -> new Explorer(simulator).explore(scenario))
                        .orders())
                .extracting(order -> order.console())
                .containsExactlyInAnyOrder(List.of("blank"), List.of("/w"));
    }

    @Test
    void aListenerThatAnswersEachAbortWithANavigationMeetsTheLimitOnTheirRate() {
        assertThat(Simulations.lines("""
                let aborts = 0;
                navigation.onnavigateerror = () => { aborts++; navigation.navigate('#c') };
                navigation.navigate('#a');
                navigation.navigate('#b');
                console.log(aborts)""")).containsExactly("199");
    }

    @Test
    void aListenerThatAnswersEachAbortWithAReloadEndsTheRun() {
        Result result = Simulations.run(
                "navigation.onnavigateerror = () => navigation.reload(); navigation.navigate('#a'); navigation.navigate('#b')");
        assertThat(result.outcome().status()).isEqualTo(Status.LIMIT_EXCEEDED);
        assertThat(result.outcome().message()).contains("navigateerror");
    }

    @Test
    void theConsoleNamesAWindowOfAnotherOriginWithoutLookingInside() {
        Result result = run(
                "<iframe src=https://b.example/w></iframe><script>onload = () => console.log(frames[0], [frames[0].location])</script>",
                "",
                "");
        assertThat(lines(result)).containsExactly("main [cross-origin Window] [ [cross-origin Location] ]");
    }

    @Test
    void aFrameOfAnotherSiteSharesNoStorageWithThatSitesOwnTab() {
        Result result = run(
                "<iframe src=https://b.example/w></iframe><script>setTimeout(() => open('https://b.example/w'), 200)</script>",
                "<script>console.log(localStorage.seen); localStorage.seen = 1; const c = new BroadcastChannel('c'); c.onmessage = () => console.log('heard'); c.postMessage(1)</script>",
                "");
        assertThat(lines(result)).containsExactly("frame-1 undefined", "frame-1 undefined");
    }

    @Test
    void aRootMarginThatWouldReachPastItsFrameIsReported() {
        Result result = run(
                "<iframe src=/w style='margin-top:900px'></iframe>",
                "<p>x<script>new IntersectionObserver(() => {}, { rootMargin: '500px' }).observe(document.body)</script>",
                "");
        assertThat(messages(result)).singleElement().asString().contains("rootMargin");
    }
}
