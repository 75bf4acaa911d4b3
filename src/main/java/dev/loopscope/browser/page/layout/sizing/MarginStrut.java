package dev.loopscope.browser.page.layout.sizing;

/** Margins that touch, and so collapse into one. */
public record MarginStrut(double positive, double negative) {
    public static final MarginStrut NONE = new MarginStrut(0, 0);

    public MarginStrut with(double margin) {
        return margin > positive
                ? new MarginStrut(margin, negative)
                : margin < negative ? new MarginStrut(positive, margin) : this;
    }

    public MarginStrut with(MarginStrut other) {
        return with(other.positive).with(other.negative);
    }

    public double size() {
        return positive + negative;
    }
}
