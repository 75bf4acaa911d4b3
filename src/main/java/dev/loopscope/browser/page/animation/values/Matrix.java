package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.Values;
import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://drafts.csswg.org/css-transforms-1/#matrix-interpolation">Interpolates flat transforms</a> by their parts.
 */
final class Matrix {
    /** A flat transform as a translation, then a rotation, a shear and a scale. */
    private record Parts(double x, double y, double angle, double shear, double scaleX, double scaleY) {}

    private Matrix() {}

    static boolean isFlat(List<TransformFunction> functions) {
        return functions.stream().allMatch(function -> function.flat(0, 0) != null);
    }

    /** Null if either squashes the plane to a line, and so has no parts. */
    static @Nullable String combine(
            List<TransformFunction> from, List<TransformFunction> to, Weights weights, Surroundings box) {
        double width = box.width();
        double height = box.height();
        AffineTransform first = of(from, width, height);
        AffineTransform second = of(to, width, height);
        if (first.getDeterminant() == 0 || second.getDeterminant() == 0) {
            return null;
        }
        Parts one = partsOf(first);
        Parts other = partsOf(second);
        double x = weights.of(one.x, other.x);
        double y = weights.of(one.y, other.y);
        // Percentages stay so, since the box may not have been laid out yet.
        double ofWidth = weights.of(
                        of(from, width + 1, height).getTranslateX(),
                        of(to, width + 1, height).getTranslateX())
                - x;
        double ofHeight = weights.of(
                        of(from, width, height + 1).getTranslateY(),
                        of(to, width, height + 1).getTranslateY())
                - y;
        return "translate(" + new Amount(x - ofWidth * width, "px", ofWidth * 100).text() + ", "
                + new Amount(y - ofHeight * height, "px", ofHeight * 100).text() + ") " + linear(one, other, weights);
    }

    private static String linear(Parts one, Parts other, Weights weights) {
        double shortWay = one.angle + Math.IEEEremainder(other.angle - one.angle, 2 * Math.PI);
        AffineTransform result = rotation(weights.of(one.angle, shortWay));
        result.shear(weights.of(one.shear, other.shear), 0);
        result.scale(weights.around(1, one.scaleX, other.scaleX), weights.around(1, one.scaleY, other.scaleY));
        double[] cells = new double[6];
        result.getMatrix(cells);
        return Arrays.stream(cells).mapToObj(Values::format).collect(Collectors.joining(", ", "matrix(", ")"));
    }

    private static AffineTransform of(List<TransformFunction> functions, double width, double height) {
        AffineTransform product = new AffineTransform();
        functions.forEach(function -> product.concatenate(Objects.requireNonNull(function.flat(width, height))));
        return product;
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
