package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.Values;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A transform as <a href="https://drafts.csswg.org/css-transforms-2/#matrix-interpolation">the parts that are interpolated</a>:
 * a perspective, a translation, a rotation, a shear and a scale.
 */
final class Decomposition {
    private final double[] perspective = {0, 0, 0, 1};
    private final double[] translation;
    private final Quaternion rotation;
    private final double[] shear = new double[3];
    private final double[] scale = new double[3];

    /** How far it moves for each pixel of the box's width and height. Percentages stay so, as the box may have no size yet. */
    private final double[] shares;

    /** Null if it squashes space flat, and so has no parts. */
    static @Nullable Decomposition of(String transform, Surroundings box) {
        double[] cells = box.matrixOf(transform, box.width(), box.height());
        double[][] axes = {column(cells, 0), column(cells, 1), column(cells, 2)};
        double volume = dot(axes[0], cross(axes[1], axes[2]));
        return volume == 0 || !Double.isFinite(volume) ? null : new Decomposition(transform, box, cells, axes, volume);
    }

    private Decomposition(String transform, Surroundings box, double[] cells, double[][] axes, double volume) {
        translation = column(cells, 3);
        for (int axis = 0; axis < 3; axis++) {
            add(
                    perspective,
                    cross(axes[(axis + 1) % 3], axes[(axis + 2) % 3]),
                    cells[4 * axis + 3] / cells[15] / volume);
        }
        perspective[3] = 1 - dot(perspective, translation);
        rotation = straighten(axes, volume < 0);
        shares = new double[] {
            column(box.matrixOf(transform, box.width() + 1, box.height()), 3)[0] - translation[0],
            column(box.matrixOf(transform, box.width(), box.height() + 1), 3)[1] - translation[1]
        };
    }

    /** The transform between this and the other. */
    String combine(Decomposition other, Weights weights, Surroundings box) {
        String[] slant = IntStream.range(0, 3)
                .mapToObj(i -> Values.format(weights.of(shear[i], other.shear[i])))
                .toArray(String[]::new);
        String depth = IntStream.range(0, 4)
                .mapToObj(i -> List.of("1, 0, 0, ", "0, 1, 0, ", "0, 0, 1, ", "0, 0, 0, ")
                                .get(i)
                        + Values.format(weights.around(i == 3 ? 1 : 0, perspective[i], other.perspective[i])))
                .collect(Collectors.joining(", "));
        String move = IntStream.range(0, 3)
                .mapToObj(i -> distance(other, weights, i, i == 0 ? box.width() : box.height()))
                .collect(Collectors.joining(", "));
        String size = IntStream.range(0, 3)
                .mapToObj(i -> Values.format(weights.around(1, scale[i], other.scale[i])))
                .collect(Collectors.joining(", "));
        return "matrix3d(" + depth + ") translate3d(" + move + ") rotate3d("
                + String.join(", ", rotation.combine(other.rotation, weights).arguments()) + ") matrix3d(1, 0, 0, 0, "
                + slant[0] + ", 1, 0, 0, " + slant[1] + ", " + slant[2] + ", 1, 0, 0, 0, 0, 1) scale3d(" + size + ")";
    }

    private String distance(Decomposition other, Weights weights, int axis, double whole) {
        double share = axis < shares.length ? weights.of(shares[axis], other.shares[axis]) : 0;
        return new Amount(weights.of(translation[axis], other.translation[axis]) - share * whole, "px", share * 100)
                .text();
    }

    /** Takes the shear and the scale out of the axes, which leaves their rotation. */
    private Quaternion straighten(double[][] axes, boolean isMirrored) {
        // A flat mirror image is put down to the axis that points further from its own direction.
        boolean isFlat = axes[0][2] == 0 && axes[1][2] == 0 && axes[2][2] == 1;
        int mirrored = axes[0][0] < axes[1][1] ? 0 : 1;
        for (int axis = 0; axis < 3; axis++) {
            double[] along = new double[axis];
            for (int earlier = 0; earlier < axis; earlier++) {
                along[earlier] = dot(axes[axis], axes[earlier]);
                add(axes[axis], axes[earlier], -along[earlier]);
            }
            scale[axis] =
                    Math.sqrt(dot(axes[axis], axes[axis])) * (isMirrored && (!isFlat || axis == mirrored) ? -1 : 1);
            for (int i = 0; i < 3; i++) {
                axes[axis][i] /= scale[axis];
            }
            for (int earlier = 0; earlier < axis; earlier++) {
                shear[axis + earlier - 1] = along[earlier] / scale[axis];
            }
        }
        return Quaternion.of(axes[0], axes[1], axes[2]);
    }

    private static double[] column(double[] cells, int index) {
        return IntStream.range(0, 3)
                .mapToDouble(row -> cells[4 * index + row] / cells[15])
                .toArray();
    }

    private static void add(double[] sum, double[] vector, double times) {
        for (int i = 0; i < 3; i++) {
            sum[i] += vector[i] * times;
        }
    }

    private static double dot(double[] one, double[] other) {
        return one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
    }

    private static double[] cross(double[] one, double[] other) {
        return new double[] {
            one[1] * other[2] - one[2] * other[1],
            one[2] * other[0] - one[0] * other[2],
            one[0] * other[1] - one[1] * other[0]
        };
    }
}
