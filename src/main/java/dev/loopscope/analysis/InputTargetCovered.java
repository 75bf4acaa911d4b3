package dev.loopscope.analysis;

import dev.loopscope.browser.page.input.CoveredTarget;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.scenario.Input;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** A pointer that was aimed at an input's target met another element, as it would in a browser. */
final class InputTargetCovered implements Rule {
    private static final int MOST_TARGETS = 10;

    private final World world;
    private final Map<String, CoveredTarget> byTarget = new LinkedHashMap<>(0);

    InputTargetCovered(World world) {
        this.world = world;
        world.recorder().on(CoveredTarget.class, covered -> {
            if (byTarget.size() < MOST_TARGETS) {
                byTarget.putIfAbsent(Objects.requireNonNull(covered.input().target()), covered);
            }
        });
    }

    @Override
    public void finish() {
        byTarget.forEach((target, covered) -> world.recorder()
                .report(new Finding(
                        FindingRule.INPUT_TARGET_COVERED,
                        Severity.WARNING,
                        message(covered),
                        fix(covered),
                        InputTargetMissing.placeOf(world, target))));
    }

    private static String message(CoveredTarget covered) {
        Input input = covered.input();
        String target = "`" + input.target() + "`";
        String met = "`" + covered.met() + "`";
        return "The " + input.type().jsonName() + " input at " + Time.describe(Time.ofMs(input.atMs()))
                + switch (covered.reason()) {
                    case COVERED -> " went to " + met + ", which covers its target " + target + ".";
                    case BEHIND_MODAL ->
                        " went to the modal dialog " + met + ", whose backdrop covers its target " + target + ".";
                    case UNREACHABLE ->
                        " went to " + met + ": its target " + target
                                + " is inert, invisible or clipped away, or has pointer-events: none.";
                    case MOVED ->
                        " was released on " + met + ": its target " + target
                                + " moved after the press, and got no click.";
                };
    }

    private static String fix(CoveredTarget covered) {
        return switch (covered.reason()) {
            case COVERED ->
                "Remove the cover first, or give it pointer-events: none. If it is the cover that you want, make it the target.";
            case BEHIND_MODAL -> "Close the dialog first, or raise atMs until the script has closed it.";
            case UNREACHABLE -> "Make the element reachable first, or raise atMs until the script has done so.";
            case MOVED -> "Reserve room for what appears on blur or on the press, or show it after the click.";
        };
    }
}
