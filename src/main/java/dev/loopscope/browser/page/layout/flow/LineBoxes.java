package dev.loopscope.browser.page.layout.flow;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.TextBox;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.FragmentBuilder;
import dev.loopscope.browser.page.layout.text.Font;
import dev.loopscope.browser.page.layout.text.LineBreaks;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Places what is on each line, by its <a href="https://www.w3.org/TR/CSS22/visudet.html#line-height">baselines</a>. A line
 * is gone through twice: once to find how far each thing is from a baseline, and once more when the line's height is known.
 */
final class LineBoxes {
    /** Things that share a baseline: the line's own, or those in a box that is aligned with its top or bottom. */
    private static final class Group {
        final boolean atBottom;
        double above = Double.NEGATIVE_INFINITY;
        double below = Double.NEGATIVE_INFINITY;
        double baseline;

        Group(boolean atBottom) {
            this.atBottom = atBottom;
        }

        void cover(double shift, double up, double height) {
            above = Math.max(above, up - shift);
            below = Math.max(below, height - up + shift);
        }
    }

    /** A baseline, that far below its group's. */
    private record Level(Group group, double shift) {
        double y() {
            return group.baseline + shift;
        }
    }

    /** An inline box, or the block itself. */
    private static final class Span {
        final Box box;
        final List<Rect> rects = new ArrayList<>(1);
        final double shiftX;
        final double shiftY;
        Level level;
        double startX;

        /** What it holds on this line; null unless it is {@linkplain CulledInlines measured by that}. */
        @Nullable
        List<Rect> held;

        Span(Box box, Level level, double shiftX, double shiftY) {
            this.box = box;
            this.level = level;
            this.shiftX = shiftX;
            this.shiftY = shiftY;
        }

        void hold(Rect rect) {
            if (held != null) {
                held.add(rect);
            }
        }

        void endLine(Rect own, Span parent) {
            Rect rect = held == null || held.isEmpty() ? own : Rect.boundsOf(held);
            held = held == null ? null : new ArrayList<>(2);
            rects.add(rect);
            parent.hold(rect);
        }
    }

    private final FragmentBuilder builder;
    private final List<Span> spans = new ArrayList<>(0);
    private final List<Span> open = new ArrayList<>(2);
    private final List<Group> groups = new ArrayList<>(1);

    /** What is left to do for this line once its baselines are known. */
    private final List<Runnable> placements = new ArrayList<>(2);

    private boolean empty;
    private double lineTop;
    private double flowTop;
    private double lineHeight;
    private int runsOnLine;
    private boolean reversedOnLine;
    private boolean mixesDirections;

    LineBoxes(FragmentBuilder builder) {
        this.builder = builder;
        open.add(new Span(builder.box, new Level(new Group(false), 0), 0, 0));
    }

    /** True if some line has text that Chromium would put in another order. */
    boolean mixesDirections() {
        return mixesDirections;
    }

    /**
     * Returns the line's height; NaN if it is empty, and so does not count.
     *
     * @param flowTop where it would be if no float had pushed it down
     */
    double add(List<Atom> line, double left, double top, double flowTop) {
        this.flowTop = flowTop;
        begin(left, top);
        double x = left;
        for (int i = 0; i < line.size(); i++) {
            Atom atom = line.get(i);
            double width = atom.width;
            empty &= !atom.shows();
            if (atom.node instanceof TextBox && atom.kind != Atom.Kind.BREAK) {
                int first = i;
                while (i + 1 < line.size() && continues(line.get(i), line.get(i + 1))) {
                    width += line.get(++i).width;
                    empty &= !line.get(i).shows();
                }
                width = LayoutUnit.snapUp(width);
                addText(line.get(first), line.get(i), x, width);
            } else {
                addOther(atom, x);
            }
            x += width;
        }
        for (int i = open.size() - 1; i > 0; i--) {
            endSpan(open.get(i), open.get(i - 1), x);
        }
        mixesDirections |= reversedOnLine && runsOnLine > 1;
        settle();
        if (!empty) {
            builder.addLine(new Rect(left, top, x - left, lineHeight), line.get(0).node);
        }
        return empty ? Double.NaN : lineHeight;
    }

    /** Places the inline boxes, now that all their lines are known. */
    void finish() {
        for (Span span : spans) {
            BoxStyle css = span.box.css();
            if (span.rects.size() > 1 && css.get("box-decoration-break").equals("clone") && css.hasEdgesAcross()) {
                builder.ignores("box-decoration-break");
            }
            Rect bounds = Rect.boundsOf(span.rects);
            List<Rect> lines = new ArrayList<>(span.rects.size());
            for (Rect rect : span.rects) {
                double x = builder.css.rightToLeft ? bounds.right() - rect.right() : rect.x() - bounds.x();
                lines.add(new Rect(x, rect.y() - bounds.y(), rect.width(), rect.height()));
            }
            builder.formatter.costs().kept(span.box);
            builder.place(
                    Fragment.ofInline(span.box, bounds, lines, builder.innerWidth),
                    bounds.x(),
                    bounds.y(),
                    marginOf(span.box));
        }
    }

    private static boolean continues(Atom atom, Atom next) {
        return next.node == atom.node && next.kind != Atom.Kind.BREAK;
    }

    private void begin(double left, double top) {
        empty = true;
        lineTop = top;
        runsOnLine = 0;
        reversedOnLine = false;
        groups.clear();
        groups.add(new Group(false));
        builder.formatter.costs().scanned(8L * open.size());
        for (int i = 0; i < open.size(); i++) {
            Span span = open.get(i);
            TextStyle text = span.box.css().text();
            span.level = i == 0
                    ? new Level(groups.get(0), 0)
                    : levelOf(span.box, open.get(i - 1), text.above(), text.lineHeight);
            span.level.group.cover(span.level.shift, text.above(), text.lineHeight);
            span.startX = left;
        }
    }

    private Span current() {
        return open.get(open.size() - 1);
    }

    private void addText(Atom first, Atom last, double x, double width) {
        if (first.kind == Atom.Kind.SPACE && first == last && width == 0) {
            return;
        }
        int from = first.kind == Atom.Kind.SPACE && first.width == 0 ? first.to : first.from;
        int to = last.kind == Atom.Kind.SPACE && last.width == 0 ? last.from : last.to;
        Span parent = current();
        Level level = parent.level;
        TextStyle style = first.text().style();
        level.group.cover(level.shift, style.above(), style.lineHeight);
        char initial = first.text().shown().charAt(Math.min(from, first.to - 1));
        runsOnLine += Character.isLetter(initial) ? 1 : 0;
        reversedOnLine |= Character.isLetter(initial) && LineBreaks.isRightToLeft(initial) != builder.css.rightToLeft;
        placements.add(() -> {
            Rect rect = new Rect(
                    x + parent.shiftX, level.y() - style.font.ascent() + parent.shiftY, width, style.font.height());
            builder.addText(first.text(), from, to, rect);
            parent.hold(rect);
        });
    }

    private void addOther(Atom atom, double x) {
        switch (atom.kind) {
            case OPEN -> openSpan(atom.box(), x + marginOf(atom.box()).left());
            case CLOSE ->
                endSpan(
                        open.remove(open.size() - 1),
                        current(),
                        x + atom.width - marginOf(atom.box()).right());
            case ATOMIC -> addAtomic(Objects.requireNonNull(atom.fragment), x);
            case POSITIONED -> addPositioned(atom.box(), x);
            case BREAK -> {
                if (atom.node instanceof Box br) {
                    Span span = new Span(br, current().level, current().shiftX, current().shiftY);
                    span.startX = x;
                    spans.add(span);
                    endSpan(span, current(), x);
                } else {
                    addText(atom, atom, x, 0);
                }
            }
            default -> {}
        }
    }

    private void openSpan(Box box, double x) {
        Span parent = current();
        TextStyle text = box.css().text();
        Level level = levelOf(box, parent, text.above(), text.lineHeight);
        level.group.cover(level.shift, text.above(), text.lineHeight);
        Span span = new Span(
                box,
                level,
                parent.shiftX + builder.relativeShift(box.css(), true, builder.innerWidth),
                parent.shiftY + builder.relativeShift(box.css(), false, builder.baseHeight));
        span.startX = x;
        span.held = CulledInlines.isMeasuredByChildren(box) ? new ArrayList<>(2) : null;
        spans.add(span);
        open.add(span);
    }

    private void endSpan(Span span, Span parent, double x) {
        BoxStyle css = span.box.css();
        Sides edges = css.border.plus(css.padding.of(builder.innerWidth));
        Font font = css.text().font;
        placements.add(() -> span.endLine(
                new Rect(
                        span.startX + span.shiftX,
                        span.shiftY + (empty ? lineTop : span.level.y() - font.ascent() - edges.top()),
                        Math.max(0, x - span.startX),
                        empty ? 0 : font.height() + edges.down()),
                parent));
    }

    private void addAtomic(Fragment fragment, double x) {
        Sides margin = marginOf(fragment.box());
        double height = fragment.height() + margin.down();
        double above = LayoutUnit.or(margin.top() + baselineOf(fragment), height);
        Span parent = current();
        Level level = levelOf(fragment.box(), parent, above, height);
        level.group.cover(level.shift, above, height);
        placements.add(() -> builder.place(
                fragment, x + margin.left() + parent.shiftX, level.y() - above + margin.top() + parent.shiftY, margin));
    }

    /** One that would have been a block starts below what is already on the line. */
    private void addPositioned(Box box, double x) {
        boolean inline = box.css().style.wasInline();
        boolean below = !inline && !empty;
        Span parent = current();
        placements.add(() -> builder.addPositionedIn(
                box,
                new Rect(
                        parent.shiftX + (inline ? x : 0),
                        parent.shiftY + (below ? lineTop + lineHeight : inline ? lineTop : flowTop),
                        0,
                        lineHeight)));
    }

    /** NaN if its bottom margin edge stands in for one. */
    private static double baselineOf(Fragment fragment) {
        Box box = fragment.box();
        if (box.isReplaced()) {
            return fragment.firstBaseline();
        }
        boolean isBlock = box.css().display == Display.FLOW_ROOT || box.css().display == Display.INLINE;
        double own = isBlock ? fragment.lastBaseline() : fragment.firstBaseline();
        if (box.is("button")) {
            return LayoutUnit.or(own, fragment.contentBox().bottom());
        }
        return isBlock && box.isScrollContainer() ? Double.NaN : own;
    }

    /** Where {@code vertical-align} puts the baseline of something that reaches that far above it. */
    private Level levelOf(Box box, Span parent, double above, double height) {
        TextStyle outer = parent.box.css().text();
        String alignment = box.css().get("vertical-align");
        if (alignment.equals("top") || alignment.equals("bottom")) {
            groups.add(new Group(alignment.equals("bottom")));
            return new Level(groups.get(groups.size() - 1), 0);
        }
        double shift =
                switch (alignment) {
                    case "", "baseline" -> 0;
                    case "sub" -> LayoutUnit.snap(outer.fontSize / 5) + 1;
                    case "super" -> -LayoutUnit.snap(outer.fontSize / 3) - 1;
                    case "text-top" -> above - outer.font.ascent();
                    case "text-bottom" -> outer.font.descent() - (height - above);
                    case "middle" -> LayoutUnit.snap(above - height / 2) - LayoutUnit.round(outer.font.xHeight() / 2);
                    default ->
                        -box.css().length("vertical-align").orZero(box.css().text().lineHeight);
                };
        return shift == 0 ? parent.level : new Level(parent.level.group, parent.level.shift + shift);
    }

    private void settle() {
        Group own = groups.get(0);
        for (Group group : groups) {
            double missing = Math.max(0, group.above + group.below - own.above - own.below);
            own.above += group.atBottom ? missing : 0;
            own.below += group.atBottom ? 0 : missing;
        }
        lineHeight = empty ? 0 : own.above + own.below;
        for (Group group : groups) {
            group.baseline = lineTop + (group.atBottom ? lineHeight - group.below : group.above);
        }
        if (!empty) {
            builder.addBaselines(own.baseline, own.baseline);
        }
        placements.forEach(Runnable::run);
        placements.clear();
    }

    private Sides marginOf(Box box) {
        return box.css().margin.of(builder.innerWidth).mirroredIf(builder.css.rightToLeft);
    }
}
