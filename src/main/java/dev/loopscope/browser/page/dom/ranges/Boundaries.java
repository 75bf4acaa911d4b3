package dev.loopscope.browser.page.dom.ranges;

import dev.loopscope.browser.page.dom.CharacterData;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Keeps the ends of a window's ranges in their places as its trees change. */
public final class Boundaries {
    private final List<Boundary> all = new ArrayList<>(0);

    void add(Boundary point) {
        all.add(point);
    }

    public void inserted(Node child) {
        if (child.nextSibling() == null) {
            return;
        }
        int index = indexIfNeeded(child);
        for (int i = 0; i < all.size(); i++) {
            Boundary point = all.get(i);
            point.offset += point.node == child.parent() && point.offset > index ? 1 : 0;
        }
    }

    public void removing(Node child) {
        int index = indexIfNeeded(child);
        for (int i = 0; i < all.size(); i++) {
            Boundary point = all.get(i);
            if (point.node == child.parent()) {
                point.offset -= point.offset > index ? 1 : 0;
            } else if (child.contains(point.node)) {
                point.moveTo(Objects.requireNonNull(child.parent()), Boundary.indexOf(child));
            }
        }
    }

    /** The characters from start to end give way to so many others. */
    public void spliced(CharacterData text, int start, int end, int length) {
        for (int i = 0, count = visit(text); i < count; i++) {
            Boundary point = all.get(i);
            if (point.node == text && point.offset > start) {
                point.offset = point.offset <= end ? start : point.offset + length - (end - start);
                point.onShift.run();
            }
        }
    }

    /** A text is about to go, since an earlier one now has its characters from that offset on. */
    public void joining(Text leaving, Text into, int offset) {
        int index = indexIfNeeded(leaving);
        for (Boundary point : all) {
            if (point.node == leaving) {
                point.moveTo(into, offset + point.offset);
            } else if (point.node == leaving.parent() && point.offset == index) {
                point.moveTo(into, offset);
            }
        }
    }

    /** Those in a text beyond that offset, or just after the text. */
    public List<Boundary> past(Text text, int offset) {
        int index = indexIfNeeded(text);
        return all.stream()
                .filter(point -> point.node == text
                        ? point.offset > offset
                        : point.node == text.parent() && point.offset == index + 1)
                .toList();
    }

    /** Counting siblings is slow, so it is done only under a parent that holds an end. */
    private int indexIfNeeded(Node child) {
        for (int i = 0, count = visit(child); i < count; i++) {
            if (all.get(i).node == child.parent()) {
                return Boundary.indexOf(child);
            }
        }
        return -1;
    }

    private int visit(Node changed) {
        if (!all.isEmpty()) {
            changed.meter().charge(Cost.DOM_VISIT, all.size());
        }
        return all.size();
    }
}
