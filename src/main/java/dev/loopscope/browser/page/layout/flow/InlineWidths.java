package dev.loopscope.browser.page.layout.flow;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.sizing.Formatter;
import dev.loopscope.browser.page.layout.sizing.MinMax;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import org.jspecify.annotations.Nullable;

/** How wide a block's lines are if they break wherever they may, and only where they must. */
final class InlineWidths {
    /** The widest of a series of lines. */
    private static final class Longest {
        double widest;
        double x;
        double hanging;
        boolean started;

        @Nullable
        Atom previous;

        void add(Atom atom, double width, boolean hangs) {
            if (started || atom.kind != Atom.Kind.SPACE) {
                x = atom.startAfter(previous, x) + width;
                boolean isContent = atom.kind == Atom.Kind.ATOMIC || atom.kind == Atom.Kind.WORD;
                hanging = hangs ? hanging + width : isContent ? 0 : hanging;
                started |= atom.kind != Atom.Kind.OPEN && atom.shows();
                previous = atom;
            }
        }

        void endLine() {
            widest = Math.max(widest, LayoutUnit.snapUp(x - hanging));
            x = 0;
            hanging = 0;
            started = false;
        }
    }

    private final Longest min = new Longest();
    private final Longest max = new Longest();
    private final FloatRow floats = new FloatRow();
    private boolean broken;

    private InlineWidths() {}

    static MinMax of(Formatter formatter, Box block) {
        InlineWidths widths = new InlineWidths();
        widths.min.x = InlineLayout.indentOf(block, 0);
        widths.max.x = widths.min.x;
        for (Atom atom : Atoms.of(formatter, block, 0)) {
            widths.add(atom, formatter, block);
        }
        widths.min.endLine();
        widths.max.endLine();
        return new MinMax(widths.min.widest, Math.max(widths.min.widest, widths.max.widest));
    }

    private void add(Atom atom, Formatter formatter, Box block) {
        // Inline boxes that close right after a forced break still close on its line.
        if (broken && atom.kind != Atom.Kind.CLOSE) {
            min.endLine();
            max.endLine();
            floats.clear();
            broken = false;
        } else if (atom.breakBefore && min.started) {
            min.endLine();
        }
        switch (atom.kind) {
            case BREAK -> broken = true;
            case ATOMIC -> {
                MinMax own = formatter.intrinsicSizing(atom.box(), block).contribution();
                min.add(atom, own.min(), false);
                max.add(atom, own.max(), false);
            }
            case FLOAT -> {
                MinMax own = formatter.intrinsicSizing(atom.box(), block).contribution();
                min.widest = Math.max(min.widest, own.min());
                max.widest = Math.max(max.widest, LayoutUnit.snapUp(max.x - max.hanging));
                max.x -= floats.width();
                floats.clear(atom.box().css());
                floats.add(atom.box().css(), own.max());
                max.x += floats.width();
            }
            case POSITIONED -> {}
            default -> {
                if (atom.kind == Atom.Kind.WORD && atom.text().style().breaksAnywhere) {
                    addLetters(atom);
                } else {
                    min.add(atom, atom.widthAt(min.x, block.css()), atom.hangs());
                }
                max.add(atom, atom.widthAt(max.x, block.css()), atom.kind == Atom.Kind.SPACE);
            }
        }
    }

    private void addLetters(Atom word) {
        for (int i = word.from; i < word.to; i++) {
            if (i > word.from) {
                min.endLine();
            }
            min.add(word, word.text().style().advance(word.text().shown(), i), false);
        }
    }
}
