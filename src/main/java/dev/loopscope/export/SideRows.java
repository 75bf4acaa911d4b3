package dev.loopscope.export;

import dev.loopscope.result.Interaction;
import dev.loopscope.result.LongTask;
import dev.loopscope.result.Result;
import dev.loopscope.result.Span;
import dev.loopscope.result.TracedJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What may overlap a thread's jobs, or itself, sorted into rows: folded jobs, long tasks, spans and interactions. */
final class SideRows {
    private static final int MAX_ROWS_OF_A_KIND = 5;

    /**
     * Bars that do not overlap, in order.
     *
     * @param index its place among the rows of the same name
     */
    record Row(String name, int index, List<Bar> bars) {}

    private final List<Row> rows = new ArrayList<>();
    private final List<Bar> overflow = new ArrayList<>();

    private SideRows() {}

    /** The rows of each thread that has any, with these of the result's spans. */
    static Map<String, SideRows> byThread(Result result, List<Span> spans) {
        Map<String, SideRows> threads = new LinkedHashMap<>();
        List<TracedJob> folded = result.trace().jobs().stream()
                .filter(job -> job.repeats() != null)
                .toList();
        add(
                threads,
                "folded",
                folded,
                TracedJob::thread,
                job -> List.of(Bar.between(Bar.Tone.FOLDED, Wording.job(job), "", job.startMs(), job.endMs())));
        add(threads, "long tasks", result.longTasks(), LongTask::thread, SideRows::blocking);
        add(
                threads,
                "spans",
                spans,
                Span::thread,
                span -> List.of(Bar.between(Bar.Tone.SPAN, Wording.span(span), "", span.startMs(), span.endMs())));
        add(threads, "interactions", result.interactions(), Interaction::thread, SideRows::phases);
        RequestBars requests = new RequestBars(result);
        RequestBars.byRoute(result)
                .forEach((route, all) -> add(threads, route, all, request -> Result.MAIN, requests::of));
        return threads;
    }

    List<Row> rows() {
        return rows;
    }

    /** The bars that found every row of their kind taken. */
    List<Bar> overflow() {
        return overflow;
    }

    private static <T> void add(
            Map<String, SideRows> threads,
            String name,
            List<T> things,
            Function<T, String> threadOf,
            Function<T, List<Bar>> barsOf) {
        things.stream()
                .collect(Collectors.groupingBy(
                        threadOf,
                        LinkedHashMap::new,
                        Collectors.mapping(barsOf, Collectors.toCollection(ArrayList::new))))
                .forEach((thread, groups) -> threads.computeIfAbsent(thread, unused -> new SideRows())
                        .pack(name, groups));
    }

    /** Puts each group of bars into the first row that is free at its start. */
    private void pack(String name, List<List<Bar>> groups) {
        groups.sort(Comparator.comparingLong(bars -> bars.get(0).start()));
        List<Row> packed = new ArrayList<>();
        for (List<Bar> group : groups) {
            Optional<List<Bar>> free = packed.stream()
                    .map(Row::bars)
                    .filter(bars ->
                            bars.get(bars.size() - 1).end() <= group.get(0).start())
                    .findFirst();
            if (free.isEmpty() && packed.size() < MAX_ROWS_OF_A_KIND) {
                packed.add(new Row(name, packed.size(), new ArrayList<>(group)));
            } else {
                free.orElse(overflow).addAll(group);
            }
        }
        rows.addAll(packed);
    }

    private static List<Bar> blocking(LongTask task) {
        double endMs = task.startMs() + task.durationMs();
        String label = Wording.ms(task.blockingMs()) + " blocking";
        return List.of(Bar.between(Bar.Tone.BLOCKING, label, "", endMs - task.blockingMs(), endMs));
    }

    private static List<Bar> phases(Interaction interaction) {
        double processingAtMs = interaction.startMs() + interaction.inputDelayMs();
        double presentationAtMs = processingAtMs + interaction.processingMs();
        return List.of(
                phase(Bar.Tone.INPUT_DELAY, interaction, interaction.startMs(), interaction.inputDelayMs()),
                phase(Bar.Tone.PROCESSING, interaction, processingAtMs, interaction.processingMs()),
                phase(Bar.Tone.PRESENTATION, interaction, presentationAtMs, interaction.presentationDelayMs()));
    }

    private static Bar phase(Bar.Tone tone, Interaction interaction, double startMs, double tookMs) {
        String label = Wording.ms(tookMs) + " " + tone.legend;
        return Bar.between(tone, label, Wording.interaction(interaction), startMs, startMs + tookMs);
    }
}
