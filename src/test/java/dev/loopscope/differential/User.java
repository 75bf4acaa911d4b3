package dev.loopscope.differential;

import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.InputType;
import dev.loopscope.scenario.Scenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Does a scenario's inputs in a real page, and opens its other tabs, each at its time. */
final class User {

    /** In the order of their codes, from 33 on. */
    private static final List<String> MOVING_KEYS =
            List.of("PageUp", "PageDown", "End", "Home", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown");

    private static final Map<String, Integer> KEY_CODES =
            Map.of("Backspace", 8, "Tab", 9, "Enter", 13, "Shift", 16, "Control", 17, "Escape", 27, "Delete", 46);

    /** In the order of their bits. */
    private static final List<String> MODIFIERS = List.of("Alt", "Control", "Meta", "Shift");

    private static final int BETWEEN_CLICKS_MS = 100;
    private static final int COPYING_MS = 50;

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
            case CLICK, DBLCLICK, TAP, HOVER, DRAG -> planPointer(input);
            case PASTE -> planPaste(input);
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

    private void planPointer(Input input) {
        Supplier<double[]> centre = centreOf(input.target());
        boolean byTouch = input.type() == InputType.TAP
                || (input.type() == InputType.DRAG && scenario.device().hasTouchScreen());
        double holdMs = input.type() == InputType.DRAG && input.holdMs() == 0 ? 200 : input.holdMs();
        if (input.type() == InputType.HOVER || (input.type() == InputType.DRAG && !byTouch)) {
            planMouse(input.atMs(), "mouseMoved", centre, "none", 0);
        }
        int presses = input.type() == InputType.HOVER ? 0 : input.type() == InputType.DBLCLICK ? 2 : 1;
        for (int count = 1; count <= presses; count++) {
            double atMs = input.atMs() + (count - 1) * (holdMs + BETWEEN_CLICKS_MS);
            planContact(atMs, byTouch ? "touchStart" : "mousePressed", centre, count);
            Supplier<double[]> end = input.to() == null ? centre : centreOf(input.to());
            long moves = input.to() == null ? 0 : Math.max(2, Math.round(holdMs * 60 / 1000) - 1);
            for (int move = 1; move <= moves; move++) {
                double share = (double) move / moves;
                planContact(
                        atMs + move * holdMs / (moves + 1),
                        byTouch ? "touchMove" : "mouseMoved",
                        () -> between(centre.get(), end.get(), share),
                        0);
            }
            planContact(atMs + holdMs, byTouch ? "touchEnd" : "mouseReleased", end, count);
        }
    }

    private static double[] between(double[] from, double[] to, double share) {
        return new double[] {
            Math.rint(from[0] + (to[0] - from[0]) * share), Math.rint(from[1] + (to[1] - from[1]) * share)
        };
    }

    /** A target that is displayed is found beforehand, since the page may be busy when the time comes. */
    private Supplier<double[]> centreOf(String selector) {
        String expression = "(box => box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : [])("
                + find(selector) + "?.getBoundingClientRect())";
        JsonNode[] found = {devTools.valueOf(page, expression)};
        return () -> {
            found[0] = found[0].isEmpty() ? devTools.valueOf(page, expression) : found[0];
            return new double[] {found[0].path(0).asDouble(0), found[0].path(1).asDouble(0)};
        };
    }

    private void planContact(double atMs, String type, Supplier<double[]> point, int count) {
        if (type.startsWith("mouse")) {
            planMouse(atMs, type, point, "left", count);
        } else {
            acts.add(new Act(
                    atMs,
                    () -> devTools.post(
                            page,
                            "Input.dispatchTouchEvent",
                            Map.of(
                                    "type",
                                    type,
                                    "touchPoints",
                                    type.equals("touchEnd")
                                            ? List.of()
                                            : List.of(Map.of("x", point.get()[0], "y", point.get()[1]))))));
        }
    }

    private void planMouse(double atMs, String type, Supplier<double[]> point, String button, int count) {
        acts.add(new Act(
                atMs,
                () -> devTools.post(
                        page,
                        "Input.dispatchMouseEvent",
                        Map.of(
                                "type",
                                type,
                                "x",
                                point.get()[0],
                                "y",
                                point.get()[1],
                                "button",
                                button,
                                "clickCount",
                                count))));
    }

    private void planPaste(Input input) {
        String copy = "navigator.clipboard.writeText(" + JsonMapper.shared().writeValueAsString(input.text()) + ")";
        acts.add(new Act(
                input.atMs() - COPYING_MS,
                () -> devTools.post(page, "Runtime.evaluate", Map.of("expression", copy, "userGesture", true))));
        planEvent(input.atMs(), "Input.dispatchKeyEvent", "rawKeyDown", Map.of("commands", List.of("paste")));
    }

    private void planKey(Input input, String key, double atMs) {
        if (input.target() != null && atMs == input.atMs()) {
            String focus = "(it => it === document.activeElement || it.focus())(" + find(input.target()) + ")";
            acts.add(new Act(atMs, () -> devTools.post(page, "Runtime.evaluate", Map.of("expression", focus))));
        }
        List<String> chord = key.length() == 1 ? List.of(key) : List.of(key.split("\\+"));
        for (int i = 0; i < chord.size(); i++) {
            planEvent(atMs, "Input.dispatchKeyEvent", "keyDown", keyOf(chord.get(i), chord.subList(0, i + 1)));
        }
        for (int i = chord.size() - 1; i >= 0; i--) {
            planEvent(
                    atMs + input.holdMs(), "Input.dispatchKeyEvent", "keyUp", keyOf(chord.get(i), chord.subList(0, i)));
        }
    }

    private static Map<String, Object> keyOf(String key, List<String> held) {
        int modifiers = held.stream()
                .filter(MODIFIERS::contains)
                .mapToInt(name -> 1 << MODIFIERS.indexOf(name))
                .sum();
        boolean types = key.codePointCount(0, key.length()) == 1 && !held.contains("Control");
        int code = MOVING_KEYS.contains(key)
                ? 33 + MOVING_KEYS.indexOf(key)
                : KEY_CODES.getOrDefault(key, Character.toUpperCase(key.codePointAt(0)));
        return Map.of(
                "key",
                key,
                "windowsVirtualKeyCode",
                code,
                "modifiers",
                modifiers,
                "text",
                key.equals("Enter") ? "\r" : types ? key : "");
    }

    private void planEvent(double atMs, String method, String type, Map<String, Object> details) {
        Map<String, Object> event = new HashMap<>(details);
        event.put("type", type);
        acts.add(new Act(atMs, () -> devTools.post(page, method, event)));
    }

    private static String find(String selector) {
        return "document.querySelector(" + JsonMapper.shared().writeValueAsString(selector) + ")";
    }
}
