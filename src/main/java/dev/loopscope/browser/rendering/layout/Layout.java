package dev.loopscope.browser.rendering.layout;

import dev.loopscope.browser.dom.Document;
import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.Node;
import dev.loopscope.browser.dom.ShadowRoot;
import dev.loopscope.browser.dom.Slots;
import dev.loopscope.browser.dom.Text;
import dev.loopscope.browser.rendering.style.Lengths;
import dev.loopscope.browser.rendering.style.Style;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sizes and places boxes, going again only through those that changed and their ancestors. Blocks stack; all else runs
 * in lines. {@code docs/rendering.md} has the rules.
 */
public final class Layout {
    /** What decides a box's width, where its style does not. A share of a flex row overrides its style too. */
    enum Fit {
        FILL,
        CONTENT,
        SHARE
    }

    /** As deep as Chromium's parser nests elements. Anything deeper takes no room. */
    private static final int DEEPEST = 512;

    private final Document document;
    private final Meter meter;
    private boolean outdated;
    private int depth;
    private long boxesLaidOut;

    public Layout(Document document) {
        this.document = document;
        this.meter = document.meter();
    }

    public boolean isOutdated() {
        return outdated;
    }

    /** How many boxes have been laid out since the last call. */
    public long takeCount() {
        long count = boxesLaidOut;
        boxesLaidOut = 0;
        return count;
    }

    /** Its own size or text may have changed. */
    public void outdate(Element element) {
        Box.of(element).changed = true;
        outdateInside(Box.containerOf(element));
    }

    public void outdateInside(@Nullable Element container) {
        outdated = true;
        for (Element above = container; above != null; above = Box.containerOf(above)) {
            Box box = Box.of(above);
            if (box.changedInside) {
                return;
            }
            box.changedInside = true;
        }
    }

    /** Styles must be up to date. */
    public void update() {
        Element root = document.documentElement();
        if (outdated && root != null && Box.isDisplayed(root)) {
            meter.chargeStep(Cost.LAYOUT_PASS);
            Box box = size(root, Lengths.VIEWPORT_WIDTH, Lengths.VIEWPORT_HEIGHT, Fit.FILL);
            box.x = box.margin.left();
            box.y = box.margin.top();
        }
        outdated = false;
    }

    /** @param roomY NaN if the container's height depends on its content */
    private Box size(Element element, double roomX, double roomY, Fit fit) {
        boolean shrunk = fit == Fit.CONTENT;
        Box box = Box.of(element);
        boolean sameRoom = box.roomX == roomX && Double.compare(box.roomY, roomY) == 0 && box.fit == fit;
        if (sameRoom && !box.changed && !box.changedInside) {
            meter.chargeStep(Cost.LAYOUT_KEPT);
            return box;
        }
        meter.chargeStep(Cost.LAYOUT_BOX);
        boxesLaidOut++;
        Sizing sizing = new Sizing(element, box, roomX, roomY);
        double width = fit == Fit.SHARE ? Double.NaN : sizing.given("width");
        double height = sizing.given("height");
        double innerX = sizing.clamp(
                "width",
                Double.isNaN(width) ? roomX - box.margin.across() - box.edges().across() : width);
        Lines lines = new Lines(box, innerX, sizing.letsMarginsThrough(fit != Fit.FILL));
        if (depth < DEEPEST && !sizing.isReplaced()) {
            depth++;
            fill(element, lines, innerX, height, shrunk && Double.isNaN(width), box.changed || !sameRoom);
            depth--;
        }
        lines.finish(Double.isNaN(height));
        box.width = box.edges().across()
                + (shrunk && Double.isNaN(width) ? sizing.clamp("width", Math.min(box.reachX, innerX)) : innerX);
        box.height = box.edges().down() + sizing.clamp("height", Double.isNaN(height) ? box.reachY : height);
        sizing.centre(shrunk);
        box.roomX = roomX;
        box.roomY = roomY;
        box.fit = fit;
        box.changed = false;
        box.changedInside = false;
        return box;
    }

    private void fill(Element element, Lines lines, double roomX, double roomY, boolean shrunk, boolean textIsNew) {
        Style style = Box.of(element).style();
        boolean row = style.isRow();
        List<Node> children = childrenOf(element);
        double share = row && !shrunk ? shareOfRow(children, roomX, roomY, lines.gapAcross()) : 0;
        for (Node child : children) {
            if (child instanceof Text text) {
                Text.charge(meter, textIsNew ? Cost.LAYOUT_CHARACTER : Cost.CHARACTER, text.data());
                lines.addText(text.data(), style);
            } else if (child instanceof Element inner && Box.isDisplayed(inner)) {
                Style own = Box.of(inner).style();
                if (own.isOutOfFlow()) {
                    boolean fixed = own.get("position").equals("fixed");
                    lines.addLoose(size(
                            inner,
                            fixed ? Lengths.VIEWPORT_WIDTH : roomX,
                            fixed ? Lengths.VIEWPORT_HEIGHT : roomY,
                            Fit.CONTENT));
                } else if (inner.is("br")) {
                    lines.addBreak(style);
                } else if (row) {
                    double grow = shrunk ? 0 : growthOf(own);
                    Box item = grow > 0
                            ? size(inner, Sizing.snap(share * grow), roomY, Fit.SHARE)
                            : size(inner, roomX, roomY, Fit.CONTENT);
                    lines.addInline(item, !style.get("flex-wrap").equals("nowrap"));
                } else if (own.isInline() && !style.isFlexOrGrid()) {
                    lines.addInline(size(inner, roomX, roomY, Fit.CONTENT), true);
                } else {
                    lines.addBlock(size(inner, roomX, roomY, shrunk ? Fit.CONTENT : Fit.FILL));
                }
            }
        }
    }

    /** The width that each unit of {@code flex-grow} gets, from what the other items of the row leave. */
    private double shareOfRow(List<Node> children, double roomX, double roomY, double gap) {
        double spare = roomX + gap;
        double growth = 0;
        for (Node child : children) {
            if (child instanceof Element item
                    && Box.isDisplayed(item)
                    && !Box.of(item).style().isOutOfFlow()) {
                double grow = growthOf(Box.of(item).style());
                Box fixed = grow > 0 ? null : size(item, roomX, roomY, Fit.CONTENT);
                spare -= gap + (fixed == null ? 0 : fixed.width + fixed.margin.across());
                growth += grow;
            }
        }
        return Math.max(0, spare) / Math.max(1, growth);
    }

    private static double growthOf(Style style) {
        double grow = style.pixels("flex-grow", 0);
        return grow > 0 ? grow : 0;
    }

    private static List<Node> childrenOf(Element element) {
        ShadowRoot shadow = element.shadowRoot();
        List<Node> assigned = element.is("slot") ? Slots.assignedTo(element) : List.of();
        return shadow != null ? shadow.childList() : assigned.isEmpty() ? element.childList() : assigned;
    }
}
