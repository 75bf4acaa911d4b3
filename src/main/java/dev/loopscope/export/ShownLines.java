package dev.loopscope.export;

import dev.loopscope.export.Drawing.Font;
import dev.loopscope.result.ConsoleLine;
import dev.loopscope.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The console of a picture. Lines are wrapped and never cut; of a flood, the start is kept and the rest counted. */
final class ShownLines {
    private static final int MAX_LINES = 200;
    private static final int MAX_CHARACTERS = 20_000;
    private static final int MAX_LINE_BREAKS = 400;

    private final List<ConsoleLine> lines = new ArrayList<>();
    private final long leftOut;

    ShownLines(Result result) {
        List<ConsoleLine> all = ConsoleLine.allOf(result);
        long characters = 0;
        long breaks = 0;
        for (ConsoleLine line : all) {
            characters += line.text().length();
            breaks += line.text().lines().count();
            if (lines.size() == MAX_LINES || characters > MAX_CHARACTERS || breaks > MAX_LINE_BREAKS) {
                break;
            }
            lines.add(line);
        }
        leftOut = all.size() - lines.size() + result.consoleOmitted();
    }

    List<ConsoleLine> all() {
        return lines;
    }

    /** For the note under the picture. */
    List<String> leftOut() {
        return leftOut == 0 ? List.of() : List.of(Wording.count(leftOut, "printed line"));
    }

    /** The rows that the line takes in that width. */
    static List<String> wrap(String text, Font font, double width) {
        return Stream.of(text.split("\n", -1))
                .flatMap(part -> part.isEmpty()
                        ? Stream.of("")
                        : Printable.wrap(part, font.columnsIn(width), Integer.MAX_VALUE).stream())
                .toList();
    }
}
