package dev.loopscope.loop;

import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.ConsoleEntry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a run printed. Past its limit it keeps both ends. Another thread may read it while the run is stuck. */
public final class ConsoleLog {
    /** Every entry may be this long. Longer ones share one allowance, which bounds the size of a result. */
    private static final int SHORT_TEXT = 2_000;

    private static final int LONG_TEXT_ALLOWANCE = 2_000_000;

    private record Line(
            long atPs,
            String level,
            String text,
            String thread,
            int job,
            @Nullable Site site,
            @Nullable Integer step) {}

    private final int limit;
    private final List<Line> head = new ArrayList<>();
    private final ArrayDeque<Line> tail = new ArrayDeque<>(0);
    private long omitted;
    private int allowance = LONG_TEXT_ALLOWANCE;

    ConsoleLog(int limit) {
        this.limit = limit;
    }

    synchronized void add(Agent agent, String level, String text, @Nullable Integer step) {
        String kept = clip(text, Math.max(SHORT_TEXT, allowance));
        allowance -= Math.max(0, kept.length() - SHORT_TEXT);
        Line line = new Line(
                agent.now(),
                level,
                kept,
                agent.name(),
                agent.currentJobId(),
                agent.meter().site(),
                step);
        if (head.size() < (limit + 1) / 2) {
            head.add(line);
            return;
        }
        tail.add(line);
        if (head.size() + tail.size() > limit) {
            allowance += Math.max(0, tail.remove().text().length() - SHORT_TEXT);
            omitted++;
        }
    }

    /** In order of time: an agent may have run a little ahead of another. */
    public synchronized List<ConsoleEntry> entries() {
        List<Line> lines = new ArrayList<>(head);
        lines.addAll(tail);
        lines.sort(Comparator.comparingLong(Line::atPs));
        List<ConsoleEntry> entries = new ArrayList<>(lines.size());
        for (Line line : lines) {
            entries.add(new ConsoleEntry(
                    Time.toMs(line.atPs),
                    line.level,
                    line.text,
                    line.thread,
                    line.job,
                    Site.locationOf(line.site),
                    line.step));
        }
        return entries;
    }

    public synchronized long omitted() {
        return omitted;
    }

    static String clip(String text) {
        return clip(text, SHORT_TEXT);
    }

    private static String clip(String text, int length) {
        return text.length() <= length
                ? text
                : text.substring(0, length) + "... " + (text.length() - length) + " more characters";
    }
}
