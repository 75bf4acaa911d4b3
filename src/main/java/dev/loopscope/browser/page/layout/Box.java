package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.PseudoElement;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.LayoutCache;
import dev.loopscope.browser.page.layout.sizing.NaturalSize;
import dev.loopscope.browser.page.layout.sizing.Placed;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Containment;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What rendering keeps for one connected element: its style, its place in the box tree, and the result of its last layout.
 * An anonymous box has no element.
 */
public final class Box implements LayoutNode {
    private final @Nullable Element element;
    private final LayoutCache cache = new LayoutCache();
    private final boolean replaced;
    private final boolean widget;
    private final boolean root;
    private @Nullable Style style;
    private @Nullable Map<String, String> written;
    private @Nullable PseudoElement before;
    private @Nullable PseudoElement after;
    private @Nullable String ignoredPseudo;

    /** A rule gives its {@code ::marker} an animation or a transition. */
    public boolean animatesMarker;

    @Nullable
    BoxStyle css;

    @Nullable
    Box parent;

    List<LayoutNode> children = List.of();

    /** Its children are all text and inline-level boxes. */
    boolean holdsLines;

    /** It is inline and holds blocks, and Chromium would give it lines for its edges, or move it. */
    boolean aroundBlocksWithEdges;

    /** It is inline and holds blocks, and Chromium would put its first or last line on one with what is beside it. */
    boolean sharesLineAroundBlocks;

    /** Its own style or text has changed. */
    boolean changed = true;

    /** Something inside it has changed. */
    boolean changedInside;

    /** Its style was worked out while it was skipped. Chromium does that only on showing it, so it is paid for then. */
    boolean owesStyle;

    long laidOutInPass;
    long placedInPass;

    /** Its containing block, which is what its place is counted from. */
    @Nullable
    Box container;

    /** Null unless it has been laid out. */
    @Nullable
    Placed placed;

    /** Null until it is asked for. */
    @Nullable
    Rect overflow;

    /** Where {@link NodesAtPoint} can find anything of it. Null until it is asked for. */
    @Nullable
    Rect hitBounds;

    double scrollX;
    double scrollY;

    /** Null unless its {@code content-visibility} has ever let it skip its contents. */
    @Nullable
    Skipping skipping;

    private Box(@Nullable Element element) {
        this.element = element;
        this.replaced = element != null && NaturalSize.isReplaced(element);
        this.widget = element != null && (element.is("button") || element.is("fieldset"));
        this.root = element != null && Geometry.isRoot(element);
    }

    public static Box of(Element element) {
        if (element.rendered() instanceof Box box) {
            return box;
        }
        Box box = new Box(element);
        element.setRendered(box);
        return box;
    }

    static Box anonymous(BoxStyle css) {
        Box box = new Box(null);
        box.css = css;
        box.style = css.style;
        return box;
    }

    /** Null until styles have been worked out for it, and outside the page. */
    public static @Nullable Style styleOf(Element element) {
        return element.rendered() instanceof Box box ? box.style : null;
    }

    public static boolean isDisplayed(Element element) {
        Style style = styleOf(element);
        return style != null && style.isDisplayed();
    }

    /** The element that it is laid out in. */
    public static @Nullable Element containerOf(Node node) {
        Element slot = node instanceof PseudoElement ? null : Slots.slotOf(node);
        return slot != null ? slot : node.parent() instanceof ShadowRoot shadow ? shadow.host() : node.parentElement();
    }

    /** Its inline style, under the names that the trace gives: "style.color". */
    public static Map<String, String> inlineStyleOf(Element element) {
        Map<String, String> values = new LinkedHashMap<>();
        element.inlineStyle()
                .names()
                .forEach(name ->
                        values.put("style." + name, element.inlineStyle().get(name)));
        return values;
    }

    /** The last known values of what changes without telling its old value: inline styles and a control's state. */
    public Map<String, String> written() {
        if (written == null) {
            written = new LinkedHashMap<>(4);
        }
        return written;
    }

    /** Its {@code ::before} and {@code ::after}, where it has them. */
    public List<PseudoElement> generated() {
        return before == null && after == null
                ? List.of()
                : Stream.of(before, after).filter(Objects::nonNull).toList();
    }

    /** Its pseudo-element of the kind "before" or "after"; null unless that has a box. */
    public @Nullable PseudoElement generated(String kind) {
        return kind.equals("before") ? before : after;
    }

    public void setGenerated(String kind, @Nullable PseudoElement pseudo) {
        if (kind.equals("before")) {
            before = pseudo;
        } else {
            after = pseudo;
        }
    }

    /** Those children, between its {@code ::before} and {@code ::after}. */
    public List<Node> withGenerated(List<Node> children) {
        return before == null && after == null
                ? children
                : Stream.of(Stream.<Node>ofNullable(before), children.stream(), Stream.<Node>ofNullable(after))
                        .flatMap(nodes -> nodes)
                        .toList();
    }

    /** Call it as its style is worked out. Returns true if it is among skipped contents, and so is to be charged later. */
    public boolean deferStyleCost() {
        Element outer = element == null ? null : containerOf(element);
        owesStyle = outer != null && outer.rendered() instanceof Box box && (box.owesStyle || box.willSkip());
        return owesStyle;
    }

    public boolean owesStyle() {
        return owesStyle;
    }

    private boolean willSkip() {
        String visibility = style == null ? "" : style.get("content-visibility");
        return visibility.equals("hidden") || (visibility.equals("auto") && (skipping == null || !skipping.relevant));
    }

    /** Notes a pseudo-element of it that takes room in Chromium and not here. Returns whether that is a change. */
    public boolean setIgnoredPseudo(@Nullable String pseudo) {
        boolean differs = !Objects.equals(pseudo, ignoredPseudo);
        ignoredPseudo = pseudo;
        return differs;
    }

    /** CSS of its own that layout ignores; null if there is none. */
    public @Nullable String ignored() {
        if (is("q")) {
            return "the quotation marks of <q>";
        }
        if (is("object")) {
            return "an <object>";
        }
        if (aroundBlocksWithEdges) {
            return "an inline element that holds blocks and has edges or an offset";
        }
        if (sharesLineAroundBlocks && css().isAnonymous()) {
            return "an inline element that holds blocks and shares a line with its neighbour";
        }
        return ignoredPseudo != null ? ignoredPseudo : css().ignored;
    }

    public void setStyle(Style style) {
        this.style = style;
    }

    /** Its latest style. What does not move boxes, such as a transform, may be newer here than in {@link #css}. */
    public Style style() {
        return Objects.requireNonNull(style);
    }

    public BoxStyle css() {
        return Objects.requireNonNull(css);
    }

    public @Nullable Element element() {
        return element;
    }

    public @Nullable Box parent() {
        return parent;
    }

    public @Nullable Box container() {
        return container;
    }

    public LayoutCache cache() {
        return cache;
    }

    public Placed placed() {
        return Objects.requireNonNull(placed);
    }

    public Fragment fragment() {
        return placed().fragment();
    }

    public List<LayoutNode> children() {
        return children;
    }

    /** For a box that holds no text. */
    @SuppressWarnings("unchecked")
    public List<Box> childBoxes() {
        return (List<Box>) (List<?>) children;
    }

    /** Its flex or grid items, by their {@code order}. */
    public List<Box> itemsInOrder() {
        List<Box> items = new ArrayList<>(childBoxes());
        Box legend = legend();
        items.removeIf(child -> child == legend || child.css().isOutOfFlow());
        items.sort(Comparator.comparingDouble(child -> child.css().item().order));
        return items;
    }

    /** The legend that sits on a fieldset's top border, and so is not among its content. */
    public @Nullable Box legend() {
        return !is("fieldset") || holdsLines
                ? null
                : childBoxes().stream()
                        .filter(child -> child.is("legend")
                                && !child.css().floats
                                && !child.css().isOutOfFlow())
                        .findFirst()
                        .orElse(null);
    }

    /** True if it or something in it has changed since the last layout. */
    public boolean isOutdated() {
        return changed || changedInside;
    }

    /** Its border box with what spills out of it, from its own corner. */
    public Rect reach() {
        return Overflow.reachOf(this);
    }

    public boolean holdsLines() {
        return holdsLines;
    }

    public boolean is(String tag) {
        return element != null && element.is(tag);
    }

    public boolean isRoot() {
        return root;
    }

    /** The box around the root, which is the initial containing block. */
    public boolean isViewport() {
        return element == null && parent == null;
    }

    /** True if it is broken over lines, and has no size of its own. */
    public boolean isInline() {
        return css().display == Display.INLINE && !replaced && !widget && (parent == null || parent.holdsLines);
    }

    /** An image, a frame or a control, whose children are not laid out. */
    public boolean isReplaced() {
        return replaced;
    }

    /** A button or a fieldset, which keeps floats and margins inside whatever its display. */
    public boolean isWidget() {
        return widget;
    }

    public boolean isImageLike() {
        return replaced && element != null && NaturalSize.isImageLike(element);
    }

    /** The overflow of the root, or else of the body, is the viewport's. */
    public boolean isScrollContainer() {
        return css().scrolls && !givesOverflowToViewport() && !isInline() && !isImageLike();
    }

    /** True if what overflows it on that axis is cut off. */
    public boolean clips(boolean across) {
        return css().clips(across) && !givesOverflowToViewport() && !isInline();
    }

    public boolean isPositioned() {
        return element != null && !style().get("position").equals("static");
    }

    /** True if it is the containing block even of fixed boxes. */
    public boolean holdsFixed() {
        if (element == null) {
            return isViewport();
        }
        Containment contained = css().containment;
        return !isInline() && (contained.layout() || contained.paint() || Containment.holdsFixedByEffect(style()));
    }

    public boolean isInTopLayer() {
        return element != null && (element.isIn(ElementState.MODAL) || element.hasAttribute("popover"));
    }

    /** True if it is as tall as a line even when it is empty, for the sake of a marker or a caret. */
    public boolean keepsALine() {
        if (element == null || containsSize(false)) {
            return false;
        }
        return css().get("display").equals("list-item")
                ? !style().get("list-style-type").equals("none")
                : !element.attribute("contenteditable", "false").equals("false");
    }

    /** True if {@code content-visibility} has it skip its contents now. */
    public boolean skips() {
        return skipping != null && skipping.skips(css());
    }

    /** True if its content does not count towards its size on that axis. */
    public boolean containsSize(boolean across) {
        return (across ? css().containment.width() : css().containment.height()) || skips();
    }

    /** The size that stands in for its content's then. */
    public double containedSize(boolean across) {
        String name = across ? "contain-intrinsic-width" : "contain-intrinsic-height";
        double stated =
                Length.of(css().get(name).replace("auto", "").strip(), style()).orZero(0);
        return skipping != null && skips() ? skipping.lastSizeOr(stated, css().get(name), css(), across) : stated;
    }

    /** Skipped contents are laid out after all once script measures them. */
    boolean showsContents() {
        return skipping == null || skipping.measured || !skips();
    }

    private boolean givesOverflowToViewport() {
        return isRoot() || (is("body") && parent != null && parent.isRoot() && !parent.css().scrolls);
    }
}
