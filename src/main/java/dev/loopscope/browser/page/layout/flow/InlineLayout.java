package dev.loopscope.browser.page.layout.flow;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.sizing.FragmentBuilder;
import dev.loopscope.browser.page.layout.sizing.Sizing;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Breaks the inline content of a block into lines, each as full as it can be, and has {@link LineBoxes} place them. */
final class InlineLayout {
    private static final int NOWHERE = -1;

    private final FragmentBuilder builder;
    private final Floats floats;
    private final List<Atom> atoms;
    private final LineBoxes boxes;

    /** Floats that did not fit on the line that they came in. */
    private final List<Atom> waiting = new ArrayList<>(0);

    private Floats.Band band;
    private double y;
    private int lines;

    InlineLayout(FragmentBuilder builder, Floats floats) {
        this.builder = builder;
        this.floats = floats;
        this.atoms = Atoms.of(builder.formatter, builder.box, builder.innerWidth);
        this.boxes = new LineBoxes(builder);
        this.band = floats.at(0, 0);
    }

    static double indentOf(Box block, double width) {
        Box parent = block.parent();
        boolean first = !block.css().isAnonymous()
                || parent == null
                || parent.children().get(0) == block;
        return first
                ? Length.of(block.css().style.get("text-indent"), block.css().style)
                                .orZero(width)
                        + Markers.widthIn(block.css().isAnonymous() && parent != null ? parent : block)
                : 0;
    }

    boolean hasLines() {
        return lines > 0;
    }

    /** Returns the height of the lines that are shown. */
    double run() {
        sizeAtomicBoxes();
        double mostLines = builder.css.number("-webkit-line-clamp", Double.POSITIVE_INFINITY);
        boolean clamps = builder.css.get("-webkit-box-orient").equals("vertical");
        double height = 0;
        for (int start = 0; start < atoms.size(); ) {
            double indent = start == 0 ? indentOf(builder.box, builder.innerWidth) : 0;
            double flowTop = y;
            int end = endOfLine(start, indent);
            List<Atom> line = atoms.subList(start, end);
            double lineHeight = boxes.add(line, align(line, indent, end == atoms.size()), y, flowTop);
            if (!Double.isNaN(lineHeight)) {
                y += lineHeight;
                lines++;
            }
            placeWaitingFloats();
            y = Math.max(y, clearanceAfter(line));
            height = clamps && lines > mostLines ? height : y;
            start = end;
        }
        boxes.finish();
        noteWhatIsIgnored();
        return height;
    }

    private void sizeAtomicBoxes() {
        for (Atom atom : atoms) {
            if (atom.kind == Atom.Kind.ATOMIC) {
                Sizing sizing = builder.sizingOf(atom.box());
                atom.fragment = sizing.shrinkToFit(builder.innerWidth);
                atom.width = atom.fragment.width() + sizing.margin.across();
            }
        }
    }

    /** The index after the last atom of the line that starts there. It moves the line down past floats if it must. */
    private int endOfLine(int start, double indent) {
        double height = builder.css.text().lineHeight;
        while (true) {
            band = floats.at(y, height);
            int end = fill(start, indent);
            if (end == NOWHERE) {
                y = floats.nextEnd(y);
                height = builder.css.text().lineHeight;
                continue;
            }
            // A tall box may reach a float that starts further down.
            double tallest = floats.isEmpty() ? 0 : tallestIn(atoms.subList(start, end));
            if (tallest <= height || floats.at(y, tallest).equals(band)) {
                return end;
            }
            height = tallest;
        }
    }

    private static double tallestIn(List<Atom> line) {
        return line.stream()
                .filter(atom -> atom.kind == Atom.Kind.ATOMIC)
                .mapToDouble(atom -> Objects.requireNonNull(atom.fragment).height())
                .max()
                .orElse(0);
    }

    /** {@link #NOWHERE} if floats leave no room for the first word. */
    private int fill(int start, double indent) {
        double x = indent;
        double hanging = 0;
        int lastBreak = NOWHERE;
        boolean started = false;
        for (int i = start; i < atoms.size(); i++) {
            Atom atom = atoms.get(i);
            lastBreak = atom.breakBefore && started ? i : lastBreak;
            if (atom.kind == Atom.Kind.BREAK) {
                boolean overflows = lastBreak != NOWHERE && x - hanging > band.width() + LayoutUnit.SMALLEST;
                return overflows ? lastBreak : afterClosings(i + 1);
            }
            if (atom.kind == Atom.Kind.POSITIONED
                    && lastBreak == NOWHERE
                    && hanging > 0
                    && builder.css.text().wraps
                    && x - hanging > band.width() + LayoutUnit.SMALLEST) {
                // A line that overflows ends at its first chance.
                return i;
            }
            if (atom.kind == Atom.Kind.FLOAT) {
                addFloat(atom, x - hanging);
                continue;
            }
            double from = atom.startAfter(i > start ? atoms.get(i - 1) : null, x);
            atom.width = atom.kind == Atom.Kind.SPACE && !started ? 0 : atom.widthAt(from, builder.css);
            x = from + atom.width;
            boolean isContent = atom.shows() && atom.kind != Atom.Kind.OPEN && atom.kind != Atom.Kind.CLOSE;
            hanging = atom.hangs() ? hanging + atom.width : isContent ? 0 : hanging;
            boolean counts = isContent ? !atom.hangs() : atom.kind == Atom.Kind.CLOSE && atom.width > 0;
            if (counts && x - hanging > band.width() + LayoutUnit.SMALLEST) {
                if (lastBreak != NOWHERE) {
                    return lastBreak;
                }
                boolean mayMoveDown =
                        floats.narrow(band) && builder.css.text().wraps && !Double.isNaN(floats.nextEnd(y));
                if (atom.kind == Atom.Kind.WORD && atom.text().style().breaksLongWords) {
                    int end = split(i, band.width() - from, started || mayMoveDown);
                    if (end != NOWHERE && (started || end > i)) {
                        return end;
                    }
                }
                if (mayMoveDown) {
                    return NOWHERE;
                }
            }
            started |= isContent;
        }
        return atoms.size();
    }

    private int afterClosings(int index) {
        int end = index;
        while (end < atoms.size() && atoms.get(end).kind == Atom.Kind.CLOSE) {
            end++;
        }
        return end;
    }

    /** Cuts a word after what fits in that room, and returns where the line ends. It leaves a letter unless it may wait. */
    private int split(int index, double room, boolean mayWait) {
        Atom word = atoms.get(index);
        String shown = word.text().shown();
        double width = 0;
        int cut = word.from;
        for (; cut < word.to; cut++) {
            double advance = word.text().style().advance(shown, cut);
            if (advance > 0 && width + advance > room + LayoutUnit.SMALLEST && (mayWait || cut > word.from)) {
                break;
            }
            width += advance;
        }
        if (cut == word.from || cut == word.to) {
            return cut == word.from ? index : NOWHERE;
        }
        builder.formatter.costs().scanned((atoms.size() - index) / 64);
        atoms.add(index + 1, new Atom(Atom.Kind.WORD, word.node, cut, word.to, word.width - width));
        word.to = cut;
        word.width = width;
        return index + 1;
    }

    private void addFloat(Atom atom, double used) {
        if (atom.fragment != null) {
            return;
        }
        Sizing sizing = builder.sizingOf(atom.box());
        atom.fragment = sizing.shrinkToFit(builder.innerWidth);
        boolean fits = used <= 0 || used + atom.fragment.width() + sizing.margin.across() <= band.width();
        if (fits && waiting.isEmpty()) {
            floats.place(atom.fragment, builder.marginOf(sizing), y);
            band = floats.at(y, builder.css.text().lineHeight);
        } else {
            waiting.add(atom);
        }
    }

    private void placeWaitingFloats() {
        for (Atom atom : waiting) {
            floats.place(Objects.requireNonNull(atom.fragment), builder.marginOf(builder.sizingOf(atom.box())), y);
        }
        waiting.clear();
    }

    private double clearanceAfter(List<Atom> line) {
        Atom last = line.get(line.size() - 1);
        return last.kind == Atom.Kind.BREAK && last.node instanceof Box br ? floats.clearance(br.css()) : y;
    }

    /** Trims the spaces at the end of a line, or widens those in it, and returns where it starts. */
    private double align(List<Atom> line, double indent, boolean isLast) {
        boolean forced = isLast;
        double hanging = 0;
        for (int i = line.size() - 1; i >= 0; i--) {
            Atom atom = line.get(i);
            forced |= atom.kind == Atom.Kind.BREAK;
            if (atom.kind == Atom.Kind.SPACE) {
                atom.width = 0;
            } else if (atom.hangs()) {
                hanging += forced ? 0 : atom.width;
            } else if (atom.kind == Atom.Kind.WORD || atom.kind == Atom.Kind.ATOMIC) {
                break;
            }
        }
        String alignment = forced ? builder.css.text().lastAlignment : builder.css.text().alignment;
        if (alignment.equals("start")) {
            return band.left() + indent;
        }
        double free = Math.max(0, band.width() - indent - widthOf(line) + hanging);
        if (alignment.equals("justify")) {
            List<Atom> spaces = line.stream()
                    .filter(atom -> atom.kind == Atom.Kind.SPACE && atom.width > 0)
                    .toList();
            spaces.forEach(space -> space.width += free / spaces.size());
        }
        return band.left() + indent + LayoutUnit.snap(free * shareOf(alignment, builder.css));
    }

    /** The part of a line's free space that comes before its content, under that {@code text-align}. */
    static double shareOf(String alignment, BoxStyle block) {
        boolean atEnd = alignment.equals("end") || alignment.endsWith(block.rightToLeft ? "left" : "right");
        return atEnd ? 1 : alignment.endsWith("center") ? 0.5 : 0;
    }

    private static double widthOf(List<Atom> line) {
        double x = 0;
        Atom previous = null;
        for (Atom atom : line) {
            x = atom.startAfter(previous, x) + atom.width;
            previous = atom;
        }
        return LayoutUnit.snapUp(x);
    }

    private void noteWhatIsIgnored() {
        if (Markers.mayBeWider(builder.box)) {
            builder.ignores("long numbers inside list items");
        }
        Style style = builder.css.style;
        if (lines > 1 && style.get("hyphens").equals("auto")) {
            builder.ignores("hyphens");
        }
        if (boxes.mixesDirections()) {
            builder.ignores("bidirectional text");
        }
    }
}
