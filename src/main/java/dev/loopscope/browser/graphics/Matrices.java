package dev.loopscope.browser.graphics;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Arithmetic on 4×4 matrices, each an array in the order m11, m12 … m44. No argument is changed. */
public final class Matrices {
    private Matrices() {}

    public static double[] identity() {
        return of(Affine.IDENTITY);
    }

    public static double[] of(Affine flat) {
        return new double[] {flat.a(), flat.b(), 0, 0, flat.c(), flat.d(), 0, 0, 0, 0, 1, 0, flat.e(), flat.f(), 0, 1};
    }

    /** What it does to the plane. */
    public static Affine flat(double[] matrix) {
        return new Affine(matrix[0], matrix[1], matrix[4], matrix[5], matrix[12], matrix[13]);
    }

    public static double[] translation(double x, double y, double z) {
        return new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1};
    }

    public static double[] scaling(double x, double y, double z) {
        return new double[] {x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1};
    }

    /** About an axis through the origin. */
    public static double[] rotation(double x, double y, double z, double degrees) {
        double length = Math.sqrt(x * x + y * y + z * z);
        double[] matrix = identity();
        if (length == 0) {
            return matrix;
        }
        double[] axis = {x / length, y / length, z / length};
        Affine turn = Affine.rotationInDegrees(degrees);
        for (int column = 0; column < 3; column++) {
            for (int row = 0; row < 3; row++) {
                double along = axis[column] * axis[row];
                double sign = row == (column + 1) % 3 ? 1 : -1;
                matrix[4 * column + row] = row == column
                        ? along + (1 - along) * turn.a()
                        : along * (1 - turn.a()) + sign * axis[3 - row - column] * turn.b() + 0.0;
            }
        }
        return matrix;
    }

    /** The right side is a matrix, or the four coordinates of a point. */
    public static double[] times(double[] left, double[] right) {
        double[] product = new double[right.length];
        for (int i = 0; i < product.length; i++) {
            for (int k = 0; k < 4; k++) {
                product[i] += left[4 * k + i % 4] * right[i - i % 4 + k];
            }
        }
        return product;
    }

    /** Null if it has none. */
    static double @Nullable [] inverse(double[] matrix) {
        double determinant = IntStream.range(0, 4)
                .mapToDouble(row -> matrix[row] * cofactor(matrix, 0, row))
                .reduce(0, Double::sum);
        return determinant == 0 || !Double.isFinite(determinant)
                ? null
                : IntStream.range(0, 16)
                        .mapToDouble(i -> cofactor(matrix, i % 4, i / 4) / determinant + 0.0)
                        .toArray();
    }

    private static double cofactor(double[] matrix, int column, int row) {
        double[] m = IntStream.range(0, 16)
                .filter(i -> i / 4 != column && i % 4 != row)
                .mapToDouble(i -> matrix[i])
                .toArray();
        double minor = m[0] * (m[4] * m[8] - m[5] * m[7])
                - m[1] * (m[3] * m[8] - m[5] * m[6])
                + m[2] * (m[3] * m[7] - m[4] * m[6]);
        return (column + row) % 2 == 0 ? minor : -minor;
    }
}
