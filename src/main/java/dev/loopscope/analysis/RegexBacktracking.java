package dev.loopscope.analysis;

import dev.loopscope.js.costs.SlowMatch;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.timing.LongTasks;

/** One search with a regular expression takes far longer than the length of its text explains. */
final class RegexBacktracking implements Rule {
    static final String FIX =
            "Leave the pattern one way to match each text: no repetition inside a repetition, and no two"
                    + " alternatives or neighbours that match the same characters. Anchor it, or limit the length of its input.";

    private static final int LONGEST_PATTERN = 120;
    private static final double SECOND_PS = 1_000.0 * Time.MS;

    private final Worst worst;

    RegexBacktracking(World world) {
        worst = new Worst(FindingRule.REGEX_BACKTRACKING, world);
        world.recorder().on(SlowMatch.class, match -> {
            if (match.ps() > LongTasks.THRESHOLD_PS) {
                worst.add(Site.locationOf(match.site()), (long) match.ps(), () -> describe(match) + ".", FIX);
            }
        });
    }

    @Override
    public void finish() {
        worst.report();
    }

    /** A limit can fall inside any search. It is the search's fault only if that is long by itself. */
    static boolean isEndless(SlowMatch match) {
        return match.halted() && match.ps() > LongTasks.THRESHOLD_PS;
    }

    /** The endless-loop finding for a callback that was stuck inside that search. */
    static Finding endless(SlowMatch match, String keptWaiting) {
        String message = Words.capital(describe(match)) + ". It holds the thread, so " + keptWaiting + ".";
        return new Finding(FindingRule.ENDLESS_LOOP, Severity.ERROR, message, FIX, Site.locationOf(match.site()));
    }

    private static String describe(SlowMatch match) {
        String literal = match.literal();
        String shown = literal.length() <= LONGEST_PATTERN ? literal : literal.substring(0, LONGEST_PATTERN) + "…";
        String bound = match.unfinished() ? "over " : "";
        return "the pattern `" + shown + "`" + Words.at(Site.locationOf(match.site())) + " backtracks for " + bound
                + duration(match.ps()) + " on a text of " + Words.count(match.characters(), "character") + ": "
                + bound + Words.count(match.steps(), "step");
    }

    private static String duration(double ps) {
        long seconds = Math.round(ps / SECOND_PS);
        if (seconds < 10) {
            return Time.describe((long) ps);
        } else if (seconds < 120) {
            return Words.count(seconds, "second");
        } else if (seconds < 2 * 3_600) {
            return Words.count(seconds / 60, "minute");
        }
        return seconds < 48 * 3_600 ? Words.count(seconds / 3_600, "hour") : Words.count(seconds / (24 * 3_600), "day");
    }
}
