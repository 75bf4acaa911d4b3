package dev.loopscope.service.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.loopscope.explore.Explorer;
import dev.loopscope.export.SvgTimeline;
import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Exploration;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Grading;
import dev.loopscope.result.Paint;
import dev.loopscope.result.Result;
import dev.loopscope.result.Severity;
import dev.loopscope.result.TracedJob;
import dev.loopscope.result.Verdict;
import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Holds each lesson to what it says. */
class LessonsTest {
    private static final Course COURSE = new Course();
    private static final Map<String, Result> RESULTS = new HashMap<>();
    private static final String CLAIMS = "/lessons/claims.csv";

    /** What real Chromium or Node printed, by lesson. */
    private static final JsonNode RECORDED =
            JsonMapper.shared().readTree(Path.of("src/test/resources/lessons/recorded.json"));

    @Test
    void everyLessonHasClaimsAndEveryFolderIsInTheCourse() throws IOException {
        assertThat(Files.readAllLines(Path.of("src/test/resources" + CLAIMS)).stream()
                        .skip(1)
                        .map(line -> line.split(",", 2)[0]))
                .containsExactlyElementsOf(Course.names());
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/dev/loopscope/lessons"))) {
            assertThat(files.filter(Files::isDirectory)
                            .map(folder -> folder.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(Course.names());
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = CLAIMS, numLinesToSkip = 1)
    void endsAsItClaims(String name, String status, int longTasks, String rating, String alarms) {
        Result result = resultOf(name);

        assertThat(result.errors()).isEmpty();
        assertThat(result.outcome().status()).hasToString(status);
        assertThat(result.outcome().proven())
                .isEqualTo(result.outcome().status().isHealthy() ? null : true);
        assertThat(result.longTasks()).hasSize(longTasks);
        assertThat(result.inp() == null ? null : result.inp().rating().toString())
                .isEqualTo(rating);
        assertThat(result.findings().stream()
                        .filter(finding -> finding.severity() != Severity.INFO)
                        .map(Finding::rule)
                        .distinct())
                .containsExactlyInAnyOrder(alarms == null ? new String[0] : alarms.split(" "));
    }

    @ParameterizedTest
    @MethodSource("recordedLessons")
    void printsWhatTheRealEnginePrinted(String name) {
        assertThat(resultOf(name).mainTexts())
                .isEqualTo(
                        RECORDED.get(name).valueStream().map(JsonNode::asString).toList());
    }

    static Collection<String> recordedLessons() {
        return RECORDED.propertyNames();
    }

    @ParameterizedTest
    @CsvSource({
        "frozen-loop, waiting",
        "starvation, script ends",
        "await-polling, waiting for the settings",
        "next-tick-starvation, waiting",
        "shared-tab-loop, the click had to wait",
        "separate-tab-loops, the click ran at once",
        "same-site-frame, the click had to wait",
        "cross-site-frame, the click ran at once"
    })
    void printsOneLine(String name, String line) {
        assertThat(resultOf(name).mainTexts()).containsExactly(line);
    }

    @ParameterizedTest
    @MethodSource("dev.loopscope.service.lessons.Course#names")
    @Tag("slow")
    void nonsenseIsWrong(String name) {
        assertThat(grade(name, List.of("nonsense")).verdict()).isEqualTo(Verdict.WRONG);
    }

    @Test
    void theLinesOfAllTabsAreARightAnswer() {
        List<String> shown = resultOf("leader-tab").console().stream()
                .map(ConsoleEntry::text)
                .toList();
        assertThat(shown).hasSize(6);
        assertThat(grade("leader-tab", shown).verdict()).isEqualTo(Verdict.CORRECT);

        List<String> twoLeaders = new ArrayList<>(shown);
        Collections.swap(twoLeaders, 4, 5);
        assertThat(grade("leader-tab", twoLeaders).firstMismatch().rule()).isEqualTo("not-yet-queued");
    }

    private static Grading grade(String name, List<String> prediction) {
        Scenario scenario =
                Scenario.fromJson(COURSE.find(name).orElseThrow().scenario().toString());
        return Simulations.with(simulator -> new Explorer(simulator).grade(new Submission(scenario, prediction, null)));
    }

    @ParameterizedTest
    @MethodSource("dev.loopscope.service.lessons.Course#names")
    void itsPictureHasEveryPrintedLineInOrder(String name) {
        Result result = resultOf(name);
        assertThat(SvgTimeline.of(result)
                        .replace("&lt;", "<")
                        .replace("&gt;", ">")
                        .replace("&amp;", "&"))
                .containsSubsequence(result.console().stream()
                        .flatMap(entry -> entry.text().lines())
                        .map(line -> ">" + line + "</text>")
                        .toList());
    }

    @Test
    void redIsNeverPainted() {
        assertThat(framesOf("never-painted").flatMap(List::stream).map(Paint::value))
                .contains("green", "Saved")
                .doesNotContain("red", "Saving");
    }

    @Test
    void theSeventhTimerIsTheFirstToWait() {
        assertThat(resultOf("timer-clamp").mainTexts()).containsSequence("timer 6 waited 0 ms", "timer 7 waited 4 ms");
    }

    @Test
    void aHiddenTabTicksOnceASecondAndGetsNoFrame() {
        assertThat(resultOf("hidden-tab").mainTexts())
                .containsSequence(
                        "0.60 s: hidden", "1.00 s: tick 3", "2.00 s: tick 4", "3.00 s: tick 5", "3.10 s: visible")
                .contains("3.12 s: frame");
    }

    @Test
    void everyMonthIsPaintedWithItsTotal() {
        assertThat(framesOf("partial-commits")
                        .filter(frame ->
                                frame.stream().anyMatch(paint -> paint.target().equals("#rows")))
                        .map(frame -> frame.get(frame.size() - 1).value()))
                .containsExactly("Total so far: 120", "Total so far: 210", "Total so far: 360", "Total so far: 500");
    }

    @Test
    void onlyTheFirstKeyFindsTheIndexerBusy() {
        assertThat(resultOf("back-off").interactions())
                .map(key -> key.blockedBy().isEmpty())
                .containsExactly(false, true, true, true, true);
    }

    @Test
    void theChunkRunnerKeepsItsBudgetOnASlowPhone() {
        Result result = Simulations.run(
                scenarioOf("chunk-runner").toBuilder().device(new Device(6, 60)).build());

        assertThat(result.longTasks()).isEmpty();
        assertThat(result.mainTexts()).containsExactly("stopped by AbortError");
    }

    @Test
    void aRealYieldGoesAheadOfTheOtherTask() {
        assertThat(Simulations.run(scenarioOf("yield-fallback").toBuilder()
                                .disable(List.of())
                                .build())
                        .mainTexts())
                .containsExactly("part 1", "part 2", "part 3", "other task");
    }

    @Test
    void theNaiveSearchPaintsNothingUntilItsLastKey() {
        Result result = resultOf("search-naive");
        double firstKeyPaintedMs = result.interactions().get(0).startMs()
                + result.interactions().get(0).durationMs();

        assertThat(firstKeyPaintedMs).isGreaterThan(result.console().get(3).atMs());
        assertThat(result.longTasks())
                .allSatisfy(task -> assertThat(task.durationMs()).isCloseTo(250, within(10.0)));
    }

    @Test
    void theTabThatWaitedLongestLeadsNext() {
        assertThat(resultOf("leader-tab").console())
                .filteredOn(entry -> !entry.text().endsWith("opens"))
                .extracting(ConsoleEntry::thread, ConsoleEntry::text)
                .containsExactly(
                        tuple("main", "first tab leads"),
                        tuple("main", "first tab closes"),
                        tuple("tab-1", "tab-1 leads"));
    }

    @Test
    void onlyTheMainScriptsTimerCanBeatItsImmediate() {
        assertThat(ordersOf("timer-against-immediate"))
                .containsExactlyInAnyOrder(
                        List.of("main: timer", "main: immediate", "after I/O: immediate", "after I/O: timer"),
                        List.of("main: immediate", "main: timer", "after I/O: immediate", "after I/O: timer"));
    }

    @Test
    void theObserverHearsOfTheTwoLongTasks() {
        assertThat(resultOf("long-task-observer").mainTexts())
                .containsExactly("long task of about 120 ms", "long task of about 80 ms");
    }

    @Test
    void aFreeThreadMakesTheReadQuick() {
        assertThat(resultOf("full-pool").mainTexts())
                .containsExactly("eight at once: the read took 124 ms", "three at once: the read took 0 ms");
    }

    @Test
    void onlyTheRiskyPatternHoldsUpTheHealthCheck() {
        assertThat(resultOf("backtracking-pattern").requests())
                .map(request -> request.status() + (request.durationMs() > 50 ? " slow" : " quick"))
                .containsExactly("400 quick", "400 slow", "200 slow");
    }

    @Test
    void onlyTheStoreKeepsEachRequestsUser() {
        assertThat(resultOf("request-context").mainTexts())
                .containsExactly(
                        "the variable says Ben, the store says Ada", "the variable says Ben, the store says Ben");
    }

    private static List<List<String>> ordersOf(String name) {
        return Simulations.with(simulator -> new Explorer(simulator).explore(scenarioOf(name))).orders().stream()
                .map(Exploration.Order::console)
                .toList();
    }

    private static Stream<List<Paint>> framesOf(String name) {
        return resultOf(name).trace().jobs().stream().map(TracedJob::painted).filter(Objects::nonNull);
    }

    private static Result resultOf(String name) {
        return RESULTS.computeIfAbsent(name, unused -> Simulations.run(scenarioOf(name)));
    }

    private static Scenario scenarioOf(String name) {
        return Scenario.fromJson(COURSE.find(name).orElseThrow().scenario().toString());
    }
}
