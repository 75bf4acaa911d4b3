package dev.loopscope.analysis;

import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.node.load.Traffic;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.ServedRequest;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.scenario.InputType;
import dev.loopscope.timing.LongTasks;
import dev.loopscope.timing.profile.Cause;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A request waits for the loop while others hold it. That is {@code slow-route} if one long task of another request is
 * to blame, and {@code request-backlog} if many tasks are and none of them is long.
 */
final class RequestWaits implements Rule {
    private static final long HELD_PS = 25 * Time.MS;
    private static final double BACKLOG_MS = 200;

    /** Requests that are all heavy are meant to take turns. A victim waits many times as long as it works. */
    private static final int WAIT_TO_WORK = 10;

    private static final long WORTH_A_LOOK_PS = 5 * Time.MS;
    private static final int MOST_LOOKS = 200;

    private final World world;
    private final IdentityHashMap<Job, List<Cause>> causes = new IdentityHashMap<>(0);

    private final IdentityHashMap<Job, String> advice = new IdentityHashMap<>(0);
    private final SynchronousCall blocking;

    RequestWaits(World world, SynchronousCall blocking) {
        this.blocking = blocking;
        this.world = world;
        if (world.scenario().inputs().stream().anyMatch(input -> input.type() == InputType.REQUEST)) {
            world.recorder().onTaskEnd(this::ended);
            world.recorder().on(Traffic.class, traffic -> {
                reportSlowRoutes(traffic);
                reportBacklog(traffic);
            });
        }
    }

    /** A task's profile can be had only as it ends. */
    private void ended(Job task) {
        if (isLong(task) || (task.durationPs() >= WORTH_A_LOOK_PS && causes.size() < MOST_LOOKS)) {
            causes.put(task, Spending.of(task));
            blocking.adviceFor(task).ifPresent(twin -> advice.put(task, twin));
        }
    }

    private void reportSlowRoutes(Traffic traffic) {
        List<ServedRequest> requests = traffic.requests();
        Map<String, List<Integer>> victims = new LinkedHashMap<>();
        for (int i = 0; i < requests.size(); i++) {
            Traffic.Hold hold = traffic.holds().get(i);
            Integer culprit = requests.get(i).blockedByRequest();
            if (hold != null && culprit != null && isLong(hold.task()) && hold.ps() >= HELD_PS) {
                victims.computeIfAbsent(requests.get(culprit).route(), route -> new ArrayList<>())
                        .add(i);
            }
        }
        victims.forEach((route, held) -> {
            int worst = Collections.max(
                    held,
                    Comparator.<Integer, Boolean>comparing(
                                    i -> !requests.get(i).route().equals(route))
                            .thenComparingDouble(i -> requests.get(i).waitMs()));
            reportSlowRoute(
                    route,
                    requests.get(worst),
                    Objects.requireNonNull(traffic.holds().get(worst)).task(),
                    held.size());
        });
    }

    private void reportSlowRoute(String route, ServedRequest victim, Job task, int count) {
        List<Cause> spent = causes.getOrDefault(task, List.of());
        report(
                FindingRule.SLOW_ROUTE,
                quote(route) + " held the loop for " + Time.describe(task.durationPs())
                        + " in one task, and no other request is served meanwhile."
                        + Spending.describe(spent) + (victim.route().equals(route) ? " Another " : " ") + waited(victim)
                        + "."
                        + (count == 1 ? "" : " It held up " + Words.count(count, "request") + " in all."),
                advice.getOrDefault(task, Advice.of(spent, task)),
                task);
    }

    private void reportBacklog(Traffic traffic) {
        List<ServedRequest> requests = traffic.requests();
        Map<String, Double> usualBusyMs = new HashMap<>();
        traffic.stats().routes().forEach(route -> usualBusyMs.put(route.route(), route.busyMs() / route.sent()));
        // A cheap route that waited long shows the backlog most clearly.
        IntStream.range(0, requests.size())
                .filter(i -> requests.get(i).waitMs()
                        >= Math.max(BACKLOG_MS, WAIT_TO_WORK * requests.get(i).busyMs()))
                .filter(i -> !traffic.holds().containsKey(i)
                        || !isLong(
                                Objects.requireNonNull(traffic.holds().get(i)).task()))
                .boxed()
                .max(Comparator.comparingDouble(i -> requests.get(i).waitMs()
                        / Math.max(1, usualBusyMs.getOrDefault(requests.get(i).route(), 0.0))))
                .ifPresent(i ->
                        reportBacklog(requests, requests.get(i), traffic.holds().get(i)));
    }

    private void reportBacklog(List<ServedRequest> requests, ServedRequest victim, Traffic.@Nullable Hold hold) {
        double endMs = victim.startMs() + victim.durationMs();
        Map<String, List<ServedRequest>> ahead = requests.stream()
                .filter(other -> other.job() != null
                        && other.startMs() + other.durationMs() > victim.startMs()
                        && other.startMs() + other.durationMs() < endMs)
                .collect(Collectors.groupingBy(ServedRequest::route, LinkedHashMap::new, Collectors.toList()));
        List<ServedRequest> crowd = ahead.values().stream()
                .max(Comparator.comparingDouble(RequestWaits::busyMs))
                .orElse(List.of());
        boolean crowded = crowd.size() > 1 && busyMs(crowd) >= victim.waitMs() / 4;
        String behind = crowded
                ? " behind " + Words.count(crowd.size(), "request") + " for "
                        + quote(crowd.get(0).route()) + ", which held the loop for "
                        + describe(busyMs(crowd) / crowd.size()) + " each"
                : " behind other tasks" + (hold == null ? "" : ", such as " + Words.job(hold.task()));
        report(
                FindingRule.REQUEST_BACKLOG,
                waited(victim) + behind + ". No task was long, but they came faster than the loop could finish them.",
                "Slices do not help, since the loop is full. Make each request cheaper or cache its answer, move the work to a pool of worker threads, run more processes, or answer 503 at once while the loop is behind.",
                hold == null ? null : hold.task());
    }

    private void report(FindingRule rule, String message, String fix, @Nullable Job task) {
        List<Cause> spent = causes.getOrDefault(task, List.of());
        Location hot = spent.isEmpty() ? null : Spending.placeOfFinding(spent.get(0));
        Location place = hot != null || task == null ? hot : task.location();
        world.recorder()
                .report(new Finding(
                        rule,
                        Severity.WARNING,
                        message,
                        fix,
                        place != null ? place : PostedText.start(world.scenario())));
    }

    private static boolean isLong(Job task) {
        return task.durationPs() > LongTasks.THRESHOLD_PS;
    }

    private static double busyMs(List<ServedRequest> requests) {
        return requests.stream().mapToDouble(ServedRequest::busyMs).sum();
    }

    private static String waited(ServedRequest victim) {
        return quote(victim.route()) + ", sent at " + describe(victim.startMs()) + ", waited "
                + describe(victim.waitMs());
    }

    static String describe(double ms) {
        return Time.describe(Time.ofMs(ms));
    }

    static String quote(String route) {
        return "`" + Write.clip(route, 80) + "`";
    }
}
