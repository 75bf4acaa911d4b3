package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;

/**
 * Charges layout as the cost model has it: in one pass, a box is paid for once, as laid out or as only placed again. The
 * further measurements of flex, grid and table layout use up the budget of work, and next to no time.
 */
public final class LayoutCosts {
    /** In things scanned: what laying a box out once more really takes, so that the budget ends a runaway in time. */
    private static final int WORK_OF_A_LAYOUT = 800;

    private final Meter meter;
    private long pass;
    private long boxesLaidOut;

    LayoutCosts(Meter meter) {
        this.meter = meter;
    }

    void beginPass() {
        pass++;
        meter.chargeStep(Cost.LAYOUT_PASS);
    }

    long takeCount() {
        long count = boxesLaidOut;
        boxesLaidOut = 0;
        return count;
    }

    void changed(Box box) {
        box.laidOutInPass = pass;
        box.placedInPass = pass;
        boxesLaidOut++;
        meter.chargeStep(Cost.LAYOUT_BOX);
        if (box.owesStyle) {
            box.owesStyle = false;
            meter.charge(Cost.STYLE_ELEMENT);
        }
    }

    void text(Text text, boolean isNew) {
        Text.charge(meter, isNew ? Cost.LAYOUT_CHARACTER : Cost.CHARACTER, text.data());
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
                text(text, true);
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
