package dev.loopscope.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import dev.loopscope.simulation.Simulations;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.json.JsonMapper;

class ChromeTraceTest {
    /** The fields of a trace event that these tests read. */
    record Event(
            String name,
            String cat,
            String ph,
            double ts,
            Double dur,
            int tid,
            String id,
            String bp,
            Map<String, Object> args) {
        /** Where DevTools looks for the job that an arrow's end belongs to. */
        List<Object> place() {
            return List.of(cat, tid, ts);
        }
    }

    record File(List<Event> traceEvents) {}

    @ParameterizedTest
    @MethodSource("dev.loopscope.export.Samples#all")
    void slicesNestAndEverythingThatOpensCloses(Result result) {
        List<Event> events = eventsOf(result);

        assertThat(paths(events)).hasSizeGreaterThanOrEqualTo((int) result.trace().jobs().stream()
                .filter(job -> job.repeats() == null)
                .count());
        assertThat(ids("b", events)).isEqualTo(ids("e", events));
        assertThat(ids("s", events)).isEqualTo(ids("f", events));
        assertThat(arrows(events)).hasSameSizeAs(ids("s", events));
    }

    @Test
    void callsWorkAndMicrotasksLieInsideTheirTask() {
        List<Event> events = eventsOf(Simulations.run(Scenario.builder()
                .script(
                        "function save() { loopscope.work(70, 'write'); } queueMicrotask(function later() { save(); });")
                .trace(TraceLevel.CALLS)
                .build()));

        assertThat(paths(events))
                .contains("script main.js/main.js", "script main.js/queueMicrotask later/later/save/write");
        assertThat(events)
                .filteredOn(event -> event.name().equals("write"))
                .singleElement()
                .matches(work -> Math.abs(work.dur() - 70_000) < 1);
    }

    @Test
    void arrowsCrossThreads() {
        List<Event> events = eventsOf(Simulations.run(Scenario.builder()
                .script("new Worker('w.js').onmessage = function heard() {};")
                .files(Map.of("w.js", "setTimeout(function speak() { postMessage(1); });"))
                .build()));

        assertThat(events)
                .filteredOn(event -> event.name().equals("thread_name"))
                .extracting(event -> event.args().get("name"))
                .containsExactly("main", "worker-1");
        assertThat(arrows(events)).anyMatch(arrow -> arrow.startsWith("2 timeout speak -> 1 message"));
    }

    @Test
    void consoleTextArrivesUnchanged() {
        assertThat(eventsOf(Samples.HOSTILE))
                .filteredOn(event -> event.cat().equals("console"))
                .extracting(event -> event.args().get("text"))
                .containsExactlyElementsOf(Samples.HOSTILE.mainTexts());
    }

    /** Each slice with those around it. Fails where two overlap without nesting. */
    private static List<String> paths(List<Event> events) {
        List<String> paths = new ArrayList<>();
        Map<Integer, List<Event>> stacks = new HashMap<>();
        for (Event slice :
                phase("X", events).sorted(Comparator.comparingDouble(Event::ts)).toList()) {
            List<Event> stack = stacks.computeIfAbsent(slice.tid(), unused -> new ArrayList<>());
            stack.removeIf(open -> open.ts() + open.dur() <= slice.ts());
            if (stack.stream().anyMatch(open -> open.ts() + open.dur() < slice.ts() + slice.dur())) {
                throw new AssertionError(slice + " sticks out of " + stack);
            }
            stack.add(slice);
            paths.add(stack.stream().map(Event::name).collect(Collectors.joining("/")));
        }
        return paths;
    }

    /** Each arrow whose ends both meet a slice. Fails where two slices start at one place. */
    private static List<String> arrows(List<Event> events) {
        Map<List<Object>, String> slices =
                phase("X", events).collect(Collectors.toMap(Event::place, slice -> slice.tid() + " " + slice.name()));
        Map<String, String> starts =
                phase("s", events).collect(Collectors.toMap(Event::id, start -> slices.get(start.place())));
        return phase("f", events)
                .filter(end -> "e".equals(end.bp()) && slices.containsKey(end.place()))
                .map(end -> starts.get(end.id()) + " -> " + slices.get(end.place()))
                .toList();
    }

    private static List<String> ids(String phase, List<Event> events) {
        return phase(phase, events).map(Event::id).toList();
    }

    private static Stream<Event> phase(String phase, List<Event> events) {
        return events.stream().filter(event -> event.ph().equals(phase));
    }

    private static List<Event> eventsOf(Result result) {
        return JsonMapper.shared().readValue(ChromeTrace.of(result), File.class).traceEvents();
    }
}
