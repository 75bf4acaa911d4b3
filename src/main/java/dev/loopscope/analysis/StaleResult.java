package dev.loopscope.analysis;

import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.Node;
import dev.loopscope.browser.rendering.Write;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Inputs;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Work that an older input began overwrites what the work of a newer one wrote, and has the last word. */
final class StaleResult implements Rule {
    private static final int MOST_FOLLOWED = 20_000;
    private static final int LONGEST_TEXT = 2_000;
    private static final int LONGEST_QUOTE = 40;

    /** So many overwrites mean that two jobs take turns on the page, whichever of them ends last. */
    private static final int TAKING_TURNS = 4;

    private static final Set<String> SLICES = Set.of("timeout", "interval", "yield", "postTask", "message");
    private static final Pattern NUMBERED = Pattern.compile("(\\D*+)(\\d{1,9})(\\D*+)");

    /** A write, and the input whose work made it. */
    private record Mark(Write write, Job input) {}

    private record Slot(Element element, String property) {}

    /** The same line, working for the same input, writing the same thing. */
    private record Writer(Slot slot, Site site, long inputPs) {}

    /** What one job replaced in one slot, and with what. */
    private static final class Overwrite {
        final Mark newer;
        final Mark older;
        final int times;
        final StringBuilder before = new StringBuilder();
        final StringBuilder after = new StringBuilder();
        boolean repaired;

        Overwrite(Mark newer, Mark older, int times) {
            this.newer = newer;
            this.older = older;
            this.times = times;
        }
    }

    private final Worst worst;
    private final Map<Object, Mark> shown = new HashMap<>(0);
    private final Map<Writer, Long> firstWrites = new HashMap<>(0);
    private final Map<Slot, Map<Long, Overwrite>> overwrites = new LinkedHashMap<>(0);
    private final Map<Slot, Overwrite> latest = new HashMap<>(0);

    StaleResult(World world) {
        worst = new Worst("stale-result", world);
        world.recorder().on(Write.class, this::written);
    }

    @Override
    public void finish() {
        overwrites.values().forEach(byInput -> byInput.values().forEach(this::judge));
        worst.report();
    }

    private void written(Write write) {
        Job input = Inputs.of(write.job().realm().flow());
        Mark replaced = shown.isEmpty() ? null : shown.remove(write.subject());
        if (input == null) {
            return;
        }
        Mark mark = new Mark(write, input);
        Slot slot = new Slot(write.element(), isContent(write) ? "content" : write.property());
        if (shown.size() < MOST_FOLLOWED) {
            // Emptying an element is a write too, which the next thing to be put into it undoes.
            shown.put(write.removes() ? slot : write.subject(), mark);
        }
        if (replaced == null && isContent(write) && !write.removes()) {
            Mark emptied = shown.remove(slot);
            replaced = write.element().firstChild() == write.element().lastChild() ? emptied : null;
        }
        if (firstWrites.size() < MOST_FOLLOWED) {
            firstWrites.putIfAbsent(new Writer(slot, write.site(), input.readyAtPs()), write.atPs());
        }
        follow(slot, mark, replaced);
    }

    private void follow(Slot slot, Mark mark, @Nullable Mark replaced) {
        Overwrite own = overwrites.getOrDefault(slot, Map.of()).get(mark.input.readyAtPs());
        if (own != null) {
            own.repaired = true;
        }
        Overwrite current = latest.get(slot);
        current = current != null && current.older.write.job() == mark.write.job() ? current : null;
        if (current == null && replaced != null && isStale(slot, mark, replaced)) {
            Map<Long, Overwrite> byInput = overwrites.computeIfAbsent(slot, unused -> new LinkedHashMap<>());
            Overwrite earlier = byInput.get(replaced.input.readyAtPs());
            current = new Overwrite(replaced, mark, earlier == null ? 1 : earlier.times + 1);
            byInput.put(replaced.input.readyAtPs(), current);
            latest.put(slot, current);
        }
        if (current != null) {
            append(
                    current.before,
                    replaced == null || replaced.write.job() == mark.write.job() ? "" : replaced.write.value());
            append(current.after, mark.write.value());
        }
    }

    private static void append(StringBuilder text, String more) {
        if (text.length() < LONGEST_TEXT) {
            text.append(more);
        }
    }

    private boolean isStale(Slot slot, Mark older, Mark newer) {
        Job task = older.write.job().task();
        // What the newer input's own task sets off, such as the handling of an abort, is not late.
        if (older.input.readyAtPs() >= newer.input.readyAtPs() || Words.isInput(task)) {
            return false;
        }
        boolean sameCode = older.write.site() == newer.write.site();
        // A clock or a progress bar was writing here all along.
        long firstPs =
                firstWrites.getOrDefault(new Writer(slot, older.write.site(), older.input.readyAtPs()), Time.NEVER);
        if (!sameCode && (firstPs < newer.write.atPs() || !isContent(older.write))) {
            return false;
        }
        if (!Words.isInput(newer.write.job().task())) {
            return true;
        }
        // A handler's own write is often a notice, such as "Stopping" or "Still busy", that the older work should
        // replace.
        return older.input.label().equals(newer.input.label())
                ? sameCode || newer.write.value().isEmpty()
                : !SLICES.contains(task.kind());
    }

    private void judge(Overwrite overwrite) {
        String before = overwrite.before.toString();
        String after = overwrite.after.toString();
        Write stale = overwrite.older.write;
        boolean takingTurns = overwrite.times >= TAKING_TURNS && stale.site() == overwrite.newer.write.site();
        if ((overwrite.repaired && !takingTurns)
                || before.equals(after)
                || (stale.property().equals("text") && buildsOn(before, after))) {
            return;
        }
        worst.add(
                stale.site().location(),
                stale.atPs() - overwrite.newer.write.atPs(),
                () -> "work for " + Words.job(overwrite.older.input) + " wrote " + quote(after) + " to `"
                        + stale.target()
                        + "` at " + stale.site().location() + ", "
                        + Time.describe(stale.atPs() - overwrite.newer.write.atPs())
                        + " after work for a newer input, " + Words.job(overwrite.newer.input) + ", had written "
                        + quote(before) + ".",
                "Number each request with `const id = ++latest`, and after each await write only `if (id === latest)`. Or cancel the older work with an AbortController.");
    }

    /** True for a log that grew or a count that went up: the newer write was used, not lost. */
    private static boolean buildsOn(String before, String after) {
        if (!before.isEmpty() && after.startsWith(before)) {
            return !Character.isLetterOrDigit(before.charAt(before.length() - 1))
                    || !Character.isLetterOrDigit(after.charAt(before.length()));
        }
        Matcher was = NUMBERED.matcher(before);
        Matcher is = NUMBERED.matcher(after);
        return was.matches()
                && is.matches()
                && was.group(1).equals(is.group(1))
                && Integer.parseInt(is.group(2)) == Integer.parseInt(was.group(2)) + 1;
    }

    private static boolean isContent(Write write) {
        return write.subject() instanceof Node;
    }

    private static String quote(String text) {
        if (text.isEmpty()) {
            return "nothing";
        }
        return "\""
                + (text.length() <= LONGEST_QUOTE
                        ? text
                        : text.substring(0, text.offsetByCodePoints(LONGEST_QUOTE, -1)) + "…")
                + "\"";
    }
}
