package dev.loopscope.analysis;

import dev.loopscope.browser.page.rendering.AnimationFrames;
import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Priority;
import dev.loopscope.result.Location;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The phrases that messages share. */
final class Words {
    private static final int LONGEST_QUOTE = 40;

    private static final Map<JobKind, String> ACTS = Map.of(
            JobKind.POINTER_DOWN,
            "click",
            JobKind.CLICK,
            "click",
            JobKind.KEY_DOWN,
            "key press",
            JobKind.KEY_UP,
            "key press",
            JobKind.PASTE,
            "paste",
            JobKind.WHEEL,
            "wheel",
            JobKind.SCROLL,
            "scroll");

    private static final Map<JobKind, String> NOUNS =
            Map.of(JobKind.BODY, "response body", JobKind.YIELD, "continuation");

    private static final Set<JobKind> CALLBACKS = Set.of(
            JobKind.THEN,
            JobKind.CATCH,
            JobKind.FINALLY,
            JobKind.QUEUE_MICROTASK,
            JobKind.NEXT_TICK,
            JobKind.POST_TASK,
            JobKind.IDLE,
            JobKind.MUTATION_OBSERVER);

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
        JobKind kind = job.kind();
        if (isInput(job)) {
            return "the " + ACTS.getOrDefault(kind, job.kindName() + " input")
                    + (job.label().isEmpty() ? "" : " on `" + job.label() + "`") + " at "
                    + Time.describe(job.readyAtPs());
        } else if (kind == JobKind.SCRIPT) {
            return "the script";
        } else if (kind == JobKind.MESSAGE) {
            return "the message" + (job.location() == null ? "" : " posted" + at(job.location()));
        } else if (kind == JobKind.FRAME && job.label().equals(AnimationFrames.UNNAMED)) {
            return Job.describe("frame", "", job.location());
        }
        String noun = CALLBACKS.contains(kind) ? job.kindName() + " callback" : NOUNS.get(kind);
        return noun == null ? job.describe() : Job.describe(noun, job.label(), job.location());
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
