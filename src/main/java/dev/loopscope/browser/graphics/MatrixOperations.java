package dev.loopscope.browser.graphics;

import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import java.util.function.BiConsumer;

/** DOMMatrix's arithmetic. Each operation changes a matrix as {@code nameSelf}, and a copy of it as {@code name}. */
final class MatrixOperations {
    private MatrixOperations() {}

    static void declare(Members<DomMatrix> members, boolean inPlace) {
        BiConsumer<String, BiConsumer<DomMatrix, Call>> add = (name, change) -> members.method(
                inPlace ? (name.equals("inverse") ? "invert" : name) + "Self" : name, 0, (matrix, call) -> {
                    DomMatrix target = inPlace ? matrix : matrix.copy(true);
                    change.accept(target, call);
                    return target;
                });
        add.accept("multiply", (matrix, call) -> matrix.multiply(DomMatrix.fromInit(call, call.arg(0), true)));
        add.accept("inverse", (matrix, call) -> matrix.invert());
        add.accept("translate", (matrix, call) -> translate(matrix, call, 0, 1));
        add.accept(
                "scale",
                (matrix, call) -> scale(matrix, call, 3, or(call, 0, 1), or(call, 1, or(call, 0, 1)), or(call, 2, 1)));
        add.accept("scale3d", (matrix, call) -> scale(matrix, call, 1, or(call, 0, 1), or(call, 0, 1), or(call, 0, 1)));
        add.accept("rotate", MatrixOperations::rotate);
        add.accept(
                "rotateAxisAngle",
                (matrix, call) -> turn(matrix, or(call, 0, 0), or(call, 1, 0), or(call, 2, 0), or(call, 3, 0)));
        add.accept(
                "rotateFromVector",
                (matrix, call) ->
                        turn(matrix, 0, 0, 1, Math.toDegrees(StrictMath.atan2(or(call, 1, 0), or(call, 0, 0)))));
        add.accept("skewX", (matrix, call) -> matrix.multiply(DomMatrix.of(Affine.skew(or(call, 0, 0), 0))));
        add.accept("skewY", (matrix, call) -> matrix.multiply(DomMatrix.of(Affine.skew(0, or(call, 0, 0)))));
        if (!inPlace) {
            add.accept("flipX", (matrix, call) -> matrix.multiply(DomMatrix.of(Affine.scaling(-1, 1))));
            add.accept("flipY", (matrix, call) -> matrix.multiply(DomMatrix.of(Affine.scaling(1, -1))));
            add.accept(
                    "scaleNonUniform",
                    (matrix, call) -> matrix.multiply(DomMatrix.of(Affine.scaling(or(call, 0, 1), or(call, 1, 1)))));
        }
    }

    private static void translate(DomMatrix matrix, Call call, int first, int sign) {
        double z = sign * or(call, first + 2, 0);
        double[] move = Matrices.translation(sign * or(call, first, 0), sign * or(call, first + 1, 0), z);
        matrix.multiply(new DomMatrix(move, z == 0, true));
    }

    private static void scale(DomMatrix matrix, Call call, int origin, double x, double y, double z) {
        translate(matrix, call, origin, 1);
        matrix.multiply(new DomMatrix(Matrices.scaling(x, y, z), z == 1, true));
        translate(matrix, call, origin, -1);
    }

    private static void rotate(DomMatrix matrix, Call call) {
        boolean inPlane = call.arg(1).isUndefined() && call.arg(2).isUndefined();
        turn(matrix, 0, 0, 1, or(call, inPlane ? 0 : 2, 0));
        if (!inPlane) {
            turn(matrix, 0, 1, 0, or(call, 1, 0));
            turn(matrix, 1, 0, 0, or(call, 0, 0));
        }
    }

    private static void turn(DomMatrix matrix, double x, double y, double z, double degrees) {
        matrix.multiply(new DomMatrix(Matrices.rotation(x, y, z, degrees), degrees == 0 || (x == 0 && y == 0), true));
    }

    private static double or(Call call, int index, double whenAbsent) {
        return call.arg(index).isUndefined() ? whenAbsent : call.number(index);
    }
}
