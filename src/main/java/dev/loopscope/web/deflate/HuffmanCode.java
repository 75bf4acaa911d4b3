package dev.loopscope.web.deflate;

import java.util.Arrays;

/**
 * A canonical Huffman code, as <a href="https://www.rfc-editor.org/rfc/rfc1951#section-3.2.2">RFC 1951</a> defines it.
 *
 * <p>Many codes are equally short. To pick zlib's, ties are broken as there: by the depth of a subtree, and then by
 * where a binary heap leaves it.
 */
final class HuffmanCode {
    private static final int LONGEST = 15;

    /** In bits, for each symbol; 0 for one that is not used. */
    final int[] lengths;

    private final int[] codes;

    HuffmanCode(int[] lengths) {
        this.lengths = lengths;
        this.codes = new int[lengths.length];
        int[] next = new int[LONGEST + 2];
        for (int length : lengths) {
            next[length + 1] += length == 0 ? 0 : 1;
        }
        for (int length = 1; length <= LONGEST; length++) {
            next[length] = (next[length - 1] + next[length]) << 1;
        }
        for (int symbol = 0; symbol < lengths.length; symbol++) {
            int length = lengths[symbol];
            codes[symbol] = length == 0 ? 0 : Integer.reverse(next[length]++) >>> (Integer.SIZE - length);
        }
    }

    static HuffmanCode fitting(int[] counts, int longest) {
        return new HuffmanCode(new Tree(counts).lengths(longest));
    }

    void write(int symbol, BitQueue output) {
        output.addBits(codes[symbol], lengths[symbol]);
    }

    /** The bits that symbols with those counts take. */
    long sizeOf(int[] counts) {
        long bits = 0;
        for (int symbol = 0; symbol < counts.length; symbol++) {
            bits += (long) counts[symbol] * lengths[symbol];
        }
        return bits;
    }

    /** How many symbols there are up to the last that is used. */
    int span() {
        int span = lengths.length;
        while (lengths[span - 1] == 0) {
            span--;
        }
        return span;
    }

    /** Its first nodes are the symbols, and each later one joins two others. */
    private static final class Tree {
        private final int symbols;
        private final int[] weights;
        private final int[] heights;
        private final int[] parents;
        private final int[] heap;
        private int heapSize;

        /** Nodes as they left the heap, lightest first, so that the root is last. */
        private final int[] taken;

        private int takenCount;

        Tree(int[] counts) {
            symbols = counts.length;
            weights = Arrays.copyOf(counts, 2 * symbols);
            heights = new int[2 * symbols];
            parents = new int[2 * symbols];
            taken = new int[2 * symbols];
            heap = new int[symbols + 1];
            fillHeap();
            for (int joined = symbols; heapSize > 1; joined++) {
                joinLightestAs(joined);
            }
            taken[takenCount++] = heap[1];
        }

        private void fillHeap() {
            int last = -1;
            for (int symbol = 0; symbol < symbols; symbol++) {
                if (weights[symbol] > 0) {
                    heap[++heapSize] = symbol;
                    last = symbol;
                }
            }
            // The format needs a code of one bit at least, and so two symbols.
            while (heapSize < 2) {
                int filler = last < 2 ? ++last : 0;
                heap[++heapSize] = filler;
                weights[filler] = 1;
            }
            for (int place = heapSize / 2; place >= 1; place--) {
                sink(place);
            }
        }

        private void joinLightestAs(int joined) {
            int first = heap[1];
            heap[1] = heap[heapSize--];
            sink(1);
            int second = heap[1];
            taken[takenCount++] = first;
            taken[takenCount++] = second;
            weights[joined] = weights[first] + weights[second];
            heights[joined] = Math.max(heights[first], heights[second]) + 1;
            parents[first] = joined;
            parents[second] = joined;
            heap[1] = joined;
            sink(1);
        }

        private void sink(int from) {
            int node = heap[from];
            int place = from;
            for (int child = 2 * place; child <= heapSize; child = 2 * place) {
                child += child < heapSize && isNoHeavier(heap[child + 1], heap[child]) ? 1 : 0;
                if (isNoHeavier(node, heap[child])) {
                    break;
                }
                heap[place] = heap[child];
                place = child;
            }
            heap[place] = node;
        }

        private boolean isNoHeavier(int one, int other) {
            return weights[one] == weights[other] ? heights[one] <= heights[other] : weights[one] < weights[other];
        }

        int[] lengths(int longest) {
            int[] depths = new int[2 * symbols];
            int[] leavesAt = new int[longest + 1];
            int tooDeep = 0;
            for (int i = takenCount - 2; i >= 0; i--) {
                int node = taken[i];
                tooDeep += depths[parents[node]] == longest ? 1 : 0;
                depths[node] = Math.min(depths[parents[node]] + 1, longest);
                leavesAt[depths[node]] += node < symbols ? 1 : 0;
            }
            if (tooDeep > 0) {
                rebalance(leavesAt, tooDeep, depths);
            }
            return Arrays.copyOf(depths, symbols);
        }

        /** Makes room for the leaves that were cut short, and deals the lengths out again, longest to the lightest. */
        private void rebalance(int[] leavesAt, int tooDeep, int[] depths) {
            int longest = leavesAt.length - 1;
            for (int left = tooDeep; left > 0; left -= 2) {
                int depth = longest - 1;
                while (leavesAt[depth] == 0) {
                    depth--;
                }
                leavesAt[depth]--;
                leavesAt[depth + 1] += 2;
                leavesAt[longest]--;
            }
            int depth = longest;
            for (int i = 0; i < takenCount; i++) {
                if (taken[i] < symbols) {
                    while (leavesAt[depth] == 0) {
                        depth--;
                    }
                    leavesAt[depth]--;
                    depths[taken[i]] = depth;
                }
            }
        }
    }
}
