package dev.loopscope.differential;

import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Uses an app in a real page. Unlike {@link User} it keeps to no clock: it waits before each input until the page has
 * come to rest, so a busy machine changes nothing.
 */
final class PatientUser {

    /** What an app printed, with each entry's level, and the page that it left. */
    record Ending(List<String> console, List<String> page) {}

    private record Point(double x, double y) {}

    private record NamedKey(String code, int keyCode, String text) {}

    private static final Map<String, NamedKey> KEYS = Map.of(
            "Backspace", new NamedKey("Backspace", 8, ""),
            "Tab", new NamedKey("Tab", 9, ""),
            "Enter", new NamedKey("Enter", 13, "\r"),
            "Escape", new NamedKey("Escape", 27, ""),
            "ArrowLeft", new NamedKey("ArrowLeft", 37, ""),
            "ArrowUp", new NamedKey("ArrowUp", 38, ""),
            "ArrowRight", new NamedKey("ArrowRight", 39, ""),
            "ArrowDown", new NamedKey("ArrowDown", 40, ""),
            " ", new NamedKey("Space", 32, " "));

    private static final String REST = Grammar.resource("wait-for-rest.js");

    private final DevTools devTools;
    private final String page;
    private final List<String> console = new CopyOnWriteArrayList<>();

    /** True if a release is sent without waiting for the page to handle the press, as in a scenario. */
    private final boolean releasesAtOnce;

    PatientUser(DevTools devTools, String page) {
        this(devTools, page, false);
    }

    PatientUser(DevTools devTools, String page, boolean releasesAtOnce) {
        this.releasesAtOnce = releasesAtOnce;
        this.devTools = devTools;
        this.page = page;
    }

    Ending use(Scenario scenario) {
        Device.Viewport size = scenario.device().screenSize();
        devTools.onEvent(this::hear);
        call("Runtime.enable", Map.of());
        call("Emulation.setScrollbarsHidden", Map.of("hidden", true));
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", size.width(), "height", size.height(), "deviceScaleFactor", 1, "mobile", false));
        call("Page.navigate", Map.of("url", scenario.url()));
        for (Input input : scenario.inputs()) {
            waitForRest(input.target());
            perform(input);
        }
        waitForRest(null);
        String lines =
                devTools.valueOf(page, "(" + BuiltApp.PAGE_READER + ")()").asString();
        return new Ending(List.copyOf(console), lines.lines().toList());
    }

    private void hear(JsonNode event) {
        JsonNode details = event.path("params");
        switch (event.path("sessionId").asString().equals(page)
                ? event.path("method").asString()
                : "") {
            case "Runtime.consoleAPICalled" ->
                console.add(details.path("type").asString().replace("warning", "warn") + ": "
                        + details.path("args")
                                .valueStream()
                                .map(RealChromium::textOf)
                                .collect(Collectors.joining(" ")));
            case "Runtime.exceptionThrown" ->
                console.add("uncaught: "
                        + details.at("/exceptionDetails/exception/description").asString(""));
            default -> {}
        }
    }

    private void waitForRest(String target) {
        String fault =
                devTools.valueOf(page, "(" + REST + ")(" + quoted(target) + ")").asString();
        if (!fault.isEmpty()) {
            throw new IllegalStateException("In Chromium, " + fault + ". It printed " + console);
        }
    }

    void perform(Input input) {
        switch (input.type()) {
            case CLICK -> click(centreOf(input.target()), 1);
            case DBLCLICK -> click(centreOf(input.target()), 2);
            case HOVER -> mouse("mouseMoved", centreOf(input.target()), 0);
            case KEY -> {
                focus(input.target());
                press(input.key());
            }
            case TYPE -> {
                focus(input.target());
                input.text().codePoints().forEach(letter -> {
                    press(Character.toString(letter));
                    RealChromium.pause((long) input.intervalMs());
                });
            }
            case BACK -> call("Runtime.evaluate", Map.of("expression", "history.back()"));
            default -> throw new IllegalStateException("A " + input.type().jsonName() + " input cannot be repeated");
        }
    }

    private Point centreOf(String target) {
        JsonNode box = devTools.valueOf(page, find(target) + ".getBoundingClientRect().toJSON()");
        return new Point(
                box.path("x").asDouble() + box.path("width").asDouble() / 2,
                box.path("y").asDouble() + box.path("height").asDouble() / 2);
    }

    private void click(Point point, int times) {
        for (int count = 1; count <= times; count++) {
            mouse("mousePressed", point, count);
            mouse("mouseReleased", point, count);
        }
    }

    private void mouse(String type, Point point, int clickCount) {
        call(
                "Input.dispatchMouseEvent",
                Map.of(
                        "type",
                        type,
                        "x",
                        point.x,
                        "y",
                        point.y,
                        "button",
                        clickCount > 0 ? "left" : "none",
                        "clickCount",
                        clickCount));
    }

    private void focus(String target) {
        if (target != null) {
            call("Runtime.evaluate", Map.of("expression", find(target) + ".focus()"));
        }
    }

    private void press(String key) {
        char first = Character.toUpperCase(key.charAt(0));
        // A sign's own number would stand for another key: that of "(" is the down arrow's.
        NamedKey known = KEYS.getOrDefault(key, new NamedKey("", Character.isLetterOrDigit(first) ? first : 0, key));
        for (String type : List.of("keyDown", "keyUp")) {
            call(
                    "Input.dispatchKeyEvent",
                    Map.of(
                            "type",
                            type,
                            "key",
                            key,
                            "code",
                            known.code,
                            "windowsVirtualKeyCode",
                            known.keyCode,
                            "text",
                            known.text));
        }
    }

    private void call(String method, Map<String, ?> parameters) {
        Object type = parameters.get("type");
        if (releasesAtOnce && ("mousePressed".equals(type) || "keyDown".equals(type))) {
            devTools.post(page, method, parameters);
        } else {
            devTools.call(page, method, parameters);
        }
    }

    private static String find(String target) {
        return "document.querySelector(" + quoted(target) + ")";
    }

    private static String quoted(String text) {
        return JsonMapper.shared().writeValueAsString(text);
    }
}
