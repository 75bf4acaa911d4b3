package dev.loopscope.differential;

import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Times scenarios in real Chromium and real Node, each in a fresh process. */
public final class Stopwatch implements AutoCloseable {
    /**
     * What one input led to, or one computation took. The last three are the main thread's CPU time until it rested.
     *
     * @param ms the longest interaction, or the computation; 0 for an interaction too short for Chromium to report
     */
    public record Step(double ms, double busyMs, double styleMs, double layoutMs) {}

    private static final String OBSERVERS = """
            const timedEvents = [], longTasks = [];
            const { promise: whenStill, resolve: begin } = Promise.withResolvers();
            new PerformanceObserver((list) => timedEvents.push(...list.getEntries().filter((one) => one.interactionId)))
              .observe({ type: "event", durationThreshold: 16 });
            new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });""";
    private static final String LOADED =
            "new Promise((go) => document.readyState === 'complete' ? go(0) : addEventListener('load', () => go(0)))";
    private static final int LOOK_EVERY_MS = 50;
    private static final int MOST_LOOKS = 40;
    private static final int ONE_TICK_MS = 10;
    private static final double RESTING_MS = 1.2;

    private final RealChromium chromium = new RealChromium();

    /** Hands over a way to evaluate numbers in a tab that stays open, and so is as warm each time. */
    public <T> T withLastingPage(Function<ToDoubleFunction<String>, T> use) {
        return chromium.inNewTab((devTools, page) ->
                use.apply(expression -> devTools.valueOf(page, expression).asDouble()));
    }

    /** The number that the scenario prints last, or in a page leaves as a promise in {@code tookMs}. */
    public double computationMs(Scenario scenario) {
        if (scenario.runtime() == RuntimeKind.NODE) {
            List<String> lines = new RealNode().runAlone(scenario, 0);
            return Double.parseDouble(lines.get(lines.size() - 1).replace("took ", ""));
        }
        return valueIn(scenario, "begin() ?? tookMs");
    }

    public double firstLongTaskMs(Scenario scenario) {
        return valueIn(
                scenario,
                "new Promise((done) => setInterval(() => longTasks[0] && done(longTasks[0].duration), 100) + setTimeout(done, 2000, 0))");
    }

    /** Does its inputs on a page served from that folder, or from its own files if that is null. */
    public List<Step> interactions(Scenario scenario, Path folder, String query) {
        try (Site site = folder == null ? new Site(scenario) : null;
                FolderServer server = folder == null ? null : new FolderServer(folder)) {
            String address = (site != null ? site.addressOf(0) : server.address()) + query;
            return chromium.inTabBeside((devTools, page) -> {
                open(devTools, page, scenario, address);
                return use(devTools, page, scenario);
            });
        }
    }

    @Override
    public void close() {
        chromium.close();
    }

    private double valueIn(Scenario scenario, String expression) {
        try (Site site = new Site(scenario)) {
            return chromium.inTabBeside((devTools, page) -> {
                open(devTools, page, scenario, site.addressOf(0));
                return devTools.valueOf(page, expression).asDouble();
            });
        }
    }

    private void open(DevTools devTools, String page, Scenario scenario, String address) {
        Device.Viewport size = scenario.device().screenSize();
        devTools.call(page, "Page.enable", Map.of());
        devTools.call(page, "Page.addScriptToEvaluateOnNewDocument", Map.of("source", OBSERVERS));
        devTools.call(page, "Emulation.setScrollbarsHidden", Map.of("hidden", true));
        devTools.call(
                page,
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", size.width(), "height", size.height(), "deviceScaleFactor", 1, "mobile", false));
        devTools.call(page, "Page.navigate", Map.of("url", address));
        devTools.valueOf(page, LOADED);
        waitForOtherProcesses();
    }

    /** For a while after a tab opens, the browser starts a spare process, and would take a core from the page. */
    private void waitForOtherProcesses() {
        long lastMs = Long.MIN_VALUE / 2;
        for (int look = 0; look < MOST_LOOKS; look++) {
            long nowMs = chromium.cpuMs();
            if (Math.abs(nowMs - lastMs) <= ONE_TICK_MS) {
                return;
            }
            lastMs = nowMs;
            RealChromium.pause(LOOK_EVERY_MS);
        }
    }

    /** The page loads at full speed, which saves time and changes nothing that is measured. */
    private static List<Step> use(DevTools devTools, String page, Scenario scenario) {
        double slowdown = scenario.device().cpuSlowdown();
        devTools.call(page, "Performance.enable", Map.of("timeDomain", "threadTicks"));
        rest(devTools, page, 1, 1);
        PatientUser user = new PatientUser(devTools, page, true);
        List<Step> steps = new ArrayList<>();
        devTools.call(page, "Emulation.setCPUThrottlingRate", Map.of("rate", slowdown));
        for (Input input : scenario.inputs()) {
            Step before = usage(devTools, page);
            user.perform(input);
            Step after = rest(devTools, page, slowdown, 2);
            steps.add(new Step(
                    devTools.valueOf(page, "Math.max(0, ...timedEvents.splice(0).map((one) => one.duration))")
                            .asDouble(),
                    after.busyMs - before.busyMs,
                    after.styleMs - before.styleMs,
                    after.layoutMs - before.layoutMs));
        }
        return steps;
    }

    /** Waits until the main thread has done next to nothing for that many looks. Script that looked would be timed too. */
    private static Step rest(DevTools devTools, String page, double slowdown, int stillLooks) {
        Step last = usage(devTools, page);
        for (int look = 0, still = 0; look < MOST_LOOKS * slowdown && still < stillLooks; look++) {
            RealChromium.pause(LOOK_EVERY_MS);
            Step now = usage(devTools, page);
            still = now.busyMs - last.busyMs < RESTING_MS * slowdown ? still + 1 : 0;
            last = now;
        }
        return last;
    }

    private static Step usage(DevTools devTools, String page) {
        Map<String, Double> ms = new HashMap<>();
        devTools.call(page, "Performance.getMetrics", Map.of())
                .path("metrics")
                .forEach(one ->
                        ms.put(one.path("name").asString(), one.path("value").asDouble() * 1000));
        return new Step(
                0,
                ms.get("TaskDuration") - ms.get("DevToolsCommandDuration"),
                ms.get("RecalcStyleDuration"),
                ms.get("LayoutDuration"));
    }
}
