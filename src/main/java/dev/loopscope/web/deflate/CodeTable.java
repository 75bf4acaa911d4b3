package dev.loopscope.web.deflate;

import java.util.ArrayList;
import java.util.List;

/** The head of a dynamic block: the lengths of its two codes, with runs shortened, in a third code. */
final class CodeTable {
    private static final int[] ORDER = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    private static final int REPEAT = 16;
    private static final int FEW_ZEROS = 17;
    private static final int MANY_ZEROS = 18;

    private record Entry(int symbol, int extra, int extraBits) {}

    private final List<Entry> entries = new ArrayList<>();
    private final int[] counts = new int[ORDER.length];
    private final int literalSpan;
    private final int distanceSpan;
    private final HuffmanCode code;
    private int listed = ORDER.length;

    CodeTable(HuffmanCode literals, HuffmanCode distances) {
        literalSpan = literals.span();
        distanceSpan = distances.span();
        addRuns(literals.lengths, literalSpan);
        addRuns(distances.lengths, distanceSpan);
        code = HuffmanCode.fitting(counts, 7);
        while (listed > 4 && code.lengths[ORDER[listed - 1]] == 0) {
            listed--;
        }
    }

    long sizeInBits() {
        return 5
                + 5
                + 4
                + 3L * listed
                + code.sizeOf(counts)
                + entries.stream().mapToInt(Entry::extraBits).sum();
    }

    void write(BitQueue output) {
        output.addBits(literalSpan - 257, 5);
        output.addBits(distanceSpan - 1, 5);
        output.addBits(listed - 4, 4);
        for (int i = 0; i < listed; i++) {
            output.addBits(code.lengths[ORDER[i]], 3);
        }
        for (Entry entry : entries) {
            code.write(entry.symbol, output);
            output.addBits(entry.extra, entry.extraBits);
        }
    }

    private void addRuns(int[] lengths, int span) {
        for (int at = 0; at < span; ) {
            int length = lengths[at];
            // A repeat needs the length itself before it.
            int lead = length != 0 && (at == 0 || lengths[at - 1] != length) ? 1 : 0;
            int most = length == 0 ? 138 : 6 + lead;
            int run = 1;
            while (run < most && at + run < span && lengths[at + run] == length) {
                run++;
            }
            addRun(length, run, lead);
            at += run;
        }
    }

    private void addRun(int length, int run, int lead) {
        boolean tooShort = run < 3 + lead;
        for (int i = 0; i < (tooShort ? run : lead); i++) {
            add(length, 0, 0);
        }
        if (tooShort) {
            return;
        }
        if (length != 0) {
            add(REPEAT, run - lead - 3, 2);
        } else if (run <= 10) {
            add(FEW_ZEROS, run - 3, 3);
        } else {
            add(MANY_ZEROS, run - 11, 7);
        }
    }

    private void add(int symbol, int extra, int extraBits) {
        entries.add(new Entry(symbol, extra, extraBits));
        counts[symbol]++;
    }
}
