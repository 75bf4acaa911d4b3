package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.PseudoElement;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Slots;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What rendering keeps for one connected element: its style, and the result of its last layout. */
public final class Box {
    @Nullable
    Style style;

    /** Its border box, from the corner of its parent's. */
    double x;

    double y;
    double width;
    double height;

    /** Its margins, with those of a first or last child that reach through it. */
    Sides margin = Sides.NONE;

    Sides border = Sides.NONE;
    Sides padding = Sides.NONE;

    /** How far its content reaches, from the corner of its content box. */
    double reachX;

    double reachY;
    double scrollX;
    double scrollY;

    /** How far the boxes in it reach, with what spills out of them, from the corner of its border box. */
    double overflowX;

    double overflowY;

    /** The room that it was laid out in. */
    ConstraintSpace room = ConstraintSpace.NONE;

    /** Its own style or text has changed; something inside it has. */
    boolean changed = true;

    boolean changedInside;

    private @Nullable Map<String, String> written;

    private @Nullable PseudoElement before;
    private @Nullable PseudoElement after;

    private Box() {}

    public static Box of(Element element) {
        if (element.rendered() instanceof Box box) {
            return box;
        }
        Box box = new Box();
        element.setRendered(box);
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

    public void setStyle(Style style) {
        this.style = style;
    }

    Style style() {
        return Objects.requireNonNull(style);
    }

    Sides edges() {
        return border.plus(padding);
    }

    /** Notes that a child sits there. */
    void cover(Box child, double left, double top) {
        boolean spills = !child.style().clips();
        overflowX = Math.max(overflowX, left + Math.max(child.width, spills ? child.overflowX : 0));
        overflowY = Math.max(overflowY, top + Math.max(child.height, spills ? child.overflowY : 0));
    }
}
