package dev.loopscope.loop;

import dev.loopscope.js.meter.Captions;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Result;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a run printed. Past its limit it keeps both ends. Another thread may read it while the run is stuck. */
public final class ConsoleLog {
    /** Every entry may be this long. Longer ones share one allowance, which bounds the size of a result. */
    private static final int SHORT_TEXT = 2_000;

    private static final int LONG_TEXT_ALLOWANCE = 2_000_000;

    private record Line(
            long atPs,
            String level,
            CharSequence text,
            String thread,
            int job,
            @Nullable Site site,
            @Nullable Integer step) {}

    private final int limit;
    private final List<Line> head = new ArrayList<>();
    private final ArrayDeque<Line> tail = new ArrayDeque<>(0);

    /** For each thread's standard output and standard error: the entry whose last line has not been ended. */
    private final Map<String, StringBuilder> unfinished = new HashMap<>(0);

    private long omitted;
    private int printedByMain;
    private int allowance = LONG_TEXT_ALLOWANCE;

    ConsoleLog(int limit) {
        this.limit = limit;
    }

    synchronized void add(Agent agent, String level, String text, @Nullable Integer step) {
        if (unfinished.isEmpty()) {
            begin(agent, level, fit(text, 0), step);
        } else {
            write(agent, level, text + "\n", step);
        }
    }

    /** Text goes on from an unfinished line, as on a terminal. */
    synchronized void write(Agent agent, String level, String text, @Nullable Integer step) {
        if (text.isEmpty()) {
            return;
        }
        String stream = agent.name() + (level.equals("error") || level.equals("warn") ? " 2" : " 1");
        boolean ends = text.endsWith("\n");
        StringBuilder entry = unfinished.remove(stream);
        if (entry == null) {
            entry = new StringBuilder();
            begin(agent, level, entry, step);
        }
        entry.append(fit(ends ? text.substring(0, text.length() - 1) : text, entry.length()));
        // A line that has used up the allowance is ended, or it would grow without bound.
        if (!ends && (allowance > 0 || entry.length() < SHORT_TEXT)) {
            unfinished.put(stream, entry);
        }
    }

    /** As much of the text as may follow that many characters of an entry. */
    private String fit(String text, int after) {
        String kept = clip(text, Math.max(SHORT_TEXT, allowance));
        allowance -= Math.max(0, after + kept.length() - Math.max(after, SHORT_TEXT));
        return kept;
    }

    private void begin(Agent agent, String level, CharSequence kept, @Nullable Integer step) {
        printedByMain += agent.name().equals(Result.MAIN) ? 1 : 0;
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
                    line.text.toString(),
                    line.thread,
                    line.job,
                    Site.locationOf(line.site),
                    line.step));
        }
        return entries;
    }

    public synchronized int printedByMain() {
        return printedByMain;
    }

    public synchronized boolean isEmpty() {
        return head.isEmpty() && tail.isEmpty() && omitted() == 0;
    }

    public synchronized long omitted() {
        return omitted;
    }

    static String clip(String text) {
        return clip(text, SHORT_TEXT);
    }

    private static String clip(String text, int length) {
        String kept = Captions.start(text, length);
        return text.length() <= length ? text : kept + "... " + (text.length() - kept.length()) + " more characters";
    }
}
