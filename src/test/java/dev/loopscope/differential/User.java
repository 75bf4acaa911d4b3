package dev.loopscope.differential;

import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Does a scenario's clicks and key presses in a real page, and opens its other tabs, each at its time. */
final class User {

    private static final Map<String, Integer> KEY_CODES = Map.of(
            "Backspace",
            8,
            "Tab",
            9,
            "Enter",
            13,
            "Escape",
            27,
            "ArrowLeft",
            37,
            "ArrowUp",
            38,
            "ArrowRight",
            39,
            "ArrowDown",
            40);

    private record Act(double atMs, Runnable deed) {}

    private final DevTools devTools;
    private final String page;
    private final Scenario scenario;
    private final IntConsumer openTab;
    private final List<Act> acts = new ArrayList<>();

    User(DevTools devTools, String page, Scenario scenario, IntConsumer openTab) {
        this.devTools = devTools;
        this.page = page;
        this.scenario = scenario;
        this.openTab = openTab;
    }

    void act() {
        double pageMs = devTools.valueOf(
                        page,
                        "new Promise((go) => document.readyState === 'complete' ? go() : addEventListener('load', go))"
                                + ".then(() => performance.now())")
                .asDouble();
        long originMs = RealChromium.nowMs() - (long) pageMs;
        scenario.inputs().forEach(this::plan);
        for (int i = 1; i <= scenario.tabs().size(); i++) {
            int tab = i;
            acts.add(new Act(scenario.tabs().get(i - 1).openAtMs(), () -> openTab.accept(tab)));
        }
        acts.sort(Comparator.comparingDouble(Act::atMs));
        for (Act act : acts) {
            RealChromium.pause(originMs + (long) act.atMs - RealChromium.nowMs());
            act.deed.run();
        }
    }

    private void plan(Input input) {
        if (input.tab() != 0) {
            throw new IllegalStateException("Input to another tab cannot be recorded");
        }
        switch (input.type()) {
            case CLICK -> planClick(input);
            case KEY -> planKey(input, input.key(), input.atMs());
            case TYPE -> {
                int[] letters = input.text().codePoints().toArray();
                for (int i = 0; i < letters.length; i++) {
                    planKey(input, Character.toString(letters[i]), input.atMs() + i * input.intervalMs());
                }
            }
            default -> throw new IllegalStateException("A " + input.type().jsonName() + " input cannot be recorded");
        }
    }

    /** The target is found beforehand, since the page may be busy when the time comes. */
    private void planClick(Input input) {
        JsonNode box = devTools.valueOf(page, find(input) + ".getBoundingClientRect().toJSON()");
        double x = box.path("x").asDouble() + box.path("width").asDouble() / 2;
        double y = box.path("y").asDouble() + box.path("height").asDouble() / 2;
        Map<String, Object> mouse = Map.of("x", x, "y", y, "button", "left", "clickCount", 1);
        planEvent(input.atMs(), "Input.dispatchMouseEvent", "mousePressed", mouse);
        planEvent(input.atMs() + input.holdMs(), "Input.dispatchMouseEvent", "mouseReleased", mouse);
    }

    private void planKey(Input input, String key, double atMs) {
        if (input.target() != null && atMs == input.atMs()) {
            String focus = "(it => it === document.activeElement || it.focus())(" + find(input) + ")";
            acts.add(new Act(atMs, () -> devTools.post(page, "Runtime.evaluate", Map.of("expression", focus))));
        }
        String text = key.equals("Enter") ? "\r" : KEY_CODES.containsKey(key) ? "" : key;
        int code = KEY_CODES.getOrDefault(key, Character.toUpperCase(key.codePointAt(0)));
        Map<String, Object> press = Map.of("key", key, "windowsVirtualKeyCode", code, "text", text);
        planEvent(atMs, "Input.dispatchKeyEvent", "keyDown", press);
        planEvent(atMs + input.holdMs(), "Input.dispatchKeyEvent", "keyUp", press);
    }

    private void planEvent(double atMs, String method, String type, Map<String, Object> details) {
        Map<String, Object> event = new HashMap<>(details);
        event.put("type", type);
        acts.add(new Act(atMs, () -> devTools.post(page, method, event)));
    }

    private static String find(Input input) {
        return "document.querySelector(" + JsonMapper.shared().writeValueAsString(input.target()) + ")";
    }
}
