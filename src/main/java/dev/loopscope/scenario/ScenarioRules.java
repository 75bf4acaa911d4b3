package dev.loopscope.scenario;

import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a scenario must satisfy before it is worth a worker's time. */
final class ScenarioRules {
    /** Thirty days. Virtual time is picoseconds in a long, which holds 106 days, so sums of two times still fit. */
    static final double MAX_MS = 30 * 24 * 3_600_000.0;

    private static final boolean[] IS_BASE64 = base64Digits();
    private static final int MAX_TABS = 32;
    private static final int MAX_PIXELS = 10_000;
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final String HOST =
            "(([\\w-]{1,63}\\.){0,20}[a-z][\\w-]{0,62}|(" + OCTET + "\\.){3}" + OCTET + "|\\[::1])";
    private static final String PORT = "(:([1-5]?\\d{1,4}|6[0-4]\\d{3}|65[0-4]\\d\\d|655[0-2]\\d|6553[0-5]))?";

    /** Only addresses that the URL parser is sure to take, since every relative address is resolved against this one. */
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?is)https?://" + HOST + PORT + "([/?#].*)?");

    /** Names between slashes, none of which is . or .. */
    private static final Pattern RELATIVE_PATH =
            Pattern.compile("(?=.{1,255}$)(?:(?!\\.\\.?(?:/|$))[^/\\\\\\p{Cc}]++(?:/(?!$)|$))++");

    private ScenarioRules() {}

    static void check(Scenario scenario) {
        if (scenario.script() == null && scenario.html() == null) {
            throw new InvalidScenarioException("script", "or html is needed.");
        }
        if (!scenario.url().equals(ScenarioBuilder.DEFAULT_URL)
                && !WEB_ADDRESS.matcher(scenario.url()).matches()) {
            throw new InvalidScenarioException(
                    "url", "must be an absolute http or https address, with a valid ASCII host and port.");
        }
        if (scenario.scriptName() != null
                && !RELATIVE_PATH.matcher(scenario.scriptName()).matches()) {
            throw new InvalidScenarioException(
                    "scriptName", "must be a path inside the folder, such as src/server.js.");
        }
        time("untilMs", scenario.untilMs());
        time("dialogMs", scenario.dialogMs());
        time("jitterMs", scenario.jitterMs());
        slowdown("device.cpuSlowdown", scenario.device().cpuSlowdown());
        range("device.refreshHz", scenario.device().refreshHz(), 1, 1_000);
        range("device.viewport.width", scenario.device().screenSize().width(), 1, MAX_PIXELS);
        range("device.viewport.height", scenario.device().screenSize().height(), 1, MAX_PIXELS);
        limits(scenario.limits());
        if (scenario.traceFrom() != null) {
            range("traceFrom", scenario.traceFrom(), 0, 100_000);
        }
        if (scenario.runtime() == RuntimeKind.NODE) {
            browserOnly("html", scenario.html() != null);
            browserOnly("tabs", !scenario.tabs().isEmpty());
        }
        tabs(scenario);
        scenario.binaryFiles().forEach(ScenarioRules::base64);
        for (int i = 0; i < scenario.inputs().size(); i++) {
            input("inputs[" + i + "].", scenario.inputs().get(i), scenario);
        }
        RequestRules.check(scenario);
        for (Map.Entry<String, Route> route : scenario.network().entrySet()) {
            route(Fields.keyed("network", route.getKey()) + ".", route.getValue());
        }
        if (scenario.schedule().stream().anyMatch(choice -> choice < 0)) {
            throw new InvalidScenarioException("schedule", "has a negative number. Copy it from an exploration.");
        }
    }

    /** Checks without decoding, since most binary files are never read. */
    private static void base64(String name, String text) {
        int padding = text.endsWith("==") ? 2 : text.endsWith("=") ? 1 : 0;
        boolean isValid = padding == 0 ? text.length() % 4 != 1 : text.length() % 4 == 0;
        for (int i = 0; isValid && i < text.length() - padding; i++) {
            char digit = text.charAt(i);
            isValid = digit < IS_BASE64.length && IS_BASE64[digit];
        }
        if (!isValid) {
            throw new InvalidScenarioException(Fields.keyed("binaryFiles", name), "must be base64, on one line.");
        }
    }

    private static boolean[] base64Digits() {
        boolean[] isDigit = new boolean[128];
        for (char c = 0; c < isDigit.length; c++) {
            isDigit[c] = Character.isLetterOrDigit(c) || c == '+' || c == '/';
        }
        return isDigit;
    }

    private static void limits(Limits limits) {
        atLeast("limits.work", limits.work(), 1);
        atLeast("limits.jobs", limits.jobs(), 1);
        atLeast("limits.consoleEntries", limits.consoleEntries(), 0);
        atLeast("limits.traceEntries", limits.traceEntries(), 0);
    }

    private static void tabs(Scenario scenario) {
        if (scenario.tabs().size() > MAX_TABS) {
            throw new InvalidScenarioException("tabs", "may hold at most " + MAX_TABS + " tabs.");
        }
        for (int i = 0; i < scenario.tabs().size(); i++) {
            moment("tabs[" + i + "].openAtMs", scenario.tabs().get(i).openAtMs(), scenario);
        }
    }

    private static void input(String path, Input input, Scenario scenario) {
        if (!input.waits()) {
            moment(path + "atMs", input.atMs(), scenario);
        }
        time(path + "intervalMs", input.intervalMs());
        time(path + "holdMs", input.holdMs());
        range(path + "deltaY", input.deltaY(), -1e9, 1e9);
        range(path + "tab", input.tab(), 0, scenario.tabs().size());
        if (input.tab() > 0
                && input.atMs() < scenario.tabs().get(input.tab() - 1).openAtMs()) {
            throw new InvalidScenarioException(path + "atMs", "is before its tab opens.");
        }
        switch (input.type()) {
            case DRAG -> {
                needed(path + "target", input.target(), input);
                needed(path + "to", input.to(), input);
                String frames = framesOf(input.to());
                if (!frames.isEmpty() && !frames.equals(framesOf(input.target()))) {
                    throw new InvalidScenarioException(path + "to", "must be in the same frame as target.");
                }
            }
            case CLICK, DBLCLICK, TAP, HOVER -> needed(path + "target", input.target(), input);
            case TYPE, PASTE -> needed(path + "text", input.text(), input);
            case KEY -> needed(path + "key", input.key(), input);
            case SYNC -> needed(path + "tag", input.tag(), input);
            default -> {}
        }
    }

    /** The steps of a selector that lead into iframes. */
    private static String framesOf(@Nullable String selector) {
        return selector == null ? "" : selector.substring(0, Math.max(0, selector.lastIndexOf(" >> ")));
    }

    private static void route(String path, Route route) {
        time(path + "delayMs", route.delayMs());
        range(path + "status", route.status(), 200, 599);
        for (int i = 0; i < route.messages().size(); i++) {
            time(path + "messages[" + i + "].afterMs", route.messages().get(i).afterMs());
        }
    }

    private static void browserOnly(String field, boolean given) {
        if (given) {
            throw new InvalidScenarioException(field, "needs a page, but runtime is \"node\".");
        }
    }

    private static void needed(String field, @Nullable String value, Input input) {
        if (value == null || value.isEmpty()) {
            throw new InvalidScenarioException(
                    field, "is needed for a " + input.type().jsonName() + " input.");
        }
    }

    private static void moment(String field, double ms, Scenario scenario) {
        time(field, ms);
        if (ms > scenario.untilMs()) {
            throw new InvalidScenarioException(
                    field, "is past untilMs (" + plain(scenario.untilMs()) + "), so it would never happen.");
        }
    }

    private static void time(String field, double ms) {
        range(field, ms, 0, MAX_MS);
    }

    private static void atLeast(String field, long value, long least) {
        if (value < least) {
            throw new InvalidScenarioException(field, "must be at least " + least + ".");
        }
    }

    static void slowdown(String field, double value) {
        range(field, value, 0.01, 1_000);
    }

    static void range(String field, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new InvalidScenarioException(field, "must be from " + plain(least) + " to " + plain(most) + ".");
        }
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
