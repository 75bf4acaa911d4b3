package dev.loopscope.conformance;

import dev.loopscope.result.Finding;
import dev.loopscope.result.LongTask;
import dev.loopscope.result.Result;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A scenario with its right answer, from {@code src/test/resources/cases}. */
public record ConformanceCase(String name, JsonNode json) {
    private static final Path ROOT = Path.of("src/test/resources/cases");

    public static List<ConformanceCase> all() {
        try (Stream<Path> files = Files.walk(ROOT)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .map(ConformanceCase::read)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static ConformanceCase read(Path file) {
        String name = file.getParent().getFileName() + "/"
                + file.getFileName().toString().replace(".json", "");
        return new ConformanceCase(name, JsonMapper.shared().readTree(file));
    }

    public Scenario scenario() {
        return Scenario.fromJson(json.get("scenario").toString());
    }

    public JsonNode expect() {
        return json.path("expect");
    }

    /** How the result differs from the right answer, if it does. */
    public Optional<String> faultIn(Result result) {
        return verdictFault(result).or(() -> orderFault(result)).or(() -> timingFault(result));
    }

    private Optional<String> verdictFault(Result result) {
        List<String> statuses = expect().has("status")
                ? texts(expect().get("status"))
                : List.of("completed", "until-reached", "crashed");
        if (!statuses.contains(result.outcome().status().toString())) {
            return Optional.of("expected " + statuses + ", got " + result.outcome());
        }
        List<Finding> alarms = result.findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .toList();
        for (String rule : texts(expect().path("findings"))) {
            if (alarms.stream().noneMatch(alarm -> alarm.rule().equals(rule) && alarm.location() != null)) {
                return Optional.of("no " + rule + " finding with a line");
            }
        }
        return expect().path("quiet").asBoolean()
                ? alarms.stream().findFirst().map(alarm -> "false alarm: " + alarm)
                : Optional.empty();
    }

    /** The console orders that the recording saw; none if the case does not say. */
    public List<List<String>> recordedOrders() {
        if (expect().has("anyOf")) {
            return expect().get("anyOf")
                    .valueStream()
                    .map(ConformanceCase::texts)
                    .toList();
        }
        return expect().has("console") ? List.of(texts(expect().get("console"))) : List.of();
    }

    private Optional<String> orderFault(Result result) {
        List<List<String>> allowed = recordedOrders();
        List<String> lines = Simulations.lines(result);
        if (allowed.isEmpty() || allowed.contains(lines)) {
            return Optional.empty();
        }
        List<String> usual = allowed.get(0);
        int at = Arrays.mismatch(usual.toArray(), lines.toArray());
        return Optional.of("line " + (at + 1) + ": expected " + lineOf(usual, at) + ", got " + lineOf(lines, at) + " ("
                + result.outcome().message() + ")");
    }

    private Optional<String> timingFault(Result result) {
        if (!expect().has("longTasksMs")) {
            return Optional.empty();
        }
        if (scenario().inputs().isEmpty() && result.inp() != null) {
            return Optional.of("expected no INP without an interaction");
        }
        double[] expected = expect().get("longTasksMs")
                .valueStream()
                .mapToDouble(JsonNode::asDouble)
                .toArray();
        double[] actual =
                result.longTasks().stream().mapToDouble(LongTask::durationMs).toArray();
        double ratio = Arrays.stream(actual).sum() / Arrays.stream(expected).sum();
        boolean close = json.has("withinFactor")
                ? Math.max(ratio, 1 / ratio) <= json.get("withinFactor").asDouble()
                : actual.length == expected.length
                        && IntStream.range(0, actual.length).allMatch(i -> isNear(actual[i], expected[i]));
        if (!close) {
            return Optional.of(
                    "long tasks: expected " + Arrays.toString(expected) + ", got " + Arrays.toString(actual));
        }
        JsonNode inp = JsonMapper.shared().valueToTree(result.inp());
        return expect().path("inp")
                .propertyStream()
                .filter(part -> !isNear(
                        inp.path(part.getKey()).asDouble(Double.NaN),
                        part.getValue().asDouble()))
                .findFirst()
                .map(part -> "INP: expected " + expect().get("inp") + ", got " + inp);
    }

    /** Within 5%, or within one frame. */
    private static boolean isNear(double actual, double expected) {
        return Math.abs(actual - expected) <= Math.max(0.05 * expected, 17);
    }

    private static String lineOf(List<String> lines, int index) {
        return index < lines.size() ? "\"" + lines.get(index) + "\"" : "nothing";
    }

    public static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }
}
