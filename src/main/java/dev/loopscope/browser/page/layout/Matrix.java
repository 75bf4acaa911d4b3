package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Matrices;
import dev.loopscope.browser.page.css.Values;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A box's transform, with its numbers in the order of {@code matrix3d()}. The arithmetic is that of {@link Matrices}. */
final class Matrix {
    static final Matrix IDENTITY = new Matrix(Matrices.identity());

    private final double[] values;

    Matrix(double... values) {
        this.values = values;
    }

    static Matrix flat(double a, double b, double c, double d, double e, double f) {
        return new Matrix(Matrices.of(new Affine(a, b, c, d, e, f)));
    }

    static Matrix translation(double x, double y, double z) {
        return new Matrix(Matrices.translation(x, y, z));
    }

    static Matrix scaling(double x, double y, double z) {
        return new Matrix(Matrices.scaling(x, y, z));
    }

    static Matrix perspective(double distance) {
        return new Matrix(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, -1 / Math.max(1, distance), 0, 0, 0, 1);
    }

    /** About the axis through that point. */
    static Matrix rotation(double x, double y, double z, double degrees) {
        return new Matrix(Matrices.rotation(x, y, z, degrees));
    }

    /** The other is applied first. */
    Matrix times(Matrix other) {
        return new Matrix(Matrices.times(values, other.values));
    }

    Matrix about(double x, double y, double z) {
        return translation(x, y, z).times(this).times(translation(-x, -y, -z));
    }

    /** Moves the point whose x, y and z start at that index. */
    void apply(double[] points, int at) {
        double x = points[at];
        double y = points[at + 1];
        double z = points[at + 2];
        double w = Math.max(1e-6, values[3] * x + values[7] * y + values[11] * z + values[15]);
        for (int row = 0; row < 3; row++) {
            points[at + row] = (values[row] * x + values[4 + row] * y + values[8 + row] * z + values[12 + row]) / w;
        }
    }

    double[] cells() {
        return values.clone();
    }

    /** As a computed style writes it. */
    String written() {
        double[] six = {values[0], values[1], values[4], values[5], values[12], values[13]};
        double[] ifFlat = flat(six[0], six[1], six[2], six[3], six[4], six[5]).values;
        boolean isFlat = IntStream.range(0, values.length).allMatch(i -> Math.abs(values[i] - ifFlat[i]) < 1e-12);
        return Arrays.stream(isFlat ? six : values)
                .mapToObj(Values::format)
                .collect(Collectors.joining(", ", isFlat ? "matrix(" : "matrix3d(", ")"));
    }
}
