package dev.loopscope.analysis;

import dev.loopscope.browser.page.rendering.AnimationFrames;
import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Priority;
import dev.loopscope.result.Location;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The phrases that messages share. */
final class Words {
    private static final int LONGEST_QUOTE = 40;

    private Words() {}

    /** " at main.js:3", or nothing. */
    static String at(@Nullable Location location) {
        return location == null ? "" : " at " + location;
    }

    /** " in worker-1", or nothing for the main thread. */
    static String in(Agent agent) {
        return agent.name().equals("main") ? "" : " in " + agent.name();
    }

    /** "the timeout `poll` from main.js:3", or "the click on `#go` at 100 ms". */
    static String job(Job job) {
        if (isInput(job)) {
            String act =
                    switch (job.kind()) {
                        case POINTER_DOWN -> "click";
                        case KEY_DOWN, KEY_UP -> "key press";
                        case CLICK, PASTE, WHEEL, SCROLL -> job.kindName();
                        default -> job.kindName() + " input";
                    };
            return "the " + act + (job.label().isEmpty() ? "" : " on `" + job.label() + "`") + " at "
                    + Time.describe(job.readyAtPs());
        }
        return switch (job.kind()) {
            case SCRIPT -> "the script";
            case FRAME ->
                Job.describe("frame", job.label().equals(AnimationFrames.UNNAMED) ? "" : job.label(), job.location());
            case BODY -> Job.describe("response body", job.label(), job.location());
            case MESSAGE -> "the message" + (job.location() == null ? "" : " posted" + at(job.location()));
            case YIELD -> Job.describe("continuation", job.label(), job.location());
            case THEN, CATCH, FINALLY, QUEUE_MICROTASK, NEXT_TICK, POST_TASK, IDLE, MUTATION_OBSERVER ->
                Job.describe(job.kindName() + " callback", job.label(), job.location());
            default -> job.describe();
        };
    }

    static boolean isInput(Job job) {
        return job.priority() == Priority.INPUT;
    }

    static String capital(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** "1 task", "2,000 tasks". */
    static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** "a", "a and b", "a, b and c". */
    static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** The statement that lets other tasks run, where that job ran. */
    static String yielding(Job job) {
        return "`" + RealRuntime.of(job).yieldStatement() + "`";
    }

    static String quote(String text) {
        return text.isEmpty() ? "nothing" : "\"" + Write.clip(text, LONGEST_QUOTE) + "\"";
    }
}
