package dev.loopscope.browser.page.layout.flow;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.LayoutNode;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.TextBox;
import dev.loopscope.browser.page.layout.sizing.Formatter;
import dev.loopscope.browser.page.layout.text.LineBreaks;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** Cuts the inline content of a block into atoms, collapsing white space and marking where a line may end. */
final class Atoms {
    private static final char NOTHING = 0;

    private final List<Atom> atoms = new ArrayList<>();
    private final Formatter formatter;
    private final double baseWidth;
    private final boolean mirrored;

    /** A space here would collapse. */
    private boolean afterSpace = true;

    private boolean mayBreak;
    private boolean lastWordWraps;
    private char beforeLast = NOTHING;
    private char last = NOTHING;

    private Atoms(Formatter formatter, Box block, double baseWidth) {
        this.formatter = formatter;
        this.baseWidth = baseWidth;
        this.mirrored = block.css().rightToLeft;
    }

    /** Atomic boxes and floats have no width yet. */
    static List<Atom> of(Formatter formatter, Box block, double baseWidth) {
        Atoms cutter = new Atoms(formatter, block, baseWidth);
        cutter.addChildren(block);
        return cutter.atoms;
    }

    private void addChildren(Box parent) {
        for (LayoutNode node : parent.children()) {
            if (node instanceof Box box) {
                addBox(box, parent.css().text().wraps);
            } else {
                addText((TextBox) node);
            }
        }
    }

    private void addBox(Box box, boolean wraps) {
        if (box.css().isOutOfFlow() || box.css().floats) {
            atoms.add(new Atom(box.css().floats ? Atom.Kind.FLOAT : Atom.Kind.POSITIONED, box, 0, 0, 0));
        } else if (!box.isInline()) {
            mayBreak |= wraps || (lastWordWraps && last != NOTHING);
            addContent(new Atom(Atom.Kind.ATOMIC, box, 0, 0, 0));
            mayBreak = wraps;
            last = NOTHING;
        } else if (box.is("br")) {
            addBreak(box, 0, 0);
        } else {
            BoxStyle css = box.css();
            Sides around = css.margin
                    .of(baseWidth)
                    .plus(css.border)
                    .plus(css.padding.of(baseWidth))
                    .mirroredIf(mirrored);
            atoms.add(new Atom(Atom.Kind.OPEN, box, 0, 0, around.left()));
            addChildren(box);
            atoms.add(new Atom(Atom.Kind.CLOSE, box, 0, 0, around.right()));
            mayBreak |= box.is("wbr");
        }
    }

    private void addText(TextBox text) {
        String shown = text.shown();
        formatter.costs().scanned(shown);
        for (int i = 0; i < shown.length(); ) {
            char c = shown.charAt(i);
            if (c == '\n' && text.style().keepsBreaks) {
                addBreak(text, i, ++i);
            } else {
                i = TextBox.isSpace(c) ? addSpace(text, i) : addWord(text, i);
            }
        }
    }

    private void addBreak(LayoutNode node, int from, int to) {
        // Only an inline box that it opens can take it to the next line.
        mayBreak &= !atoms.isEmpty() && atoms.get(atoms.size() - 1).kind == Atom.Kind.OPEN;
        addContent(new Atom(Atom.Kind.BREAK, node, from, to, 0));
        afterSpace = true;
        last = NOTHING;
    }

    /** Returns the index after it. */
    private int addSpace(TextBox text, int from) {
        TextStyle style = text.style();
        String shown = text.shown();
        int to = from + 1;
        if (style.keepsSpaces) {
            boolean tab = shown.charAt(from) == '\t';
            while (!tab && !style.breaksSpaces && to < shown.length() && shown.charAt(to) == ' ') {
                to++;
            }
            double width = shown.charAt(from) == '\r' ? 0 : (to - from) * style.spaceWidth();
            mayBreak &= style.breaksSpaces;
            addContent(new Atom(tab ? Atom.Kind.TAB : Atom.Kind.KEPT_SPACE, text, from, to, width));
        } else {
            while (to < shown.length()
                    && TextBox.isSpace(shown.charAt(to))
                    && !(style.keepsBreaks && shown.charAt(to) == '\n')) {
                to++;
            }
            if (!afterSpace) {
                atoms.add(new Atom(Atom.Kind.SPACE, text, from, to, style.spaceWidth()));
            }
            afterSpace = true;
        }
        mayBreak |= style.wraps;
        last = NOTHING;
        return to;
    }

    /** Returns the index after it, which is the next place where a line may end. */
    private int addWord(TextBox text, int from) {
        TextStyle style = text.style();
        String shown = text.shown();
        mayBreak |= breaksBefore(shown.charAt(from), style);
        double width = 0;
        int to = from;
        do {
            width += style.advance(shown, to);
            beforeLast = last;
            last = shown.charAt(to++);
        } while (to < shown.length() && !TextBox.isSpace(shown.charAt(to)) && !breaksBefore(shown.charAt(to), style));
        lastWordWraps = style.wraps;
        addContent(new Atom(Atom.Kind.WORD, text, from, to, width));
        return to;
    }

    private boolean breaksBefore(char next, TextStyle style) {
        return style.wraps
                && last != NOTHING
                && LineBreaks.allows(beforeLast, last, next, style.breaksAll, style.keepsAll);
    }

    /** A break ahead of it also comes ahead of the inline boxes that it opens. */
    private void addContent(Atom atom) {
        atoms.add(atom);
        int first = atoms.size() - 1;
        while (mayBreak && first > 0 && atoms.get(first - 1).kind == Atom.Kind.OPEN) {
            first--;
        }
        atoms.get(first).breakBefore |= mayBreak;
        mayBreak = false;
        afterSpace = false;
    }
}
