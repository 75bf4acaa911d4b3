package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.table.TableLayout;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Keeps the box tree in step with the page. It lists the children of each box that changed or holds one that did, and
 * adds the anonymous boxes that CSS asks for, so that each box has only the kind of children that its layout takes.
 */
final class BoxTree {
    /** As deep as Chromium's parser nests elements. Anything deeper takes no room. */
    private static final int DEEPEST = 512;

    private static final int MOST_SHARED = 4_096;

    private final Map<Style, BoxStyle> shared = new HashMap<>();
    private final LayoutCosts costs;
    private final SkippedContents skipped;

    BoxTree(LayoutCosts costs, SkippedContents skipped) {
        this.skipped = skipped;
        this.costs = costs;
    }

    /** The nodes that are shown in an element. */
    private static List<Node> childrenOf(Element element) {
        ShadowRoot shadow = element.shadowRoot();
        List<Node> assigned = element.is("slot") ? Slots.assignedTo(element) : List.of();
        return shadow != null ? shadow.childList() : assigned.isEmpty() ? element.childList() : assigned;
    }

    void forgetStyles() {
        shared.clear();
    }

    void refresh(Box box, int depth) {
        if (!box.isOutdated()) {
            return;
        }
        boolean textIsNew = box.changed;
        // Whether an inline box holds blocks is decided afresh, from its own style.
        if (box.changed || box.css().isAnonymous()) {
            Display before = box.css == null ? null : box.css.display;
            box.css = read(box.style());
            if (box.changed && before != null && before != box.css().display) {
                forgetTables(box);
            }
            skipped.restyled(box);
        }
        box.changed = false;
        box.changedInside = false;
        box.cache().clear();
        costs.changed(box);
        List<LayoutNode> nodes = new ArrayList<>(2);
        if (depth < DEEPEST && !box.isReplaced() && box.showsContents()) {
            collect(box, nodes, textIsNew, depth);
        }
        if (box.css().display == Display.CONTENTS) {
            box.children = nodes;
            box.placed = null;
            return;
        }
        boolean aroundBlocks = box.css().display == Display.INLINE && !box.isWidget() && holdsBlock(nodes);
        box.aroundBlocksWithEdges = aroundBlocks && (box.css().hasEdgesAcross() || isShifted(box.css()));
        if (aroundBlocks) {
            box.css = box.css().anonymous(Display.FLOW);
        }
        adopt(box, nodes);
    }

    /** A table's content widths depend on the display of its ancestors. Returns whether the box is or holds one. */
    private static boolean forgetTables(Box box) {
        boolean any = box.css().display == Display.TABLE;
        for (LayoutNode node : box.children) {
            any |= node instanceof Box child && !TableLayout.sizesByContent(child.css().display) && forgetTables(child);
        }
        if (any) {
            box.cache().clear();
        }
        return any;
    }

    private BoxStyle read(Style style) {
        if (shared.size() == MOST_SHARED) {
            shared.clear();
        }
        return shared.computeIfAbsent(style, BoxStyle::new);
    }

    private void collect(Box box, List<LayoutNode> nodes, boolean textIsNew, int depth) {
        Element element = box.element();
        if (element == null) {
            return;
        }
        if (element.shadowRoot() != null || element.is("slot")) {
            dropUnslotted(element);
        }
        boolean folded = element.is("details") && !element.hasAttribute("open");
        if (element.is("details") && element.childList().stream().noneMatch(BoxTree::isSummary)) {
            // The browser supplies one.
            addRun(box, List.of(new TextBox(null, "Details", box.css().text())), Display.FLOW, nodes);
        }
        for (Node child : box.withGenerated(childrenOf(element))) {
            if (child instanceof Text text && !text.data().isEmpty() && !folded) {
                costs.text(text, textIsNew);
                TextBox shown = new TextBox(text, text.data(), box.css().text());
                text.setRendered(shown);
                nodes.add(shown);
            } else if (child instanceof Element inner && Box.isDisplayed(inner)) {
                add(Box.of(inner), nodes, depth);
            }
        }
    }

    private static boolean isShifted(BoxStyle css) {
        return css.relativeShift(true, 100, false) != 0 || css.relativeShift(false, 100, false) != 0;
    }

    private static boolean isSummary(Node node) {
        return node instanceof Element element && element.is("summary");
    }

    /** A host's children that no slot takes have no boxes, nor do a slot's own while it takes any. */
    private static void dropUnslotted(Element element) {
        boolean isHost = element.shadowRoot() != null;
        if (isHost
                || (element.firstChild() != null && !Slots.assignedTo(element).isEmpty())) {
            for (Node child : element.childList()) {
                if (child.rendered() instanceof LayoutNode node && (!isHost || Slots.slotOf(child) == null)) {
                    drop(node);
                }
            }
        }
    }

    private static void drop(LayoutNode node) {
        if (node instanceof Box box) {
            List<LayoutNode> children = box.children;
            box.children = List.of();
            box.placed = null;
            box.changed = true;
            children.forEach(BoxTree::drop);
        } else {
            ((TextBox) node).block = null;
        }
    }

    private void add(Box child, List<LayoutNode> nodes, int depth) {
        refresh(child, depth + 1);
        if (child.css().display == Display.CONTENTS) {
            nodes.addAll(child.children);
        } else {
            nodes.add(child);
        }
    }

    private void adopt(Box box, List<LayoutNode> nodes) {
        box.holdsLines = false;
        box.children = switch (box.css().display) {
            case FLEX, GRID -> wrap(box, nodes, node -> node instanceof TextBox || isBreak(node), Display.FLOW);
            case TABLE -> wrap(box, nodes, node -> !isTablePart(node) || is(node, Display.CELL), Display.ROW);
            case ROW_GROUP -> wrap(box, nodes, node -> !is(node, Display.ROW), Display.ROW);
            case ROW -> wrap(box, nodes, node -> !is(node, Display.CELL), Display.CELL);
            case COLUMN ->
                nodes.stream().filter(node -> is(node, Display.COLUMN)).toList();
            default -> inFlow(box, wrap(box, nodes, BoxTree::isTablePart, Display.TABLE));
        };
        for (LayoutNode node : box.children) {
            if (node instanceof Box child) {
                child.parent = box;
            }
        }
        if (box.css().display == Display.TABLE) {
            TableLayout.prepare(box, costs);
        }
    }

    private List<LayoutNode> inFlow(Box box, List<LayoutNode> nodes) {
        boolean makesLines = !holdsBlock(nodes) && (box.css().display == Display.INLINE || !isOnlyOutOfFlow(nodes));
        if (makesLines) {
            box.holdsLines = !nodes.isEmpty();
            return nodes;
        }
        SharedLines.markIn(nodes);
        return wrap(box, nodes, node -> !isBlock(node), Display.FLOW);
    }

    /** Puts each run of stray nodes in an anonymous box. White space alone gets none. */
    private List<LayoutNode> wrap(Box box, List<LayoutNode> nodes, Predicate<LayoutNode> stray, Display kind) {
        int first = 0;
        while (first < nodes.size() && !stray.test(nodes.get(first))) {
            first++;
        }
        if (first == nodes.size()) {
            return nodes;
        }
        List<LayoutNode> wrapped = new ArrayList<>(nodes.size());
        for (int start = 0, end = 0; start < nodes.size(); start = end) {
            if (!stray.test(nodes.get(end++))) {
                wrapped.add(nodes.get(start));
                continue;
            }
            while (end < nodes.size() && (stray.test(nodes.get(end)) || isBlank(nodes.get(end)))) {
                end++;
            }
            addRun(box, nodes.subList(start, end), kind, wrapped);
        }
        return wrapped;
    }

    private void addRun(Box box, List<LayoutNode> run, Display kind, List<LayoutNode> wrapped) {
        boolean keepsSpaces =
                kind == Display.FLOW && box.css().display != Display.FLEX && box.css().display != Display.GRID;
        for (LayoutNode node : run) {
            boolean shows = node instanceof Box child
                    ? !child.css().isOutOfFlow() && !(kind == Display.FLOW && child.css().floats)
                    : keepsSpaces ? !((TextBox) node).collapsesAway() : !isBlank(node);
            if (shows) {
                Box anonymous = Box.anonymous(box.css().anonymous(kind));
                adopt(anonymous, List.copyOf(run));
                wrapped.add(anonymous);
                return;
            }
        }
        for (LayoutNode node : run) {
            if (node instanceof Box) {
                wrapped.add(node);
            }
        }
    }

    /** True for floats and positioned boxes with at most white space between them, which need no line. */
    private static boolean isOnlyOutOfFlow(List<LayoutNode> nodes) {
        boolean anyBox = false;
        for (LayoutNode node : nodes) {
            if (node instanceof Box box
                    ? !box.css().isOutOfFlow() && !box.css().floats
                    : !((TextBox) node).collapsesAway()) {
                return false;
            }
            anyBox |= node instanceof Box;
        }
        return anyBox;
    }

    private static boolean holdsBlock(List<LayoutNode> nodes) {
        for (LayoutNode node : nodes) {
            if (isBlock(node)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isBlock(LayoutNode node) {
        return node instanceof Box box
                && !box.css().inlineLevel
                && !box.css().floats
                && !box.css().isOutOfFlow();
    }

    private static boolean isBlank(LayoutNode node) {
        return node instanceof TextBox text && TextBox.isBlank(text.shown());
    }

    private static boolean isBreak(LayoutNode node) {
        return node instanceof Box box && box.is("br");
    }

    private static boolean isTablePart(LayoutNode node) {
        return node instanceof Box box && box.css().display.isTablePart();
    }

    private static boolean is(LayoutNode node, Display display) {
        return node instanceof Box box && box.css().display == display;
    }
}
