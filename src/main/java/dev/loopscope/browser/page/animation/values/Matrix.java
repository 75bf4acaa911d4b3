package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.Values;
import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://drafts.csswg.org/css-transforms-1/#matrix-interpolation">Interpolates flat transforms</a> by their parts.
 */
final class Matrix {
    /** A flat transform as a translation, then a rotation, a shear and a scale. */
    private record Parts(double x, double y, double angle, double shear, double scaleX, double scaleY) {}

    private Matrix() {}

    /** Null if a function is not flat. */
    static @Nullable AffineTransform of(List<TransformFunction> functions, Surroundings box) {
        AffineTransform product = new AffineTransform();
        for (TransformFunction function : functions) {
            AffineTransform next = function.flat(box);
            if (next == null) {
                return null;
            }
            product.concatenate(next);
        }
        return product;
    }

    /** Null if either squashes the plane to a line, and so has no parts. */
    static @Nullable String combine(AffineTransform from, AffineTransform to, Weights weights) {
        if (from.getDeterminant() == 0 || to.getDeterminant() == 0) {
            return null;
        }
        Parts one = partsOf(from);
        Parts other = partsOf(to);
        double shortWay = one.angle + Math.IEEEremainder(other.angle - one.angle, 2 * Math.PI);
        AffineTransform result =
                AffineTransform.getTranslateInstance(weights.of(one.x, other.x), weights.of(one.y, other.y));
        result.concatenate(rotation(weights.of(one.angle, shortWay)));
        result.shear(weights.of(one.shear, other.shear), 0);
        result.scale(weights.around(1, one.scaleX, other.scaleX), weights.around(1, one.scaleY, other.scaleY));
        double[] cells = new double[6];
        result.getMatrix(cells);
        return Arrays.stream(cells).mapToObj(Values::format).collect(Collectors.joining(", ", "matrix(", ")"));
    }

    static AffineTransform rotation(double radians) {
        double sin = Math.rint(StrictMath.sin(radians) * 1e12) / 1e12;
        double cos = Math.rint(StrictMath.cos(radians) * 1e12) / 1e12;
        return new AffineTransform(cos, sin, -sin, cos, 0, 0);
    }

    private static Parts partsOf(AffineTransform matrix) {
        double a = matrix.getScaleX();
        double b = matrix.getShearY();
        double determinant = matrix.getDeterminant();
        // A mirror image is put down to the axis that points further from its own direction.
        double scaleX = StrictMath.hypot(a, b) * (determinant < 0 && a < matrix.getScaleY() ? -1 : 1);
        return new Parts(
                matrix.getTranslateX(),
                matrix.getTranslateY(),
                StrictMath.atan2(b / scaleX, a / scaleX),
                (a * matrix.getShearX() + b * matrix.getScaleY()) / determinant,
                scaleX,
                determinant / scaleX);
    }
}
