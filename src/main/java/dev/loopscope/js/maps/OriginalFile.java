package dev.loopscope.js.maps;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One of the sources that a map lists. */
final class OriginalFile {
    private static final Pattern LINE_END = Pattern.compile("\r\n|[\r\n\u2028\u2029]");

    final String name;

    /** Null for the user's own code. */
    final @Nullable String library;

    /** Null if the map leaves it out. */
    final @Nullable String text;

    private int @Nullable [] lineStarts;

    OriginalFile(String name, @Nullable String library, @Nullable String text) {
        this.name = name;
        this.library = library;
        this.text = text;
    }

    /** Where that line and column, both from 0, are in the text; -1 if they are not. */
    int offsetOf(int line, int column) {
        if (text == null) {
            return -1;
        }
        if (lineStarts == null) {
            lineStarts = IntStream.concat(
                            IntStream.of(0), LINE_END.matcher(text).results().mapToInt(end -> end.end()))
                    .toArray();
        }
        return line < lineStarts.length && column < text.length() - lineStarts[line] ? lineStarts[line] + column : -1;
    }
}
