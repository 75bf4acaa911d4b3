package dev.loopscope.browser.page.layout.values;

/**
 * A value of <a href="https://drafts.csswg.org/css-align/">box alignment</a>.
 *
 * @param safe what overflows is aligned at the start
 * @param unsafe what overflows is aligned as stated, even where that is not the default
 */
public record Alignment(String keyword, boolean safe, boolean unsafe) {
    private static final Alignment NORMAL = new Alignment("normal", false, false);

    static Alignment of(String value) {
        return switch (value) {
            case "", "auto", "normal", "legacy" -> NORMAL;
            case "last baseline" -> new Alignment("flex-end", true, false);
            default ->
                new Alignment(
                        value.substring(value.lastIndexOf(' ') + 1),
                        value.startsWith("safe"),
                        value.startsWith("unsafe"));
        };
    }

    public boolean isNormal() {
        return keyword.equals("normal");
    }

    public boolean stretches() {
        return isNormal() || keyword.equals("stretch");
    }

    public boolean isBaseline() {
        return keyword.equals("baseline");
    }

    /** With {@code left} and {@code right} as the start or the end of an axis. They mean nothing down the page. */
    public Alignment along(boolean across, boolean rightToLeft) {
        boolean right = keyword.equals("right");
        return right || keyword.equals("left")
                ? new Alignment(across && right != rightToLeft ? "end" : "start", safe, unsafe)
                : this;
    }

    /**
     * The part of the free space that comes before a single subject.
     *
     * @param reversed the axis is a flex container's, and is counted from its far end
     */
    public double share(boolean reversed) {
        return switch (keyword) {
            case "center", "anchor-center", "space-around", "space-evenly" -> 0.5;
            case "flex-end" -> 1;
            case "end", "self-end" -> reversed ? 0 : 1;
            case "start", "self-start" -> reversed ? 1 : 0;
            default -> 0;
        };
    }

    /** The space before the first of that many subjects. */
    public double before(double free, int count, boolean reversed) {
        boolean around = keyword.equals("space-around");
        boolean spreads = around || keyword.equals("space-evenly");
        if (free < 0 && (safe || spreads)) {
            return reversed ? free : 0;
        }
        return LayoutUnit.snap(spreads ? free / Math.max(1, around ? 2 * count : count + 1) : free * share(reversed));
    }

    /** The space that is added between each two of them. */
    public double between(double free, int count) {
        if (free <= 0 || count < 2) {
            return 0;
        }
        return switch (keyword) {
            case "space-between" -> free / (count - 1);
            case "space-around" -> free / count;
            case "space-evenly" -> free / (count + 1);
            default -> 0;
        };
    }
}
