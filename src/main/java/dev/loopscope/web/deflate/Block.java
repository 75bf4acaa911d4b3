package dev.loopscope.web.deflate;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The literals and matches of the block that is being made. It is written in whichever of the three forms is smallest. */
final class Block {
    static final int MAX_STORED = 65_535;

    private static final int END = 256;
    private static final int LONGEST_MATCH = 285;
    private static final int FIXED = 1;
    private static final int DYNAMIC = 2;
    private static final HuffmanCode FIXED_LITERALS = new HuffmanCode(IntStream.range(0, 288)
            .map(symbol -> symbol < 144 || symbol >= 280 ? 8 : symbol < 256 ? 9 : 7)
            .toArray());
    private static final HuffmanCode FIXED_DISTANCES =
            new HuffmanCode(IntStream.range(0, 30).map(symbol -> 5).toArray());

    private final BitQueue output;
    private final int capacity;
    private final int[] literalCounts = new int[LONGEST_MATCH + 1];
    private final int[] distanceCounts = new int[30];

    /** Each has a distance, or 0, above a byte: the literal, or the match's length less three. */
    private int[] items = new int[64];

    private int size;
    private long extraBits;

    Block(BitQueue output, int capacity) {
        this.output = output;
        this.capacity = capacity;
    }

    void addLiteral(byte literal) {
        add(literal & 0xff);
        literalCounts[literal & 0xff]++;
    }

    void addMatch(int distance, int length) {
        int excess = length - Window.MIN_MATCH;
        add(distance << 8 | excess);
        literalCounts[lengthSymbol(excess)]++;
        distanceCounts[distanceSymbol(distance - 1)]++;
        extraBits += lengthBits(excess) + distanceBits(distance - 1);
    }

    int size() {
        return size;
    }

    boolean isFull() {
        return size == capacity;
    }

    /** {@code start} is where its data begins in the window, and negative if that has been slid out. */
    void write(byte[] window, int start, int length, boolean onlyFixed, boolean last) {
        literalCounts[END] = 1;
        HuffmanCode literals = HuffmanCode.fitting(literalCounts, 15);
        HuffmanCode distances = HuffmanCode.fitting(distanceCounts, 15);
        CodeTable table = new CodeTable(literals, distances);
        long fixedBytes = bytesIn(FIXED_LITERALS, FIXED_DISTANCES, 0);
        long leastBytes =
                onlyFixed ? fixedBytes : Math.min(fixedBytes, bytesIn(literals, distances, table.sizeInBits()));
        if (length + 4 <= leastBytes && start >= 0) {
            beginStored(length, last);
            output.addBytes(window, start, length);
        } else if (leastBytes == fixedBytes) {
            begin(FIXED, last);
            writeItems(FIXED_LITERALS, FIXED_DISTANCES);
        } else {
            begin(DYNAMIC, last);
            table.write(output);
            writeItems(literals, distances);
        }
        if (last) {
            output.padToByte();
        }
        Arrays.fill(literalCounts, 0);
        Arrays.fill(distanceCounts, 0);
        size = 0;
        extraBits = 0;
    }

    /** That many bytes must follow. */
    void beginStored(int length, boolean last) {
        begin(0, last);
        output.padToByte();
        output.addBits(length, 16);
        output.addBits(~length & 0xffff, 16);
    }

    void writeEmptyFixed() {
        begin(FIXED, false);
        FIXED_LITERALS.write(END, output);
    }

    private void begin(int form, boolean last) {
        output.addBits(form << 1 | (last ? 1 : 0), 3);
    }

    private void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    private long bytesIn(HuffmanCode literals, HuffmanCode distances, long tableBits) {
        return (3 + tableBits + literals.sizeOf(literalCounts) + distances.sizeOf(distanceCounts) + extraBits + 7) / 8;
    }

    private void writeItems(HuffmanCode literals, HuffmanCode distances) {
        for (int i = 0; i < size; i++) {
            int low = items[i] & 0xff;
            int back = (items[i] >>> 8) - 1;
            if (back < 0) {
                literals.write(low, output);
            } else {
                literals.write(lengthSymbol(low), output);
                writeLowBits(low, lengthBits(low));
                distances.write(distanceSymbol(back), output);
                writeLowBits(back, distanceBits(back));
            }
        }
        literals.write(END, output);
    }

    private void writeLowBits(int value, int count) {
        output.addBits(value & ((1 << count) - 1), count);
    }

    // A symbol gives the top bits of a length or a distance, and the rest follow it plainly.

    private static int lengthSymbol(int excess) {
        return excess == 255 ? LONGEST_MATCH : END + 1 + 4 * lengthBits(excess) + (excess >> lengthBits(excess));
    }

    private static int lengthBits(int excess) {
        return excess == 255 ? 0 : Math.max(0, widthOf(excess) - 3);
    }

    private static int distanceSymbol(int back) {
        return 2 * distanceBits(back) + (back >> distanceBits(back));
    }

    private static int distanceBits(int back) {
        return Math.max(0, widthOf(back) - 2);
    }

    private static int widthOf(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value);
    }
}
