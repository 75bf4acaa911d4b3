package dev.loopscope.differential;

import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.Fields;
import dev.loopscope.scenario.Scenario;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The Chromium that {@code CHROMIUM} names, or else the one on the PATH: headless, and able to reach only loopback. */
final class RealChromium implements RealEngine {

    private static final Pattern LISTENING = Pattern.compile("DevTools listening on (ws://\\S+)");
    private static final long TIME_LIMIT_MS = 15_000;

    private final Scratch profile = new Scratch();
    private final Process process;
    private final DevTools devTools;

    /** The page whose frames run generated programs, and its site. Both are made on first use. */
    private String hostPage;

    private Site host;

    RealChromium() {
        List<String> command = new ArrayList<>(List.of(
                System.getenv().getOrDefault("CHROMIUM", "chromium"),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--no-proxy-server",
                "--disable-background-timer-throttling",
                "--disable-renderer-backgrounding",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile.path,
                "about:blank"));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        try {
            process = new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException e) {
            profile.close();
            throw new IllegalStateException("Could not start Chromium. Install it, or set CHROMIUM.", e);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        BufferedReader log = process.inputReader();
        String address = log.lines()
                .flatMap(line -> LISTENING.matcher(line).results())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Chromium ended as it started"))
                .group(1);
        Thread drain = new Thread(() -> discard(log));
        drain.setDaemon(true);
        drain.start();
        devTools = new DevTools(URI.create(address));
    }

    @Override
    public String version() {
        return "Chromium "
                + devTools.call(null, "Browser.getVersion", Map.of())
                        .path("product")
                        .asString()
                        .replaceFirst(".*/", "");
    }

    @Override
    public List<String> runAlone(Scenario scenario, int quietMs) {
        try (Site site = new Site(scenario);
                Visit visit = new Visit()) {
            String page = visit.openTab();
            List<String> lines = new CopyOnWriteArrayList<>();
            AtomicLong lastSignMs = new AtomicLong();
            devTools.onEvent(event -> {
                if (event.path("method").asString().equals("Runtime.consoleAPICalled")
                        && event.path("sessionId").asString().equals(page)) {
                    String text = event.at("/params/args")
                            .valueStream()
                            .map(RealChromium::textOf)
                            .collect(Collectors.joining(" "));
                    lines.addAll(List.of(text.split("\n", -1)));
                    lastSignMs.set(nowMs());
                }
            });
            devTools.call(page, "Runtime.enable", Map.of());
            devTools.call(page, "Page.enable", Map.of());
            String removals = scenario.disable().stream()
                    .map(name -> "globalThis." + name + " = undefined;")
                    .collect(Collectors.joining());
            devTools.call(
                    page,
                    "Page.addScriptToEvaluateOnNewDocument",
                    Map.of("source", removals + Objects.requireNonNullElse(scenario.setup(), "")));
            Device device = scenario.device();
            devTools.call(page, "Emulation.setTouchEmulationEnabled", Map.of("enabled", device.hasTouchScreen()));
            devTools.call(
                    page,
                    "Emulation.setDeviceMetricsOverride",
                    Map.of(
                            "width",
                            device.screenSize().width(),
                            "height",
                            device.screenSize().height(),
                            "deviceScaleFactor",
                            1,
                            "mobile",
                            false));
            devTools.call(page, "Page.navigate", Map.of("url", site.addressOf(0)));
            new User(
                            devTools,
                            page,
                            scenario,
                            tab -> devTools.post(visit.openTab(), "Page.navigate", Map.of("url", site.addressOf(tab))))
                    .act();
            long startMs = nowMs();
            while (nowMs() < Math.max(startMs, lastSignMs.get()) + quietMs) {
                if (nowMs() > startMs + TIME_LIMIT_MS) {
                    throw new IllegalStateException("The page was still printing after " + TIME_LIMIT_MS + " ms");
                }
                pause(10);
            }
            return List.copyOf(lines);
        }
    }

    @Override
    public List<List<String>> runMany(List<Scenario> programs, List<List<String>> expectedLines) {
        List<Map<String, Object>> work = IntStream.range(0, programs.size())
                .mapToObj(
                        i -> Map.<String, Object>of("script", programs.get(i).script(), "lines", expectedLines.get(i)))
                .toList();
        if (host == null) {
            host = new Site(Scenario.ofScript(""));
            hostPage = new Visit().openTab();
            devTools.call(hostPage, "Page.navigate", Map.of("url", host.addressOf(0)));
            devTools.valueOf(hostPage, Grammar.resource("many-in-page.js") + "0");
        }
        String code = "runMany(" + JsonMapper.shared().writeValueAsString(work) + ")";
        return RealEngine.logsIn(devTools.valueOf(hostPage, code));
    }

    /** Hands over the session of a blank tab, in a profile of its own. */
    <T> T inNewTab(BiFunction<DevTools, String, T> use) {
        try (Visit visit = new Visit()) {
            return use.apply(devTools, visit.openTab());
        }
    }

    /** As {@link #inNewTab}, but in the window that is open. A new window keeps the browser busy for a second. */
    <T> T inTabBeside(BiFunction<DevTools, String, T> use) {
        JsonNode target = devTools.call(null, "Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId");
        try {
            return use.apply(devTools, attachTo(target));
        } finally {
            devTools.call(null, "Target.closeTarget", Map.of("targetId", target));
        }
    }

    /** What all of its processes have used. */
    long cpuMs() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .mapToLong(one ->
                        one.info().totalCpuDuration().orElse(Duration.ZERO).toMillis())
                .sum();
    }

    private String attachTo(JsonNode target) {
        String session = devTools.call(null, "Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .path("sessionId")
                .asString();
        devTools.call(session, "Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        return session;
    }

    @Override
    public void close() {
        if (host != null) {
            host.close();
        }
        process.destroy();
        process.onExit().join();
        profile.close();
    }

    static long nowMs() {
        return System.nanoTime() / 1_000_000;
    }

    static void pause(long ms) {
        try {
            Thread.sleep(Math.max(0, ms));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Browser cases print only primitives, which every runtime spells alike. */
    static String textOf(JsonNode value) {
        return value.has("description")
                ? value.get("description").asString()
                : value.has("value") ? new Fields(value.get("value"), "").textOrJson() : "undefined";
    }

    private static void discard(BufferedReader log) {
        try {
            log.transferTo(java.io.Writer.nullWriter());
        } catch (IOException ended) {
            // The stream closes with the browser.
        }
    }

    /** A profile of its own, so that no storage, lock or worker is left for the next scenario. */
    private final class Visit implements AutoCloseable {
        private final Map<String, String> context = Map.of(
                "browserContextId",
                devTools.call(null, "Target.createBrowserContext", Map.of())
                        .path("browserContextId")
                        .asString());

        /** Returns its session. */
        String openTab() {
            Map<String, Object> blank = new HashMap<>(context);
            blank.put("url", "about:blank");
            return attachTo(devTools.call(null, "Target.createTarget", blank).get("targetId"));
        }

        @Override
        public void close() {
            devTools.call(null, "Target.disposeBrowserContext", context);
        }
    }
}
