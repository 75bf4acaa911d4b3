package dev.loopscope.analysis;

import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.browser.page.rendering.Write.Slot;
import dev.loopscope.loop.Job;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells an update of what all inputs share, such as a count or a list, from an older answer that replaces a newer. */
final class Updates {
    private static final int MOST_FOLLOWED = 20_000;
    private static final Pattern NUMBERED = Pattern.compile("\\D*+(\\d{1,9})\\D*+");

    private record Row(Slot slot, String content) {}

    /** The latest text of a slot, and how many times in a row its number has moved by one. */
    private record Count(String text, int steps) {}

    private final Map<Row, Long> firstAddedFor = new HashMap<>(0);
    private final Map<Slot, Count> counts = new HashMap<>(0);

    void written(Slot slot, Write write, Job input) {
        if (write.removes() || firstAddedFor.size() + counts.size() >= MOST_FOLLOWED) {
            return;
        }
        if (write.subject() instanceof Node) {
            firstAddedFor.putIfAbsent(new Row(slot, write.value()), input.readyAtPs());
        }
        if (write.property().equals("text")) {
            counts.merge(slot, new Count(write.value(), 0), Updates::next);
        }
    }

    /** True for a log that grew or a count that moved by one: the newer write was used, not lost. */
    boolean buildsOn(Slot slot, String before, String after) {
        if (!before.isEmpty() && after.startsWith(before)) {
            return !Character.isLetterOrDigit(before.charAt(before.length() - 1))
                    || !Character.isLetterOrDigit(after.charAt(before.length()));
        }
        // A step down is also what page 1 does to page 2, so it takes a habit of such steps.
        Count count = counts.get(slot);
        int step = step(before, after);
        return step == 1 || (step == -1 && count != null && count.steps > 1);
    }

    /** True if all that was lost are rows or notices that this input had been the first to put there. */
    boolean losesOnlyItsOwn(Slot slot, Job input, List<String> before, List<String> after) {
        List<String> lost = before.stream().filter(row -> !after.contains(row)).toList();
        return !lost.isEmpty()
                && lost.stream()
                        .allMatch(row -> firstAddedFor.getOrDefault(new Row(slot, row), -1L) == input.readyAtPs());
    }

    private static Count next(Count last, Count now) {
        return Math.abs(step(last.text, now.text)) == 1 ? new Count(now.text, last.steps + 1) : now;
    }

    /** How far the one number in a text moved; 0 unless both have one, after the same words. */
    private static int step(String before, String after) {
        Matcher was = NUMBERED.matcher(before);
        Matcher is = NUMBERED.matcher(after);
        return was.matches()
                        && is.matches()
                        && before.substring(0, was.start(1)).equals(after.substring(0, is.start(1)))
                ? Integer.parseInt(is.group(1)) - Integer.parseInt(was.group(1))
                : 0;
    }
}
