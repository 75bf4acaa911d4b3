package dev.loopscope.browser.page.css.colors;

/** Three rows of three numbers. */
final class Matrix {
    private final double[] cells;

    Matrix(double... cells) {
        this.cells = cells;
    }

    double[] times(double[] vector) {
        double[] product = new double[3];
        for (int cell = 0; cell < 9; cell++) {
            product[cell / 3] += cells[cell] * vector[cell % 3];
        }
        return product;
    }

    /** The vector that {@link #times} turns into that one. */
    double[] solve(double[] product) {
        double determinant = cells[0] * cofactor(0, 0) + cells[1] * cofactor(0, 1) + cells[2] * cofactor(0, 2);
        double[] vector = new double[3];
        for (int cell = 0; cell < 9; cell++) {
            vector[cell % 3] += cofactor(cell / 3, cell % 3) * product[cell / 3] / determinant;
        }
        return vector;
    }

    private double cofactor(int row, int column) {
        return at(row + 1, column + 1) * at(row + 2, column + 2) - at(row + 1, column + 2) * at(row + 2, column + 1);
    }

    private double at(int row, int column) {
        return cells[row % 3 * 3 + column % 3];
    }
}
