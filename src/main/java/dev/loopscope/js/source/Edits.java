package dev.loopscope.js.source;

import dev.loopscope.js.meter.Script;
import dev.loopscope.result.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Changes to a text that keep every line where it was. What is erased becomes spaces, so columns stay too, but after
 * inserted code. Those are mapped back.
 */
final class Edits {
    /** The text overwrites the start of the range, and pushes the rest of the line along if it is longer. */
    private record Edit(int start, int end, String text) {}

    /** From {@code at} in the output, {@code length} characters were inserted, and {@code total} on that line. */
    private record Shift(int line, int column, int length, int total) {}

    private final List<Edit> edits = new ArrayList<>();

    void erase(int start, int end) {
        replace(start, end, "");
    }

    /** Insertions at one place keep their order. */
    void insert(int at, String text) {
        replace(at, at, text);
    }

    void replace(int start, int end, String text) {
        edits.add(new Edit(start, end, text));
    }

    int count() {
        return edits.size();
    }

    void keepFirst(int count) {
        edits.subList(count, edits.size()).clear();
    }

    boolean lastEndsAt(int offset) {
        return !edits.isEmpty() && edits.get(edits.size() - 1).end == offset;
    }

    Script applyTo(Script script) {
        String code = script.code();
        edits.sort(Comparator.comparingInt(Edit::start).thenComparing(edit -> edit.end > edit.start));
        Output output = new Output(code);
        for (Edit edit : edits) {
            output.copyUpTo(edit.start);
            output.write(edit);
        }
        output.copyUpTo(code.length());
        TreeMap<Long, Shift> shifts = output.shifts;
        return new Script(
                script.name(), script.url(), output.text.toString(), script.hidden(), place -> script.toPosted()
                        .apply(moveBack(place, shifts)));
    }

    private static Location moveBack(Location place, NavigableMap<Long, Shift> shifts) {
        Map.Entry<Long, Shift> nearest = shifts.floorEntry(key(place.line(), place.column()));
        if (nearest == null || nearest.getValue().line != place.line()) {
            return place;
        }
        Shift shift = nearest.getValue();
        return new Location(
                place.file(), place.line(), Math.max(place.column(), shift.column + shift.length) - shift.total);
    }

    private static long key(int line, int column) {
        return (long) line << Integer.SIZE | column;
    }

    private static final class Output {
        final StringBuilder text;
        final TreeMap<Long, Shift> shifts = new TreeMap<>();
        private final String code;
        private int read;
        private int line = 1;
        private int lineStart;
        private int shifted;

        Output(String code) {
            this.code = code;
            this.text = new StringBuilder(code.length() + 64);
        }

        void copyUpTo(int offset) {
            for (; read < offset; read++) {
                append(code.charAt(read));
            }
        }

        void write(Edit edit) {
            int room = 0;
            while (room < edit.text.length() && read < edit.end && !Tokens.isLineEnd(code.charAt(read))) {
                room++;
                read++;
            }
            int extra = edit.text.length() - room;
            if (extra > 0) {
                int column = text.length() - lineStart + 1;
                shifted += extra;
                shifts.put(key(line, column), new Shift(line, column, extra, shifted));
            }
            text.append(edit.text);
            for (; read < edit.end; read++) {
                append(Tokens.isLineEnd(code.charAt(read)) ? code.charAt(read) : ' ');
            }
        }

        private void append(char c) {
            text.append(c);
            if (Tokens.isLineEnd(c)) {
                line++;
                lineStart = text.length();
                shifted = 0;
            }
        }
    }
}
