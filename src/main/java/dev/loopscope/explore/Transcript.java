package dev.loopscope.explore;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Access;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.result.ConsoleLine;
import dev.loopscope.result.Result;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one run, as a prediction may give them.
 *
 * <p>Each thread's lines keep their order, and an uncaught error may be left out. A search does not try every way in
 * which independent threads can mingle, so that is decided here: a line may pass one of another thread if the two are
 * close in time and no message leads from that one to it.
 */
final class Transcript {
    /** Threads that print the same lines can be followed in many ways at once. */
    private static final int MAX_WAYS = 64;

    /** Whose lines a prediction is taken to list. */
    enum Scope {
        MAIN_THREAD,
        ALL_THREADS
    }

    /** One line of text. A console entry may have several. */
    record Line(String text, String key, ConsoleLine source) {
        /** The "Uncaught" before an error may be left out. */
        boolean matches(String typedKey) {
            return key.equals(typedKey)
                    || (source.isUncaught() && withoutUncaught(key).equals(withoutUncaught(typedKey)));
        }
    }

    /**
     * How far a prediction agrees with the run.
     *
     * @param lines how many of the prediction's lines
     * @param rest the run's lines that come after those, in order of time
     * @param inOrder whether those lines stand exactly as the run printed them
     */
    record Agreement(int lines, List<Line> rest, boolean inOrder) {
        /** The next line that a prediction may not leave out; null if there is none. */
        @Nullable
        Line next() {
            return rest.stream()
                    .filter(line -> !line.source().isUncaught())
                    .findFirst()
                    .orElse(null);
        }
    }

    private final List<Line> lines = new ArrayList<>();
    private final List<List<Line>> threads;
    private final TaskGraph tasks;
    private final double leewayMs;
    private final List<Map<String, Double>> heard = new ArrayList<>();

    /** @param leewayMs how late a thread may be */
    Transcript(Result result, Scope scope, TaskGraph tasks, double leewayMs) {
        this.tasks = tasks;
        this.leewayMs = leewayMs;
        Map<String, List<Line>> byThread = new LinkedHashMap<>();
        for (ConsoleLine source : ConsoleLine.allOf(result)) {
            if (scope == Scope.ALL_THREADS || source.thread().equals(Result.MAIN)) {
                for (String text : Typed.linesOf(List.of(source.text()))) {
                    Line line = new Line(text, Typed.key(text), source);
                    lines.add(line);
                    byThread.computeIfAbsent(source.thread(), unused -> new ArrayList<>())
                            .add(line);
                }
            }
        }
        threads = List.copyOf(byThread.values());
    }

    static String withoutUncaught(String text) {
        return text.replaceFirst("^Uncaught\\b:? ?(\\(in promise\\) ?)?", "");
    }

    List<Line> lines() {
        return lines;
    }

    Agreement follow(List<String> keys) {
        // Each way of matching the prediction so far is a list of how many lines it has used of each thread.
        Set<List<Integer>> ways = Set.of(threads.stream().map(thread -> 0).toList());
        int agreeing = 0;
        for (String key : keys) {
            Set<List<Integer>> further = new LinkedHashSet<>();
            ways.forEach(way -> advance(way, key, further));
            if (further.isEmpty()) {
                break;
            }
            ways = further;
            agreeing++;
        }
        int count = agreeing;
        boolean inOrder = isInOrder(keys.subList(0, count));
        List<Agreement> ends = ways.stream()
                .map(way -> new Agreement(count, restOf(way), inOrder))
                .toList();
        return ends.stream().filter(end -> end.next() == null).findFirst().orElse(ends.get(0));
    }

    /** The first line that may pass the one before it, and so shows that this order is not the only one. */
    @Nullable
    Line firstThatMayPass() {
        for (int i = 1; i < lines.size(); i++) {
            if (!lines.get(i).key().equals(lines.get(i - 1).key()) && mayPass(lines.get(i), lines.get(i - 1))) {
                return lines.get(i);
            }
        }
        return null;
    }

    /** True if the later line's job was queued, at some remove, by the earlier line's thread after it printed that. */
    boolean leadsTo(Line earlier, Line later) {
        int place = tasks.placeOfJob(later.source().job());
        return place >= 0
                && heardBy(place).getOrDefault(earlier.source().thread(), -1.0)
                        >= earlier.source().atMs();
    }

    private void advance(List<Integer> way, String key, Set<List<Integer>> further) {
        for (int thread = 0; thread < threads.size(); thread++) {
            List<Line> own = threads.get(thread);
            for (int at = way.get(thread); at < own.size() && further.size() < MAX_WAYS; at++) {
                if (own.get(at).matches(key) && mayComeNext(own.get(at), thread, way)) {
                    List<Integer> next = new ArrayList<>(way);
                    next.set(thread, at + 1);
                    further.add(next);
                }
                if (!own.get(at).source().isUncaught()) {
                    break;
                }
            }
        }
    }

    private boolean mayComeNext(Line line, int thread, List<Integer> way) {
        return IntStream.range(0, threads.size())
                .filter(other -> other != thread)
                .allMatch(other -> {
                    List<Line> own = threads.get(other);
                    int used = way.get(other);
                    // An error that was left out earlier cannot turn up long after its time.
                    boolean isStale = used > 0 && !mayPass(own.get(used - 1), line);
                    while (used < own.size() && own.get(used).source().isUncaught()) {
                        used++;
                    }
                    return !isStale && (used == own.size() || mayPass(line, own.get(used)));
                });
    }

    private boolean mayPass(Line line, Line other) {
        return !line.source().thread().equals(other.source().thread())
                && line.source().atMs() <= other.source().atMs() + leewayMs
                && !leadsTo(other, line);
    }

    private boolean isInOrder(List<String> keys) {
        int at = 0;
        for (int i = 0; i < lines.size() && at < keys.size(); i++) {
            if (lines.get(i).matches(keys.get(at))) {
                at++;
            } else if (!lines.get(i).source().isUncaught()) {
                return false;
            }
        }
        return at == keys.size();
    }

    private List<Line> restOf(List<Integer> way) {
        List<Line> rest = new ArrayList<>();
        for (int thread = 0; thread < threads.size(); thread++) {
            rest.addAll(threads.get(thread)
                    .subList(way.get(thread), threads.get(thread).size()));
        }
        rest.sort((one, other) ->
                Double.compare(one.source().atMs(), other.source().atMs()));
        return rest;
    }

    /** A vector clock: for each thread, its latest moment from which a chain of messages reaches the task at that place. */
    private Map<String, Double> heardBy(int place) {
        if (heard.isEmpty()) {
            Map<String, Map<String, Double>> latest = new HashMap<>();
            for (int at = 0; at < tasks.size(); at++) {
                Job task = tasks.get(at);
                Map<String, Double> clock = latest.getOrDefault(task.agent().name(), Map.of());
                int cause = tasks.causeOf(at);
                if (cause >= 0 && cause < at && tasks.get(cause).agent() != task.agent()) {
                    Map<String, Double> merged = new HashMap<>(clock);
                    heard.get(cause).forEach((thread, atMs) -> merged.merge(thread, atMs, Math::max));
                    merged.merge(tasks.get(cause).agent().name(), Time.toMs(task.queuedAtPs()), Math::max);
                    clock = merged;
                }
                if (cause < 0 && task.accessed(Access.FROM_OUTSIDE)) {
                    clock = withThreadsThatEnded(clock, task);
                }
                latest.put(task.agent().name(), clock);
                heard.add(clock);
            }
        }
        return heard.get(place);
    }

    /** A thread's end hands on its locks, with no job to name as the cause. */
    private static Map<String, Double> withThreadsThatEnded(Map<String, Double> clock, Job task) {
        Map<String, Double> merged = new HashMap<>(clock);
        for (Agent agent : task.agent().world().agents()) {
            if (agent.endedAtPs() <= task.queuedAtPs()) {
                merged.put(agent.name(), Time.toMs(agent.endedAtPs()));
            }
        }
        return merged;
    }
}
