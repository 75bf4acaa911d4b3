package dev.loopscope.analysis;

import dev.loopscope.browser.page.input.MissedTarget;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.scenario.Input;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An input's target is no selector, matches nothing or is not displayed, or its text reaches no field. */
final class InputTargetMissing implements Rule {
    private static final int MOST_TARGETS = 10;
    private static final Pattern NAME = Pattern.compile("(?:^|[\\s>+~#.=])([\\w-]++)");

    private final World world;
    private final Map<String, MissedTarget> byTarget = new LinkedHashMap<>(0);

    InputTargetMissing(World world) {
        this.world = world;
        world.recorder().on(MissedTarget.class, missed -> {
            if (byTarget.size() < MOST_TARGETS) {
                byTarget.putIfAbsent(Objects.requireNonNullElse(missed.input().target(), ""), missed);
            }
        });
    }

    /** Targets that the code never mentions share a place, and so a finding. */
    @Override
    public void finish() {
        Map<Location, List<MissedTarget>> byPlace = new LinkedHashMap<>(0);
        byTarget.forEach(
                (target, missed) -> byPlace.computeIfAbsent(placeOf(world, target), unused -> new ArrayList<>())
                        .add(missed));
        byPlace.forEach((place, all) -> world.recorder()
                .report(new Finding(
                        FindingRule.INPUT_TARGET_MISSING,
                        Severity.WARNING,
                        all.stream().map(InputTargetMissing::message).collect(Collectors.joining(" ")),
                        all.stream().map(InputTargetMissing::fix).distinct().collect(Collectors.joining(" ")),
                        place)));
    }

    /** By the last id, class or tag in the selector. */
    static Location placeOf(World world, String selector) {
        return NAME.matcher(selector)
                .results()
                .reduce((earlier, later) -> later)
                .map(name -> PostedText.firstMention(world.scenario(), name.group(1)))
                .orElseGet(() -> PostedText.start(world.scenario()));
    }

    private static String message(MissedTarget missed) {
        Input input = missed.input();
        String target = " did nothing: its target `" + input.target() + "` ";
        String lostText = (input.target() == null ? "" : " on `" + input.target() + "`") + " lost text: ";
        return "The " + input.type().jsonName() + " input at " + Time.describe(Time.ofMs(input.atMs()))
                + switch (missed.reason()) {
                    case NO_SELECTOR -> target + "is not a CSS selector.";
                    case NO_MATCH -> target + "matches no element.";
                    case NO_TIME -> " did nothing: it was still waiting for the page at untilMs.";
                    case NOT_DISPLAYED -> target + "is not displayed.";
                    case NO_FIELD -> lostText + "no field had focus.";
                    case LOCKED_FIELD -> lostText + "the field was disabled, read-only or inert.";
                };
    }

    private static String fix(MissedTarget missed) {
        return switch (missed.reason()) {
            case NO_SELECTOR ->
                "Write the target as querySelector takes it, such as #save or .row button, or as text=Save.";
            case NO_MATCH ->
                "Put the element in html, correct the selector, or raise atMs until the script has added it.";
            case NO_TIME -> "Raise untilMs, or give the input an atMs.";
            case NOT_DISPLAYED -> "Show the element first, or raise atMs until the script has shown it.";
            case NO_FIELD ->
                "Set target to the input, textarea or editable element itself, and keep that element on the page while it is typed in.";
            case LOCKED_FIELD -> "Unlock the field first, or raise atMs until the script has unlocked it.";
        };
    }
}
