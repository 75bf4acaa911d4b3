package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.Values;
import java.util.List;

/** A rotation in space. */
record Quaternion(double x, double y, double z, double w) {
    static Quaternion about(double x, double y, double z, double degrees) {
        double length = Math.sqrt(x * x + y * y + z * z);
        double half = length == 0 ? 0 : Math.toRadians(degrees) / 2;
        double share = length == 0 ? 0 : StrictMath.sin(half) / length;
        return new Quaternion(x * share, y * share, z * share, StrictMath.cos(half));
    }

    /** From the three columns of its matrix. It starts from the largest of its four numbers, which is the most exact. */
    static Quaternion of(double[] a, double[] b, double[] c) {
        double[][] products = {
            {1 + a[0] - b[1] - c[2], a[1] + b[0], c[0] + a[2], b[2] - c[1]},
            {a[1] + b[0], 1 - a[0] + b[1] - c[2], b[2] + c[1], c[0] - a[2]},
            {c[0] + a[2], b[2] + c[1], 1 - a[0] - b[1] + c[2], a[1] - b[0]},
            {b[2] - c[1], c[0] - a[2], a[1] - b[0], 1 + a[0] + b[1] + c[2]}
        };
        int largest = 0;
        for (int i = 1; i < products.length; i++) {
            largest = products[i][i] > products[largest][largest] ? i : largest;
        }
        double[] row = products[largest];
        double length = 2 * Math.sqrt(row[largest]);
        return new Quaternion(row[0] / length, row[1] / length, row[2] / length, row[3] / length);
    }

    /** Turns the short way round. */
    Quaternion combine(Quaternion other, Weights weights) {
        Quaternion way = new Quaternion(-x, -y, -z, w).times(other);
        return scaled(weights.first() + weights.second()).times(way.scaled(weights.second()));
    }

    /** Its axis and its angle, as {@code rotate3d()} takes them. */
    List<String> arguments() {
        double length = Math.sqrt(x * x + y * y + z * z) * (w < 0 ? -1 : 1);
        return Math.abs(length) < 1e-9
                ? List.of("0", "0", "1", "0deg")
                : List.of(
                        rounded(x / length),
                        rounded(y / length),
                        rounded(z / length),
                        Values.format(Math.abs(degrees())) + "deg");
    }

    private static String rounded(double number) {
        return Values.format(Math.rint(number * 1e9) / 1e9);
    }

    /** From -180 to 180. */
    private double degrees() {
        return Math.IEEEremainder(Math.toDegrees(2 * StrictMath.atan2(Math.sqrt(x * x + y * y + z * z), w)), 360);
    }

    private Quaternion scaled(double share) {
        return about(x, y, z, degrees() * share);
    }

    private Quaternion times(Quaternion other) {
        return new Quaternion(
                w * other.x + x * other.w + y * other.z - z * other.y,
                w * other.y - x * other.z + y * other.w + z * other.x,
                w * other.z + x * other.y - y * other.x + z * other.w,
                w * other.w - x * other.x - y * other.y - z * other.z);
    }
}
