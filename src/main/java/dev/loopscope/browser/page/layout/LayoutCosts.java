package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;

/**
 * Charges layout as the cost model has it: in one pass, a box is paid for once, as laid out or as only placed again. The
 * further measurements of flex, grid and table layout use up the budget of work, and next to no time.
 */
public final class LayoutCosts {
    /** In things scanned: what laying a box out once more really takes, so that the budget ends a runaway in time. */
    private static final int WORK_OF_A_LAYOUT = 800;

    /** Chromium draws only what is within 4,000 pixels of the viewport. About this many boxes fit there. */
    private static final int MOST_BOXES_NEAR = 600;

    /** This many boxes of each frame cost more, since they find the processor's caches cold. */
    private static final int FIRST_BOXES = 40;

    private final Meter meter;
    private long pass;
    private long paintedPass;
    private long boxesLaidOut;
    private long keptInPass;

    /** The most that one pass has kept since the last paint. */
    private long boxesKept;

    LayoutCosts(Meter meter) {
        this.meter = meter;
    }

    void beginPass() {
        pass++;
        keptInPass = 0;
        meter.chargeStep(Cost.LAYOUT_PASS);
    }

    /** Charges for painting what has been laid out since the last paint, and that many restyled elements. */
    void paint(long restyled) {
        meter.chargeStep(Cost.PAINT_PASS);
        meter.charge(Cost.PAINT_BOX, boxesLaidOut);
        meter.charge(Cost.PAINT_RESTYLED, Math.max(0, restyled - boxesLaidOut));
        meter.charge(Cost.PAINT_NEAR_BOX, Math.min(Math.max(restyled, boxesLaidOut + boxesKept), MOST_BOXES_NEAR));
        meter.charge(Cost.PAINT_KEPT, boxesKept);
        paintedPass = pass;
        boxesLaidOut = 0;
        boxesKept = 0;
    }

    void changed(Box box) {
        if (box.laidOutInPass <= paintedPass && ++boxesLaidOut <= FIRST_BOXES) {
            meter.charge(Cost.LAYOUT_FIRST_BOX);
        }
        box.laidOutInPass = pass;
        box.placedInPass = pass;
        meter.chargeStep(box.isInline() ? Cost.LAYOUT_INLINE_BOX : Cost.LAYOUT_BOX);
        if (box.placed == null) {
            meter.charge(Cost.LAYOUT_NEW_BOX);
        }
        Display display = box.css().display;
        if (box.isWidget()) {
            meter.charge(Cost.LAYOUT_CONTROL);
        } else if (display == Display.FLEX || display == Display.GRID || display.isTablePart()) {
            meter.charge(Cost.LAYOUT_CONTAINER);
        }
        if (box.owesStyle) {
            box.owesStyle = false;
            meter.charge(Cost.STYLE_NEW_ELEMENT);
        }
    }

    void text(Text text, boolean isNew) {
        if (isNew && !text.data().isBlank()) {
            meter.charge(Cost.LAYOUT_TEXT);
        }
        Text.charge(meter, isNew ? Cost.LAYOUT_CHARACTER : Cost.LAYOUT_CHARACTER_WRAPPED, text.data());
    }

    /** The box has no result yet for the room that it is offered. */
    public void laidOut(Box box) {
        Element element = box.element();
        if (element == null || box.laidOutInPass == pass) {
            scanned(WORK_OF_A_LAYOUT);
            return;
        }
        changed(box);
        for (Node child = element.firstChild(); child != null; child = child.nextSibling()) {
            if (child instanceof Text text) {
                text(text, false);
            }
        }
    }

    public void kept(Box box) {
        Box parent = box.parent;
        // What is in an unchanged row or inline box is paid for with it.
        boolean paid = box.placedInPass == pass
                || box.element() == null
                || (parent != null && parent.element() != null && parent.laidOutInPass != pass);
        box.placedInPass = pass;
        boxesKept = paid ? boxesKept : Math.max(boxesKept, ++keptInPass);
        meter.chargeStep(paid ? Cost.ELEMENT_SCANNED : Cost.LAYOUT_KEPT);
    }

    public void scanned(String text) {
        Text.charge(meter, Cost.ELEMENT_SCANNED, text);
    }

    /** Going through that many tracks, floats or the like. */
    public void scanned(long count) {
        meter.charge(Cost.ELEMENT_SCANNED, count);
    }
}
