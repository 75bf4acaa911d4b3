package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.ConstraintSpace.Fit;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sizes and places boxes, going again only through those that changed and their ancestors. Blocks stack; all else runs
 * in lines. {@code docs/layout.md} has the rules.
 */
public final class Layout {
    /** As deep as Chromium's parser nests elements. Anything deeper takes no room. */
    private static final int DEEPEST = 512;

    private final Document document;
    private final Meter meter;
    private final Consumer<Element> onScrolledBox;
    private final List<Element> scrolled = new ArrayList<>(0);
    private boolean outdated;
    private int depth;
    private long boxesLaidOut;

    /** @param onScrolledBox told after a pass of each box in it that is scrolled, perhaps now past its end */
    public Layout(Document document, Consumer<Element> onScrolledBox) {
        this.document = document;
        this.meter = document.meter();
        this.onScrolledBox = onScrolledBox;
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
            Box box = size(root, new ConstraintSpace(Lengths.VIEWPORT_WIDTH, Lengths.VIEWPORT_HEIGHT, Fit.FILL));
            box.x = box.margin.left();
            box.y = box.margin.top();
            scrolled.forEach(onScrolledBox);
            scrolled.clear();
        }
        outdated = false;
    }

    private Box size(Element element, ConstraintSpace room) {
        Box box = Box.of(element);
        boolean sameRoom = box.room.equals(room);
        if (sameRoom && !box.changed && !box.changedInside) {
            meter.chargeStep(Cost.LAYOUT_KEPT);
            return box;
        }
        meter.chargeStep(Cost.LAYOUT_BOX);
        boxesLaidOut++;
        Sizing sizing = new Sizing(element, box, room);
        ConstraintSpace inside = sizing.inside();
        Lines lines = new Lines(box, inside.x(), sizing.letsMarginsThrough());
        if (++depth <= DEEPEST && !Style.isReplaced(element)) {
            fill(element, lines, inside, box.changed || !sameRoom);
        }
        lines.finish(Double.isNaN(inside.y()));
        sizing.finish(inside);
        lines.loose().forEach(loose -> place(loose, element));
        depth--;
        box.room = room;
        box.changed = false;
        box.changedInside = false;
        if (box.scrollX != 0 || box.scrollY != 0) {
            scrolled.add(element);
        }
        return box;
    }

    private void fill(Element element, Lines lines, ConstraintSpace room, boolean textIsNew) {
        Style style = Box.of(element).style();
        List<Node> children = Box.of(element).withGenerated(childrenOf(element));
        double[] columns = Columns.of(style, room.x(), lines.gapAcross());
        double share = shareOf(style, children, room, lines);
        for (Node child : children) {
            if (child instanceof Text text) {
                Text.charge(meter, textIsNew ? Cost.LAYOUT_CHARACTER : Cost.CHARACTER, text.data());
                lines.addText(text.data(), style);
            } else if (child instanceof Element inner && Box.isDisplayed(inner)) {
                Style own = Box.of(inner).style();
                if (own.isOutOfFlow()) {
                    lines.addLoose(inner);
                } else if (inner.is("br")) {
                    lines.addBreak(style);
                } else if (columns.length > 0) {
                    lines.addCell(columns, width -> size(inner, new ConstraintSpace(width, Double.NaN, Fit.FILL)));
                } else if (style.isRow()) {
                    lines.addInline(size(inner, roomForItem(style, own, room, share)), style.wraps());
                } else if (own.isInline() && !style.isFlexOrGrid()) {
                    lines.addInline(size(inner, room.with(Fit.CONTENT)), true);
                } else {
                    lines.addBlock(size(inner, roomForItem(style, own, room, share)));
                }
            }
        }
    }

    /** @param share what each unit of {@code flex-grow} gets; NaN if nothing grows here */
    private static ConstraintSpace roomForItem(Style container, Style item, ConstraintSpace room, double share) {
        double grown = Double.isNaN(share) || item.growth() == 0 ? Double.NaN : Sizing.snap(share * item.growth());
        if (!container.isRow()) {
            return Double.isNaN(grown) ? room : new ConstraintSpace(room.x(), room.y(), room.fit(), grown);
        }
        double stretched = container.stretches(item) ? room.y() : Double.NaN;
        return Double.isNaN(grown)
                ? new ConstraintSpace(room.x(), room.y(), Fit.CONTENT, stretched)
                : new ConstraintSpace(grown, room.y(), Fit.SHARE, stretched);
    }

    /** What the items that do not grow leave of a row, or of a flex column with a height, for each unit of growth. */
    private double shareOf(Style container, List<Node> children, ConstraintSpace room, Lines lines) {
        boolean row = container.isRow();
        if (row ? room.fit() == Fit.CONTENT : !container.isFlex() || Double.isNaN(room.y())) {
            return Double.NaN;
        }
        double gap = row ? lines.gapAcross() : lines.gapDown();
        double spare = (row ? room.x() : room.y()) + gap;
        double growth = 0;
        for (Node child : children) {
            if (child instanceof Element item
                    && Box.isDisplayed(item)
                    && !Box.of(item).style().isOutOfFlow()) {
                Style own = Box.of(item).style();
                growth += own.growth();
                spare -= gap;
                if (own.growth() == 0) {
                    Box fixed = size(item, roomForItem(container, own, room, Double.NaN));
                    spare -= row ? fixed.width + fixed.margin.across() : fixed.height + fixed.margin.down();
                }
            }
        }
        return Math.max(0, spare) / Math.max(1, growth);
    }

    /** A positioned box is sized once its parent is. The parent stands in for a positioned ancestor further up. */
    private void place(Lines.Loose loose, Element parent) {
        Element element = loose.element();
        boolean fixed = Box.of(element).style().get("position").equals("fixed");
        Element frame = fixed ? null : Geometry.positionedAncestor(element);
        Rect area = frame == null ? Rect.VIEWPORT : Geometry.visibleArea(parent);
        Box box = size(element, new ConstraintSpace(area.width(), area.height(), Fit.CONTENT));
        box.x = loose.x() + box.margin.left();
        box.y = loose.y() + box.margin.top();
        if (frame == parent) {
            double x = Geometry.pinned(box, area, true);
            double y = Geometry.pinned(box, area, false);
            Box.of(parent).cover(box, Double.isNaN(x) ? box.x : x, Double.isNaN(y) ? box.y : y);
        }
    }

    private static List<Node> childrenOf(Element element) {
        ShadowRoot shadow = element.shadowRoot();
        List<Node> assigned = element.is("slot") ? Slots.assignedTo(element) : List.of();
        return shadow != null ? shadow.childList() : assigned.isEmpty() ? element.childList() : assigned;
    }
}
