package dev.loopscope.browser.page.layout.sizing;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.TextBox;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of laying a box out in one {@link Space}. It never changes, so a box can be measured in several spaces and
 * each result kept.
 */
public final class Fragment {
    final Box box;
    final Space space;
    double height;
    double contentHeight;
    Sides padding = Sides.NONE;
    Sides border = Sides.NONE;
    double firstBaseline = Double.NaN;
    double lastBaseline = Double.NaN;
    List<Placed> children = List.of();
    List<TextBox.Piece> texts = List.of();
    List<Rect> lines = List.of();
    List<LineBox> lineBoxes = List.of();
    List<List<Double>> tracks = List.of();
    Spill spill = Spill.NONE;

    /** The positioned boxes in it whose containing block is further up. */
    List<Positioned> escaping = List.of();

    boolean holdsPositioned;

    /** Being given the height that it has by itself could still change what is in it. */
    boolean usesHeight;

    @Nullable
    String ignored;

    /** The same, without what is only in positioned boxes, which move no others. */
    @Nullable
    String ignoredInFlow;

    Fragment(Box box, Space space) {
        this.box = box;
        this.space = space;
    }

    /** For an inline box, with its part of each line from the corner of their bounds. */
    public static Fragment ofInline(Box box, Rect bounds, List<Rect> lines, double baseWidth) {
        Fragment fragment = new Fragment(
                box,
                new Space(bounds.width(), bounds.height(), baseWidth, Double.NaN, Space.Role.IN_FLOW, List.of(), 0));
        fragment.height = bounds.height();
        fragment.lines = lines;
        fragment.padding = box.css().padding.of(baseWidth);
        fragment.border = box.css().border;
        fragment.ignored = box.ignored();
        fragment.ignoredInFlow = fragment.ignored;
        return fragment;
    }

    public Box box() {
        return box;
    }

    public Space space() {
        return space;
    }

    public double width() {
        return space.width();
    }

    public double height() {
        return height;
    }

    public double size(boolean across) {
        return across ? width() : height;
    }

    /** How tall its content is, whatever its own height. */
    public double contentHeight() {
        return contentHeight;
    }

    public Sides padding() {
        return padding;
    }

    public Sides border() {
        return border;
    }

    public Rect borderBox() {
        return new Rect(0, 0, width(), height);
    }

    public Rect paddingBox() {
        return borderBox().inset(border);
    }

    public Rect contentBox() {
        return paddingBox().inset(padding);
    }

    /** From its top; NaN if it has no line. */
    public double firstBaseline() {
        return firstBaseline;
    }

    /** What flex and grid layout align it by. */
    public double baselineOrBottom() {
        return LayoutUnit.or(firstBaseline, height);
    }

    public double lastBaseline() {
        return lastBaseline;
    }

    /** The boxes in its flow and on its lines, and the positioned ones whose containing block it is. */
    public List<Placed> children() {
        return children;
    }

    public List<TextBox.Piece> texts() {
        return texts;
    }

    public List<LineBox> lineBoxes() {
        return lineBoxes;
    }

    /** Empty unless it is an inline box. */
    public List<Rect> lines() {
        return lines;
    }

    /** The sizes of its columns or rows; empty unless it is a grid. */
    public List<Double> tracks(boolean across) {
        return tracks.isEmpty() ? List.of() : tracks.get(across ? 0 : 1);
    }

    public Spill spill() {
        return spill;
    }

    public boolean holdsPositioned() {
        return holdsPositioned;
    }

    /** CSS that layout ignores, on it or on a box in it. */
    public @Nullable String ignored() {
        return ignored;
    }

    public @Nullable String ignoredInFlow() {
        return ignoredInFlow;
    }
}
