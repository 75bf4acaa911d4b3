package dev.loopscope.export;

/**
 * The shapes of an SVG. It uses attributes and no style sheet, which slide programs tend to drop. Text goes only between
 * tags, and through {@link Printable} here, so no caller can forget it.
 */
final class Drawing {
    /** A monospaced character's width, as a share of the font's size. */
    static final double CHARACTER_WIDTH = 0.61;

    private static final int TOOLTIP_COLUMNS = 200;

    private final StringBuilder shapes = new StringBuilder();

    /** How a piece of text looks. */
    enum Font {
        TITLE(20, " font-weight=\"bold\""),
        THREAD(14, " font-weight=\"bold\""),
        BODY(14, ""),
        PRINTED(15, " font-weight=\"bold\" xml:space=\"preserve\""),
        UNCAUGHT(15, " font-weight=\"bold\" xml:space=\"preserve\" fill=\"#b3261e\""),
        LABEL(12, ""),
        FAINT(12, " fill=\"#555e6b\"");

        private final int size;
        private final String attributes;

        Font(int size, String attributes) {
            this.size = size;
            this.attributes = attributes;
        }

        int columnsIn(double width) {
            return (int) (width / widthOf(" "));
        }

        double widthOf(String text) {
            return Printable.columnsOf(text) * size * CHARACTER_WIDTH;
        }
    }

    void box(double x, double y, double width, double height, String colour, String tooltip) {
        shapes.append("<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"%s\""
                .formatted(px(x), px(y), px(width), px(height), colour));
        shapes.append(
                tooltip.isEmpty() ? "/>\n" : "><title>" + escaped(tooltip, TOOLTIP_COLUMNS) + "</title></rect>\n");
    }

    /** Writes as much of the text as fits the width, unless that is too little to read. */
    void text(double x, double baseline, double width, Font font, String text) {
        int columns = font.columnsIn(width);
        if (columns >= 4 && !text.isEmpty()) {
            shapes.append("<text x=\"%s\" y=\"%s\" font-size=\"%s\"%s>%s</text>\n"
                    .formatted(px(x), px(baseline), font.size, font.attributes, escaped(text, columns)));
        }
    }

    String toSvg(int width, int height, String title) {
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" role="img" \
                font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" fill="#1b1f27">
                <title>%3$s</title>
                <rect width="%1$s" height="%2$s" fill="#fff"/>
                %4$s</svg>
                """.formatted(width, height, escaped(title, TOOLTIP_COLUMNS), shapes);
    }

    private static String escaped(String text, int columns) {
        return Printable.cut(text, columns)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    private static String px(double value) {
        return Wording.decimal(value, 1).stripTrailingZeros().toPlainString();
    }
}
