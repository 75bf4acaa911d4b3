package dev.loopscope.browser.page.layout.text;

import dev.loopscope.js.Bundled;
import java.util.Arrays;

/** The measures of one typeface, in 2048ths of an em. Each table is read when it is first needed. */
final class Face {
    static final double UNITS_PER_EM = 2048;

    private static final int TABLED = 0x2800;
    private static final int KERNED = 128;
    private static final int UNKNOWN = -1;

    private static final class Sans {
        static final Face REGULAR = new Face("sans-serif");
    }

    private static final class BoldSans {
        static final Face BOLD = new Face("sans-serif-bold");
    }

    private static final class Serif {
        static final Face REGULAR = new Face("serif");
        static final Face BOLD = new Face("serif-bold");
        static final Face ITALIC = new Face("serif-italic");
        static final Face BOLD_ITALIC = new Face("serif-bold-italic");
    }

    private static final class Monospace {
        static final Face ANY = new Face("monospace");
    }

    private final short[] widths = new short[TABLED];
    private final short[] kerning = new short[KERNED * KERNED];
    private final int[] metrics = new int[5];

    private Face(String name) {
        Arrays.fill(widths, (short) UNKNOWN);
        Bundled.text(Face.class, name + ".txt").lines().forEach(this::read);
    }

    /** Only the serif face has italics of another width. */
    static Face of(String generic, boolean bold, boolean italic) {
        return switch (generic) {
            case "monospace" -> Monospace.ANY;
            case "serif" -> italic ? (bold ? Serif.BOLD_ITALIC : Serif.ITALIC) : bold ? Serif.BOLD : Serif.REGULAR;
            default -> bold ? BoldSans.BOLD : Sans.REGULAR;
        };
    }

    int ascent() {
        return metrics[0];
    }

    int descent() {
        return metrics[1];
    }

    int xHeight() {
        return metrics[2];
    }

    int averageWidth() {
        return metrics[3];
    }

    int widest() {
        return metrics[4];
    }

    /** Outside the table, ideographs and emoji are square, marks take no room, and the rest is as wide as an "n". */
    int width(int codePoint) {
        if (codePoint < TABLED && widths[codePoint] != UNKNOWN) {
            return widths[codePoint];
        }
        return switch (Character.getType(codePoint)) {
            case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK, Character.FORMAT, Character.CONTROL -> 0;
            default -> codePoint >= TABLED ? (int) UNITS_PER_EM : widths['n'];
        };
    }

    int kerning(int left, int right) {
        return left < KERNED && right < KERNED ? kerning[left * KERNED + right] : 0;
    }

    private void read(String line) {
        int[] numbers = Arrays.stream(line.split(" "))
                .skip(1)
                .mapToInt(Integer::parseInt)
                .toArray();
        if (line.startsWith("metrics")) {
            System.arraycopy(numbers, 0, metrics, 0, metrics.length);
        } else if (line.startsWith("widths")) {
            for (int i = 1; i < numbers.length; i++) {
                widths[numbers[0] + i - 1] = (short) numbers[i];
            }
        } else {
            for (int i = 1; i < numbers.length; i += 2) {
                kerning[numbers[0] * KERNED + numbers[i]] = (short) numbers[i + 1];
            }
        }
    }
}
