package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.layout.sizing.Formatter;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.NaturalSize;
import dev.loopscope.browser.page.layout.sizing.Placed;
import dev.loopscope.browser.page.layout.sizing.Space;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Containment;
import dev.loopscope.browser.page.layout.values.Display;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Brings a page's boxes up to date. A pass has three steps, and each goes only through what changed and its ancestors: the
 * {@link BoxTree} is refreshed, the {@link Formatter} makes a tree of fragments, and each box is told which fragment is its
 * own. {@code docs/layout.md} has the rules.
 */
public final class Layout {
    /** Keeps scroll positions right across a pass. */
    public interface Listener {
        void beforeLayout();

        /** The list has the boxes that snap and were laid out. */
        void afterLayout(List<Element> snapping);
    }

    private final Document document;
    private final Listener listener;
    private final LayoutCosts costs;
    private final BoxTree tree;
    private final Formatter formatter;
    private final SkippedContents skipped = new SkippedContents(this);
    private final List<Element> snapping = new ArrayList<>(0);
    private @Nullable Box viewport;
    private Rect viewportSize = Rect.EMPTY;
    private boolean outdated;

    public Layout(Document document, Listener listener) {
        this.document = document;
        this.listener = listener;
        this.costs = new LayoutCosts(document.meter());
        this.tree = new BoxTree(costs, skipped);
        this.formatter = new Formatter(costs);
    }

    public boolean isOutdated() {
        return outdated || (viewport != null && !viewportSize.equals(Geometry.viewport(document)));
    }

    /** Charges for painting what has been laid out since the last call, and that many restyled elements. */
    public void chargePaint(long restyled) {
        costs.paint(restyled);
    }

    public SkippedContents skipped() {
        return skipped;
    }

    /** CSS that layout ignores, somewhere on the page. */
    public boolean ignoresAnything() {
        return viewport != null && viewport.fragment().ignored() != null;
    }

    public void restyled(Element element, @Nullable Style before, Style after) {
        Box box = Box.of(element);
        if (before == null || !before.isLaidOutLike(after) || collapses(before) != collapses(after)) {
            outdate(element);
        } else if (box.placed != null) {
            if (box.fragment().holdsPositioned()
                    && Containment.holdsFixedByEffect(before) != Containment.holdsFixedByEffect(after)) {
                outdate(element);
            }
            if (BoxStyle.isTransformed(before) || BoxStyle.isTransformed(after)) {
                Overflow.outdate(box.container);
            }
        }
    }

    /** It may have a size of its own that depends on its attributes, or on those of its options. */
    public void attributeChanged(Element element, String name) {
        if (name.equals("slot") && element.parent() instanceof Element host) {
            outdateSlots(host.shadowRoot());
        } else if (name.equals("name") && element.is("slot") && element.root() instanceof ShadowRoot shadow) {
            outdateSlots(shadow);
        } else if (NaturalSize.dependsOn(element, name)) {
            outdate(element);
        }
    }

    /** Its value has changed, or it has loaded. */
    public void stateChanged(Element element) {
        if (Geometry.isLaidOut(element) && (element.is("img") || ControlText.fitsText(Box.of(element)))) {
            outdate(element);
        }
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
            // A select's options are never laid out, so their marks are never cleared.
            if (box.changedInside && !above.is("option") && !above.is("optgroup")) {
                return;
            }
            box.changedInside = true;
        }
    }

    /** Styles must be up to date. */
    public void update() {
        Element root = document.documentElement();
        if (isOutdated() && root != null && Box.isDisplayed(root)) {
            listener.beforeLayout();
            costs.beginPass();
            layOut(Box.of(root));
            outdated = false;
            listener.afterLayout(List.copyOf(snapping));
            snapping.clear();
        }
        outdated = false;
    }

    private static boolean collapses(Style style) {
        return style.get("visibility").equals("collapse");
    }

    private void outdateSlots(@Nullable ShadowRoot shadow) {
        if (shadow != null) {
            shadow.findAll(Element.class, inner -> inner.is("slot")).forEach(this::outdate);
        }
    }

    private void layOut(Box root) {
        Rect size = Geometry.viewport(document);
        if (!size.equals(viewportSize)) {
            tree.forgetStyles();
            viewportSize = size;
        }
        tree.refresh(root, 0);
        BoxStyle css = root.css().anonymous(Display.FLOW_ROOT);
        Box outer = viewport == null || root.parent != viewport ? Box.anonymous(css) : viewport;
        viewport = outer;
        root.parent = outer;
        outer.css = css;
        outer.children = root.css().display == Display.CONTENTS ? List.of() : List.of(root);
        outer.cache().clear();
        Fragment fragment = formatter.layOut(outer, Space.fixed(size.width(), size.height(), size.height()));
        commit(new Placed(fragment, 0, 0, Sides.NONE, null, null), null);
    }

    private void commit(Placed placed, @Nullable Box container) {
        Fragment fragment = placed.fragment();
        Box box = fragment.box();
        boolean same = box.placed != null && box.fragment() == fragment;
        box.placed = placed;
        box.container = container;
        if (same) {
            return;
        }
        box.overflow = null;
        box.hitBounds = null;
        for (Placed child : fragment.children()) {
            commit(child, box);
        }
        for (TextBox.Piece piece : fragment.texts()) {
            piece.text().block = box;
        }
        Element element = box.element();
        if (element != null && (box.css().scrolls || box.isRoot()) && box.css().has("scroll-snap-type")) {
            snapping.add(element);
        }
    }
}
