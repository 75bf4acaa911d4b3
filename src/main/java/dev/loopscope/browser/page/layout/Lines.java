package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;

/** Places the children of one box, one after another. */
final class Lines {
    /** The mean width of a character of the default font, in ems. */
    private static final double CHARACTER_WIDTH = 0.43;

    /** A positioned element, and where it would have come. It takes no room. */
    record Loose(Element element, double x, double y) {}

    private final List<Loose> loose = new ArrayList<>(0);
    private final Box owner;
    private final Sides edges;
    private final double width;
    private final double gapDown;
    private final boolean letsMarginsThrough;
    private double x;
    private double y;
    private double lineHeight;
    private double marginAbove;
    private boolean empty = true;
    private int cells;

    Lines(Box owner, double width, boolean letsMarginsThrough) {
        this.owner = owner;
        this.edges = owner.edges();
        this.width = width;
        this.gapDown = gap("row-gap");
        this.letsMarginsThrough = letsMarginsThrough;
        owner.reachX = 0;
        owner.overflowX = 0;
        owner.overflowY = 0;
    }

    double gapAcross() {
        return gap("column-gap");
    }

    double gapDown() {
        return gapDown;
    }

    List<Loose> loose() {
        return loose;
    }

    void addBlock(Box box) {
        endLine();
        if (empty && letsMarginsThrough && edges.top() == 0) {
            Sides own = owner.margin;
            owner.margin = new Sides(collapse(own.top(), box.margin.top()), own.right(), own.bottom(), own.left());
        } else {
            y += collapse(marginAbove, box.margin.top()) + (empty ? 0 : gapDown);
        }
        place(box, box.margin.left(), y);
        owner.reachX = Math.max(owner.reachX, box.width + box.margin.across());
        y += box.height;
        marginAbove = box.margin.bottom();
        empty = false;
    }

    void addInline(Box box, boolean wraps) {
        double needed = box.width + box.margin.across();
        if (wraps && x > 0 && x + gapAcross() + needed > width) {
            endLine();
            y += gapDown;
        }
        beginContent();
        x += x > 0 ? gapAcross() : 0;
        place(box, x + box.margin.left(), y + box.margin.top());
        advance(needed, box.height + box.margin.down());
    }

    /** The next item of a grid, which is sized for its column's width. */
    void addCell(double[] columns, DoubleFunction<Box> size) {
        int column = cells++ % columns.length;
        if (column == 0) {
            endLine();
            y += cells > 1 ? gapDown : 0;
        }
        beginContent();
        Box box = size.apply(columns[column]);
        x += column > 0 ? gapAcross() : 0;
        place(box, x + box.margin.left(), y + box.margin.top());
        advance(columns[column], box.height + box.margin.down());
    }

    void addLoose(Element element) {
        loose.add(new Loose(element, edges.left(), edges.top() + y + lineHeight + marginAbove));
    }

    void addBreak(Style style) {
        beginContent();
        advance(0, style.lineHeight());
        endLine();
    }

    void addText(String text, Style style) {
        String whiteSpace = style.get("white-space");
        boolean wraps = !whiteSpace.equals("nowrap") && !whiteSpace.equals("pre");
        boolean keepsBreaks = whiteSpace.startsWith("pre");
        if (owner.style().isFlexOrGrid() && text.isBlank()) {
            return;
        }
        int characters = 0;
        for (int i = 0; i < text.length(); i++) {
            if (keepsBreaks && text.charAt(i) == '\n') {
                addCharacters(characters, style, wraps);
                addBreak(style);
                characters = 0;
            } else if (keepsBreaks || text.charAt(i) > ' ' || (i > 0 && text.charAt(i - 1) > ' ')) {
                characters++;
            }
        }
        addCharacters(characters, style, wraps);
    }

    void finish(boolean fitsContent) {
        endLine();
        boolean through = fitsContent && letsMarginsThrough && edges.bottom() == 0;
        if (through) {
            Sides own = owner.margin;
            owner.margin = new Sides(own.top(), own.right(), collapse(own.bottom(), marginAbove), own.left());
        }
        owner.reachY = y + (through ? 0 : marginAbove);
    }

    private void addCharacters(int count, Style style, boolean wraps) {
        if (count == 0) {
            return;
        }
        beginContent();
        double length = Sizing.snap(count * CHARACTER_WIDTH * style.fontSize());
        double room = Math.max(width, style.fontSize());
        double fullLines = wraps && room > 0 ? Math.ceil((x + length) / room) - 1 : 0;
        if (fullLines > 0) {
            length += x - fullLines * room;
            advance(room - x, style.lineHeight());
            endLine();
            y += (fullLines - 1) * style.lineHeight();
        }
        advance(length, style.lineHeight());
    }

    private double gap(String name) {
        double gap = owner.style().isFlexOrGrid() ? owner.style().pixels(name, width) : 0;
        return gap > 0 ? gap : 0;
    }

    private void beginContent() {
        y += marginAbove;
        marginAbove = 0;
        empty = false;
    }

    private void advance(double across, double height) {
        x += across;
        lineHeight = Math.max(lineHeight, height);
        owner.reachX = Math.max(owner.reachX, x);
    }

    private void endLine() {
        y += lineHeight;
        x = 0;
        lineHeight = 0;
    }

    private void place(Box box, double left, double top) {
        box.x = edges.left() + left;
        box.y = edges.top() + top;
        owner.cover(box, box.x, box.y);
    }

    private static double collapse(double one, double other) {
        return Math.max(0, Math.max(one, other)) + Math.min(0, Math.min(one, other));
    }
}
