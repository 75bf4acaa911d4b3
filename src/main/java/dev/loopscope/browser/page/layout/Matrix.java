package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.Values;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A 4 by 4 transform, with its numbers in the order of {@code matrix3d()}. */
final class Matrix {
    static final Matrix IDENTITY = scaling(1, 1, 1);

    private final double[] values;

    Matrix(double... values) {
        this.values = values;
    }

    static Matrix flat(double a, double b, double c, double d, double e, double f) {
        return new Matrix(a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, e, f, 0, 1);
    }

    static Matrix translation(double x, double y, double z) {
        return new Matrix(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1);
    }

    static Matrix scaling(double x, double y, double z) {
        return new Matrix(x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1);
    }

    static Matrix perspective(double distance) {
        return new Matrix(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, -1 / Math.max(1, distance), 0, 0, 0, 1);
    }

    /** About the axis through that point. */
    static Matrix rotation(double towardsX, double towardsY, double towardsZ, double radians) {
        double length = Math.sqrt(towardsX * towardsX + towardsY * towardsY + towardsZ * towardsZ);
        if (length == 0) {
            return IDENTITY;
        }
        double[] axis = {towardsX / length, towardsY / length, towardsZ / length};
        // Quarter turns must come out exact.
        double sin = Math.rint(StrictMath.sin(radians) * 1e12) / 1e12;
        double cos = Math.rint(StrictMath.cos(radians) * 1e12) / 1e12;
        double[] values = IDENTITY.values.clone();
        for (int column = 0; column < 3; column++) {
            for (int row = 0; row < 3; row++) {
                double turn = row == column ? cos : ((column + 1) % 3 == row ? sin : -sin) * axis[3 - row - column];
                values[4 * column + row] = axis[row] * axis[column] * (1 - cos) + turn;
            }
        }
        return new Matrix(values);
    }

    /** The other is applied first. */
    Matrix times(Matrix other) {
        double[] product = new double[16];
        for (int i = 0; i < product.length; i++) {
            for (int k = 0; k < 4; k++) {
                product[i] += values[4 * k + i % 4] * other.values[i / 4 * 4 + k];
            }
        }
        return new Matrix(product);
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
