package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The boxes of a page whose {@code content-visibility} lets them skip their contents. */
public final class SkippedContents {
    /** How near counts as near, in viewports. */
    private static final double MARGIN = 1.5;

    private final Layout layout;
    private final Set<Box> boxes = new LinkedHashSet<>();
    private final List<Element> changed = new ArrayList<>(0);

    SkippedContents(Layout layout) {
        this.layout = layout;
    }

    public boolean isEmpty() {
        return boxes.isEmpty();
    }

    /** True if the node is among skipped contents. Those that {@code auto} skips count only with {@code byAuto}. */
    public boolean hides(Node node, boolean byAuto) {
        for (Element above = isEmpty() ? null : Box.containerOf(node); above != null; above = Box.containerOf(above)) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            Box box = Box.of(above);
            if (box.skips() && (byAuto || !Skipping.isAuto(box.css()))) {
                return true;
            }
        }
        return false;
    }

    /** Has the next pass lay out the skipped contents that the node is among. Returns false if it has no need to. */
    public boolean uncover(Node node) {
        boolean any = false;
        for (Element above = isEmpty() ? null : Box.containerOf(node); above != null; above = Box.containerOf(above)) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            Box box = Box.of(above);
            if (box.skipping != null && !box.showsContents()) {
                box.skipping.measured = true;
                layout.outdateInside(above);
                any = true;
            }
        }
        return any;
    }

    /**
     * Decides, in a frame, which boxes with {@code auto} show their contents.
     *
     * @param firstTime only for those that no frame has decided on
     * @return those that have started or stopped skipping, or were never decided on
     */
    public List<Element> decide(boolean firstTime) {
        boxes.removeIf(box -> !isCurrent(box));
        for (Box box : List.copyOf(boxes)) {
            Element element = Objects.requireNonNull(box.element());
            Skipping state = Objects.requireNonNull(box.skipping);
            if (!Geometry.isLaidOut(element) || hides(element, true)) {
                continue;
            }
            if (!box.skips() && !box.changedInside) {
                state.lastSize = box.fragment().contentBox();
            }
            if (Skipping.isAuto(box.css()) && (state.undecided || !firstTime)) {
                setRelevant(element, state, isRelevant(element));
            }
        }
        List<Element> all = List.copyOf(changed);
        changed.clear();
        return all;
    }

    /** The element is about to be scrolled to, so it and those around it show their contents now. Returns whether any did not. */
    public boolean show(Element element) {
        int before = changed.size();
        for (Element above = isEmpty() ? null : element; above != null; above = Box.containerOf(above)) {
            Box box = Box.of(above);
            if (box.skipping != null && Skipping.isAuto(box.css())) {
                setRelevant(above, box.skipping, true);
            }
        }
        return changed.size() > before;
    }

    private void setRelevant(Element element, Skipping state, boolean relevant) {
        if (state.undecided || relevant != state.relevant) {
            changed.add(element);
        }
        if (relevant != state.relevant) {
            layout.outdateInside(element);
        }
        state.relevant = relevant;
        state.undecided = false;
    }

    /** Its style has been read again. */
    void restyled(Box box) {
        if (Skipping.isAsked(box.css())) {
            if (box.skipping == null) {
                box.skipping = new Skipping();
                box.skipping.lastSize =
                        box.placed == null ? null : box.fragment().contentBox();
            }
            box.skipping.measured = false;
            boxes.add(box);
        }
    }

    private static boolean isCurrent(Box box) {
        return Objects.requireNonNull(box.element()).rendered() == box && Skipping.isAsked(box.css());
    }

    private static boolean isRelevant(Element element) {
        Rect shown = Geometry.unclipped(element, null, SkippedContents::widened);
        return (shown != null && shown.intersection(widened(Geometry.viewport(element.document()))) != null)
                || element.contains(element.document().focusedElement());
    }

    private static Rect widened(Rect port) {
        double across = -MARGIN * port.width();
        double down = -MARGIN * port.height();
        return port.inset(new Sides(down, across, down, across));
    }
}
