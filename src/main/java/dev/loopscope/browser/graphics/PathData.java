package dev.loopscope.browser.graphics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Reads <a href="https://svgwg.org/svg2-draft/paths.html#PathData">SVG's path data</a>, up to its first error. */
public final class PathData {
    private static final String COMMANDS = "MLHVCSQTAZ";

    /** Each command's arguments: a horizontal or vertical coordinate, a plain number, or a flag. */
    private static final List<String> ARGUMENTS =
            List.of("xy", "xy", "x", "y", "xyxyxy", "xyxy", "xyxy", "xy", "nnnffxy", "");

    private final Outline outline;
    private final NumberScanner scanner;
    private double x;
    private double y;
    private char previous = ' ';

    /** The points of the last curve, whose final control point a smooth curve mirrors. */
    private double[] curve = {};

    private PathData(String text, Outline outline) {
        this.scanner = new NumberScanner(text);
        this.outline = outline;
    }

    public static Outline parse(String text) {
        return parse(text, new Outline());
    }

    /** Draws it into an empty outline. */
    public static Outline parse(String text, Outline outline) {
        new PathData(text, outline).readAll((command, values) -> {});
        return outline;
    }

    /** As they are written, or else all with absolute coordinates. None if it has an error. */
    public static List<PathCommand> commandsOf(String text, boolean absolute) {
        List<PathCommand> commands = new ArrayList<>();
        PathData data = new PathData(text, new Outline());
        boolean isSound = data.readAll((command, values) -> commands.add(new PathCommand(
                absolute || command == 'z' ? Character.toUpperCase(command) : command,
                Arrays.stream(absolute ? data.placed(command, values) : values)
                        .boxed()
                        .toList())));
        return isSound ? commands : List.of();
    }

    /** The listener hears of each command as it is written, before it is drawn. Returns false at an error. */
    private boolean readAll(BiConsumer<Character, double[]> listener) {
        char command = ' ';
        while (!scanner.isDone()) {
            String letter = scanner.letters(1);
            command = letter.isEmpty() ? repeated(command) : letter.charAt(0);
            char kind = Character.toUpperCase(command);
            int index = COMMANDS.indexOf(kind);
            if (index < 0 || (previous == ' ' && kind != 'M')) {
                return false;
            }
            double[] values = arguments(ARGUMENTS.get(index));
            if (Arrays.stream(values).anyMatch(Double::isNaN)) {
                return false;
            }
            listener.accept(command, values);
            draw(kind, placed(command, values));
            double[] position = Objects.requireNonNull(outline.position());
            x = position[0];
            y = position[1];
            previous = kind;
        }
        return true;
    }

    private static char repeated(char command) {
        return switch (command) {
            case 'M' -> 'L';
            case 'm' -> 'l';
            case 'Z', 'z' -> ' ';
            default -> command;
        };
    }

    private double[] arguments(String kinds) {
        double[] values = new double[kinds.length()];
        Arrays.setAll(values, i -> kinds.charAt(i) == 'f' ? scanner.flag() : scanner.number());
        return values;
    }

    /** With absolute coordinates. */
    private double[] placed(char command, double[] given) {
        if (Character.isUpperCase(command)) {
            return given;
        }
        String kinds = ARGUMENTS.get(COMMANDS.indexOf(Character.toUpperCase(command)));
        double[] values = new double[given.length];
        Arrays.setAll(values, i -> given[i] + (kinds.charAt(i) == 'x' ? x : kinds.charAt(i) == 'y' ? y : 0));
        return values;
    }

    private void draw(char kind, double[] values) {
        switch (kind) {
            case 'M' -> outline.moveTo(values[0], values[1]);
            case 'L' -> outline.lineTo(values[0], values[1]);
            case 'H' -> outline.lineTo(values[0], y);
            case 'V' -> outline.lineTo(x, values[0]);
            case 'A' -> arc(values);
            case 'Z' -> outline.close();
            default -> {
                curve = kind == 'S' ? smooth("CS", values) : kind == 'T' ? smooth("QT", values) : values;
                outline.curveTo(curve);
            }
        }
    }

    private double[] smooth(String family, double[] rest) {
        boolean follows = family.indexOf(previous) >= 0;
        double[] points = new double[rest.length + 2];
        points[0] = follows ? 2 * x - curve[curve.length - 4] : x;
        points[1] = follows ? 2 * y - curve[curve.length - 3] : y;
        System.arraycopy(rest, 0, points, 2, rest.length);
        return points;
    }

    /** Finds the centre where the ellipse is a unit circle, on the bisector of the chord. */
    private void arc(double[] values) {
        double endX = values[5];
        double endY = values[6];
        Affine shape =
                Affine.rotationInDegrees(values[2]).times(Affine.scaling(Math.abs(values[0]), Math.abs(values[1])));
        Affine toCircle = shape.inverse();
        if (toCircle != null && (endX != x || endY != y)) {
            double halfX = toCircle.x(endX - x, endY - y) / 2;
            double halfY = toCircle.y(endX - x, endY - y) / 2;
            double half = StrictMath.hypot(halfX, halfY);
            double radius = Math.max(1, half);
            boolean large = values[3] == 1;
            boolean clockwise = values[4] == 1;
            double aside = Math.sqrt(radius * radius - half * half) / half * (large == clockwise ? -1 : 1);
            double centreX = halfX - halfY * aside;
            double centreY = halfY + halfX * aside;
            double small = 2 * StrictMath.asin(half / radius);
            outline.arc(
                    Affine.translation(x, y).times(shape).times(new Affine(radius, 0, 0, radius, centreX, centreY)),
                    StrictMath.atan2(-centreY, -centreX),
                    (large ? 2 * Math.PI - small : small) * (clockwise ? 1 : -1));
        }
        outline.lineTo(endX, endY);
    }
}
