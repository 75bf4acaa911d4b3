package dev.loopscope.js.maps;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** The segments of a <a href="https://tc39.es/ecma426/#sec-mappings">source map</a>, by their place in the built file. */
final class Mappings {
    /** For a segment that has no source or no name, and for a search that finds no segment. */
    static final int NONE = -1;

    private static final String BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final int FIELDS = 4;
    private static final int CONTINUES = 32;
    private static final int DIGIT_BITS = 5;

    /** Where a map's own lines, columns, sources and names stand among those of the index map that holds it. */
    record Part(int line, int column, int firstSource, int sources, int firstName, int names) {}

    private long[] places = new long[256];

    /** For each segment: its source, line, column and name. */
    private int[] fields = new int[256 * FIELDS];

    private int count;
    private boolean sorted = true;

    /** Lines and columns count from 0. */
    static long place(int line, int column) {
        return (long) line << Integer.SIZE | column;
    }

    void decode(String text, Part part) {
        int[] sums = new int[FIELDS + 1];
        int line = 0;
        for (Reader in = new Reader(text); in.at < text.length(); ) {
            if (in.skip(';')) {
                line++;
                sums[0] = 0;
            } else if (!in.skip(',')) {
                add(line, sums, in.addSegmentTo(sums), part);
            }
        }
    }

    private void add(int line, int[] sums, int length, Part part) {
        boolean hasSource = length > 1;
        boolean hasName = length > FIELDS;
        if (sums[0] < 0 || sums[2] < 0 || sums[3] < 0 || part.line + line < 0 || part.column + sums[0] < 0) {
            throw new BrokenMap("its mappings have a negative line or column");
        }
        if (hasSource && (sums[1] < 0 || sums[1] >= part.sources)) {
            throw new BrokenMap("its mappings name a source that it does not list");
        }
        if (count == places.length) {
            places = Arrays.copyOf(places, 2 * count);
            fields = Arrays.copyOf(fields, 2 * count * FIELDS);
        }
        places[count] = place(part.line + line, (line == 0 ? part.column : 0) + sums[0]);
        sorted &= count == 0 || places[count - 1] <= places[count];
        int at = count++ * FIELDS;
        fields[at] = hasSource ? part.firstSource + sums[1] : NONE;
        fields[at + 1] = sums[2];
        fields[at + 2] = sums[3];
        fields[at + 3] = hasName && sums[4] >= 0 && sums[4] < part.names ? part.firstName + sums[4] : NONE;
    }

    /** Call it after the last {@link #decode}. The standard lets the segments of a line come in any order. */
    void sort() {
        if (sorted) {
            return;
        }
        int[] order = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingLong(segment -> places[segment]))
                .mapToInt(Integer::intValue)
                .toArray();
        int[] moved = new int[fields.length];
        for (int i = 0; i < count; i++) {
            System.arraycopy(fields, order[i] * FIELDS, moved, i * FIELDS, FIELDS);
        }
        fields = moved;
        Arrays.sort(places, 0, count);
    }

    /** The segment that covers that place: the last on its line that starts no later. */
    int covering(long place) {
        int segment = firstFrom(place + 1) - 1;
        return segment >= 0 && places[segment] >>> Integer.SIZE == place >>> Integer.SIZE && source(segment) != NONE
                ? segment
                : NONE;
    }

    /** The first segment with a source that starts in that range. */
    int firstIn(long start, long end) {
        int segment = firstFrom(start);
        while (segment < count && places[segment] < end && source(segment) == NONE) {
            segment++;
        }
        return segment < count && places[segment] < end ? segment : NONE;
    }

    private int firstFrom(long place) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (places[middle] < place) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    int source(int segment) {
        return fields[segment * FIELDS];
    }

    int line(int segment) {
        return fields[segment * FIELDS + 1];
    }

    int column(int segment) {
        return fields[segment * FIELDS + 2];
    }

    int name(int segment) {
        return fields[segment * FIELDS + 3];
    }

    private static final class Reader {
        private final String text;
        int at;

        Reader(String text) {
            this.text = text;
        }

        boolean skip(char separator) {
            boolean found = text.charAt(at) == separator;
            at += found ? 1 : 0;
            return found;
        }

        /** Each field is relative to that of the segment before. Returns how many this one has. */
        int addSegmentTo(int[] sums) {
            int length = 0;
            while (at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ';' && length < sums.length) {
                sums[length++] += number();
            }
            if (length == 2 || length == 3 || (at < text.length() && ",;".indexOf(text.charAt(at)) < 0)) {
                throw new BrokenMap("a segment of its mappings does not have 1, 4 or 5 numbers");
            }
            return length;
        }

        private int number() {
            long value = 0;
            for (int shift = 0; shift <= Integer.SIZE && at < text.length(); shift += DIGIT_BITS) {
                int digit = BASE_64.indexOf(text.charAt(at++));
                if (digit < 0) {
                    break;
                }
                value |= (long) (digit & (CONTINUES - 1)) << shift;
                if (digit < CONTINUES && value >>> Integer.SIZE == 0) {
                    return (int) ((value & 1) == 0 ? value >> 1 : -(value >> 1));
                }
            }
            throw new BrokenMap("its mappings are not Base64 VLQ near character " + at);
        }
    }
}
