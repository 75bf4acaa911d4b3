package dev.loopscope.analysis;

import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.browser.page.rendering.Write.Slot;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.InputFlow;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.FindingRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Work that an older input began overwrites what the work of a newer one wrote, and has the last word. */
final class StaleResult implements Rule {
    private static final int MOST_FOLLOWED = 20_000;
    private static final int MOST_PIECES = 200;
    private static final String FIX =
            "Number each request with `const id = ++latest`, and after each await write only `if (id === latest)`. Or cancel the older work with an AbortController.";

    /** So many overwrites mean that two jobs take turns on the page, whichever of them ends last. */
    private static final int TAKING_TURNS = 4;

    /** A write, and the input whose work made it. */
    private record Mark(Write write, Job input) {}

    /** The same line, working for the same input, writing the same thing. */
    private record Writer(Slot slot, Site site, long inputPs) {}

    /** What one job replaced in one slot, and with what. */
    private static final class Overwrite {
        final Mark newer;
        final Mark older;
        final int times;
        final List<String> before = new ArrayList<>();
        final List<String> after = new ArrayList<>();
        boolean repaired;

        Overwrite(Mark newer, Mark older, int times) {
            this.newer = newer;
            this.older = older;
            this.times = times;
        }
    }

    private final Worst worst;
    private final MixedResults mixed = new MixedResults();
    private final Updates updates = new Updates();
    private final Map<Object, Mark> shown = new HashMap<>(0);
    private final Map<Writer, Long> firstWrites = new HashMap<>(0);
    private final Map<Slot, Map<Long, Overwrite>> overwrites = new LinkedHashMap<>(0);
    private final Map<Slot, Overwrite> latest = new HashMap<>(0);

    StaleResult(World world) {
        worst = new Worst(FindingRule.STALE_RESULT, world);
        world.recorder().on(Write.class, this::written);
    }

    @Override
    public void finish() {
        overwrites.forEach((slot, byInput) -> byInput.values().forEach(overwrite -> judge(slot, overwrite)));
        mixed.report(worst, FIX);
        worst.report();
    }

    private void written(Write write) {
        Job input = InputFlow.of(write.job().realm().flow());
        Mark replaced = shown.isEmpty() ? null : shown.remove(write.subject());
        if (input == null) {
            return;
        }
        Mark mark = new Mark(write, input);
        Slot slot = new Slot(write.element(), isContent(write) ? "content" : write.property());
        mixed.written(write, input);
        updates.written(slot, write, input);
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

    private static void append(List<String> pieces, String more) {
        if (!more.isEmpty() && pieces.size() < MOST_PIECES) {
            pieces.add(more);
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
                : !task.kind().defersWork();
    }

    private void judge(Slot slot, Overwrite overwrite) {
        String before = String.join("", overwrite.before);
        String after = String.join("", overwrite.after);
        Write stale = overwrite.older.write;
        boolean takingTurns = overwrite.times >= TAKING_TURNS && stale.site() == overwrite.newer.write.site();
        boolean harmless = overwrite.repaired
                || updates.losesOnlyItsOwn(slot, overwrite.older.input, overwrite.before, overwrite.after);
        if ((harmless && !takingTurns)
                || before.equals(after)
                || (stale.property().equals("text") && updates.buildsOn(slot, before, after))) {
            return;
        }
        worst.add(
                stale.site().location(),
                stale.atPs() - overwrite.newer.write.atPs(),
                () -> "work for " + Words.job(overwrite.older.input) + " wrote " + Words.quote(after) + " to `"
                        + stale.target()
                        + "` at " + stale.site().location() + ", "
                        + Time.describe(stale.atPs() - overwrite.newer.write.atPs())
                        + " after work for a newer input, " + Words.job(overwrite.newer.input) + ", had written "
                        + Words.quote(before) + ".",
                FIX);
    }

    private static boolean isContent(Write write) {
        return write.subject() instanceof Node;
    }
}
