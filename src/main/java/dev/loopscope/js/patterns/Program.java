package dev.loopscope.js.patterns;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A regular expression as steps for a {@link Backtracker}. It never changes, so runs may share it. */
public final class Program {
    final Step first;
    final Step[] steps;
    final int registers;
    final BitSet turnStarts;
    final Opening opening;
    final int shortest;
    final boolean unicode;

    /** It is tried at one position only. */
    final boolean anchored;

    /** How far from the end of the text a match can start. */
    final int reach;

    /** The class of the atomic run that it starts with, if it does. */
    final @Nullable CharClass leadingRun;

    private final boolean exact;
    private final boolean ignoresCase;
    private final boolean plainText;

    /** The pattern must be valid, and have that many groups that capture. */
    public Program(String source, String flags, int groupCount) {
        Reader reader = new Reader(source, flags);
        TermParser parser = new TermParser(reader, flags, groupCount);
        Term whole = parser.parse();
        Linker linker = new Linker(parser.referenced);
        first = whole.code().link(linker, linker.accept());
        steps = linker.steps.toArray(Step[]::new);
        registers = linker.registers;
        turnStarts = linker.turnStarts;
        opening = whole.required();
        shortest = whole.shortest();
        unicode = reader.unicode;
        anchored = whole.atStart() || flags.contains("y");
        reach = whole.atEnd() && !anchored && !unicode ? whole.longest() : Term.UNBOUNDED;
        leadingRun = source.startsWith("(") ? null : leadingRun(first);
        exact = !reader.approximate;
        ignoresCase = flags.contains("i") || source.contains("(?i");
        plainText = !ignoresCase && !anchored && source.chars().noneMatch(c -> "\\^$.|?*+([{".indexOf(c) >= 0);
    }

    private static @Nullable CharClass leadingRun(Step first) {
        Step step = first;
        while (step.op == Step.Op.CHARACTER && step.accepted == first.accepted) {
            step = step.next;
        }
        return step.atomic && step.most == Term.UNBOUNDED && step.accepted == first.accepted ? step.accepted : null;
    }

    /** V8 does not compile such a pattern, and looks for it as {@code indexOf} would. */
    public boolean isPlainText() {
        return plainText;
    }

    /** Whether a backtracker's verdict on that text is certain, and not only its count near enough. */
    public boolean decides(Subject text) {
        return exact && (!ignoresCase || text.isAscii());
    }
}
