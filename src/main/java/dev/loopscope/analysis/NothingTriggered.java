package dev.loopscope.analysis;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.EventTarget;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The run printed nothing, and no input fired any of its listeners. */
final class NothingTriggered implements Rule {
    /** The type of input that fires each type of event. */
    private static final Map<String, String> INPUT_FOR = Stream.of(
                    "click: click mousedown mouseup pointerdown pointerup submit focus focusin toggle",
                    "type: input beforeinput change",
                    "key: keydown keyup keypress",
                    "paste: paste",
                    "wheel: wheel",
                    "scroll: scroll scrollend",
                    "back: popstate hashchange",
                    "hide: visibilitychange",
                    "close: pagehide beforeunload")
            .map(row -> row.split(": ", 2))
            .flatMap(row -> Stream.of(row[1].split(" ", -1)).map(event -> Map.entry(event, row[0])))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private final World world;
    private final Listeners listeners;

    NothingTriggered(World world, Listeners listeners) {
        this.world = world;
        this.listeners = listeners;
    }

    @Override
    public void finish() {
        if (!world.recorder().console().isEmpty()
                || anInputWorked()
                || world.agents().stream().anyMatch(agent -> agent.freeze() != null)) {
            return;
        }
        List<EventTarget.Listened> onPage = listeners
                .live()
                .filter(listened -> INPUT_FOR.containsKey(listened.type()))
                .filter(listened -> listened.target() instanceof Window
                        || (listened.target() instanceof Node node && node.isConnected()))
                .toList();
        List<EventTarget.Listened> unfired = onPage.stream()
                .filter(listened -> !listened.listener().wasCalled())
                .toList();
        if (!unfired.isEmpty()) {
            report(unfired.get(0), unfired.size() - 1);
        }
    }

    private boolean anInputWorked() {
        return !world.scenario().inputs().isEmpty()
                && listeners
                        .all()
                        .anyMatch(listened -> INPUT_FOR.containsKey(listened.type())
                                && listened.listener().wasCalled());
    }

    private void report(EventTarget.Listened first, int others) {
        Location place = first.site() != null
                ? first.site().location()
                : PostedText.firstMention(world.scenario(), "on" + first.type());
        String target = first.target() instanceof Element element ? Write.selectorOf(element) : "body";
        world.recorder()
                .report(new Finding(
                        FindingRule.NOTHING_TRIGGERED,
                        Severity.INFO,
                        "The run printed nothing, and no input fired the " + first.type() + " listener"
                                + (first.target() instanceof Element ? " on `" + target + "`" : "") + Words.at(place)
                                + (others == 0 ? "" : ", or " + Words.count(others, "other")) + ".",
                        "Add an input to the scenario: \"inputs\": [{\"atMs\": 100, " + fieldsFor(first, target)
                                + "}].",
                        place));
    }

    private static String fieldsFor(EventTarget.Listened listened, String selector) {
        String type = INPUT_FOR.getOrDefault(listened.type(), "click");
        String target = selector;
        if (listened.target() instanceof Element element) {
            String control = element.is("input") ? element.attribute("type", "") : "";
            type = type.equals("type") && (control.equals("checkbox") || control.equals("radio")) ? "click" : type;
            target += listened.type().equals("submit") ? " :is(button, [type=submit])" : "";
        }
        String aimed = ", \"target\": \"" + target.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
        return "\"type\": \"" + type + "\""
                + switch (type) {
                    case "click" -> aimed;
                    case "type", "paste" -> aimed + ", \"text\": \"abc\"";
                    case "key" -> aimed + ", \"key\": \"Enter\"";
                    case "wheel", "scroll" -> ", \"deltaY\": 200";
                    default -> "";
                };
    }
}
