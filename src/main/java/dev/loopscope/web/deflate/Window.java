package dev.loopscope.web.deflate;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The data that a compressor can refer back to, and the little that it has read ahead. Places that begin with the same
 * three bytes are chained by their hash, newest first. When the buffer fills, its upper half slides down.
 */
final class Window {
    static final int MIN_MATCH = 3;
    static final int MAX_MATCH = 258;

    /** With this much read ahead, a match cannot be cut short by the end of a write. */
    static final int ENOUGH_AHEAD = MAX_MATCH + MIN_MATCH + 1;

    /** Half of the buffer. */
    final int size;

    final byte[] bytes;

    /** The next byte to be compressed. */
    int position;

    int ahead;
    int blockStart;

    /** Where the match that was last found begins. */
    int matchStart;

    /** How many places before the position have yet to be chained. */
    int unchained;

    /** Links followed, for the cost. */
    long probes;

    private final int hashShift;
    private final char[] newest;
    private final char[] older;

    Window(Compressor.Settings settings) {
        int hashBits = settings.memoryLevel() + 7;
        hashShift = (hashBits + MIN_MATCH - 1) / MIN_MATCH;
        size = 1 << Math.max(9, settings.windowBits());
        bytes = new byte[2 * size + ENOUGH_AHEAD];
        newest = new char[1 << hashBits];
        older = new char[size];
    }

    /** Reads ahead, if there is not enough. */
    void fill(ByteBuffer input) {
        do {
            if (position >= size + farthest()) {
                slide();
            }
            if (!input.hasRemaining()) {
                return;
            }
            int count = Math.min(input.remaining(), room() - ahead);
            input.get(bytes, position + ahead, count);
            for (ahead += count; unchained > 0 && ahead + unchained >= MIN_MATCH; unchained--) {
                chain(position - unchained);
            }
        } while (ahead < ENOUGH_AHEAD && input.hasRemaining());
    }

    /** Takes that as data that has passed already. */
    void preset(byte[] dictionary) {
        int length = Math.min(dictionary.length, size);
        System.arraycopy(dictionary, dictionary.length - length, bytes, 0, length);
        unchained = Math.min(length, MIN_MATCH - 1);
        for (int place = 0; place < length - unchained; place++) {
            chain(place);
        }
        position = length;
        blockStart = length;
    }

    /** Takes data in without looking for matches. It must fit. */
    void append(ByteBuffer input, int count) {
        input.get(bytes, position, count);
        position += count;
        unchained = Math.min(unchained + count, size);
    }

    int room() {
        return 2 * size - position;
    }

    void advance(int count) {
        position += count;
        ahead -= count;
    }

    /** Gives the place that it is now chained to, or 0. */
    int chain(int place) {
        int hash = hashAt(place) & (newest.length - 1);
        char before = newest[hash];
        older[place & (size - 1)] = before;
        newest[hash] = (char) place;
        return before;
    }

    boolean reaches(int place) {
        return place != 0 && position - place <= farthest();
    }

    /** The longest match for the position along a chain, if any is longer than {@code toBeat}, and else that. */
    int longestMatch(int first, int toBeat, Level level) {
        int limit = Math.max(0, position - farthest());
        int enough = Math.min(level.niceLength(), ahead);
        int tries = toBeat >= level.goodLength() ? level.tries() / 4 : level.tries();
        int best = toBeat;
        int place = first;
        do {
            probes++;
            if (bytes[place + best] == bytes[position + best]
                    && bytes[place + best - 1] == bytes[position + best - 1]) {
                int length = sharedLength(place);
                if (length > best && length >= MIN_MATCH) {
                    matchStart = place;
                    best = length;
                    if (length >= enough) {
                        break;
                    }
                }
            }
            place = older[place & (size - 1)];
        } while (place > limit && --tries > 0);
        return Math.min(best, ahead);
    }

    /** It may count bytes past those that have been read. */
    int sharedLength(int place) {
        int differs = Arrays.mismatch(bytes, place, place + MAX_MATCH, bytes, position, position + MAX_MATCH);
        return differs < 0 ? MAX_MATCH : differs;
    }

    void forgetChains() {
        Arrays.fill(newest, (char) 0);
    }

    /** Starts at the bottom of the buffer again. */
    void rewind() {
        position = 0;
        blockStart = 0;
        unchained = 0;
    }

    void slide() {
        System.arraycopy(bytes, size, bytes, 0, position + ahead - size);
        matchStart -= size;
        position -= size;
        blockStart -= size;
        unchained = Math.min(unchained, position);
        lower(newest);
        lower(older);
    }

    private int hashAt(int place) {
        int firstTwo = ((bytes[place] & 0xff) << hashShift) ^ (bytes[place + 1] & 0xff);
        return (firstTwo << hashShift) ^ (bytes[place + 2] & 0xff);
    }

    private void lower(char[] places) {
        for (int i = 0; i < places.length; i++) {
            places[i] = (char) Math.max(0, places[i] - size);
        }
    }

    private int farthest() {
        return size - ENOUGH_AHEAD;
    }
}
