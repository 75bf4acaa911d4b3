package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.animation.DocumentAnimations;
import dev.loopscope.browser.page.css.cascade.Invalidation;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.cascade.Styles;
import dev.loopscope.browser.page.dom.ChangeListener;
import dev.loopscope.browser.page.dom.CharacterData;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.frames.FrameSizes;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Layout;
import dev.loopscope.browser.page.scrolling.Scrolling;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Sampler.Use;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Paint;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A page as it is rendered: hears each change, and brings style and layout up to date in a frame or when script asks. */
public final class PageView implements ChangeListener, Styles.Listener {
    /** A guess at how many an attribute restyles, which only ranks the causes of a slow frame. */
    private static final int NODES_IN_A_CONTAINER = 10;

    /** Query containers inside one another may each take a pass of style and layout. */
    private static final int DEEPEST_CONTAINERS = 16;

    private static final RealmLocal<PageView> OF_REALM = new RealmLocal<>(realm -> new PageView(Window.of(realm)));

    /** A frame has put the page on the screen as it now is. */
    public record Painted(Window window) {}

    /** The page has got its first thing to see. */
    public record Opened(Window window, PageView view) {}

    private final Window window;
    private final Document document;
    private final Styles styles;
    private final Invalidation invalidation;
    private final Layout layout;
    private final PaintLog paintLog;
    private @Nullable Site writeSite;
    private long restyled;
    private long revision;

    /** False if only animations have outdated the layout, for which no script is to blame. */
    private boolean writtenSinceLayout;

    private boolean needsPaint;
    private boolean hasPainted;

    private PageView(Window window) {
        this.window = window;
        this.document = window.document();
        this.styles = new Styles(document, this);
        this.invalidation = styles.invalidation();
        this.layout = new Layout(document, Scrolling.listenerFor(window));
        this.paintLog = new PaintLog(window);
        Element root = document.documentElement();
        if (root != null) {
            invalidation.moved(root, document);
        }
        window.recorder().emit(new Opened(window, this));
    }

    public static PageView of(Window window) {
        return window.realm().get(OF_REALM);
    }

    /** Null while the page has nothing to see. */
    public static @Nullable PageView ifAny(Window window) {
        return window.realm().peek(OF_REALM);
    }

    @Override
    public void inserted(Node node) {
        moved(node, Objects.requireNonNull(node.parent()));
        long nodes = 0;
        for (Node inner = node; inner != null; inner = inner.following(node)) {
            nodes++;
            if (inner instanceof Element element && element.hasAttribute("autofocus")) {
                Focus.of(window).offerAutofocus(element);
            }
        }
        if (!Unseen.is(node)) {
            paintLog.inserted(node);
            changed(nodes);
        }
    }

    @Override
    public void removed(Node node, Node oldParent) {
        moved(node, oldParent);
        if (document.takeLostAttention()) {
            outdateAttention(oldParent instanceof ShadowRoot shadow ? shadow.host() : oldParent);
        }
        DocumentAnimations.removed(window, node);
        Focus.afterRemoval(window);
        if (!Unseen.is(node) && !Unseen.holdsText(oldParent)) {
            paintLog.removed(node, oldParent);
            changed(1);
        }
    }

    @Override
    public void attributeChanged(Element element, String name, @Nullable String oldValue) {
        invalidation.attributeChanged(element, name, oldValue);
        layout.attributeChanged(element, name);
        paintLog.attributeChanged(element, name, oldValue);
        changed(element.firstElementChild() == null ? 1 : NODES_IN_A_CONTAINER);
    }

    boolean selectsBy(Element element, String attribute) {
        return styles.selectsBy(element, attribute);
    }

    @Override
    public void textChanged(CharacterData node, String oldText) {
        if (node instanceof Text text && text.parent() != null) {
            moved(text, text.parent());
            paintLog.inserted(text);
            changed(1);
        }
    }

    @Override
    public void stateChanged(Element element) {
        invalidation.stateChanged(element);
        layout.stateChanged(element);
        paintLog.stateChanged(element);
        changed(1);
    }

    /** Tells the styles of a change that is no change to a node, such as one to a sheet. */
    public void restyle(Consumer<Styles> tell) {
        tell.accept(styles);
        changed(1);
    }

    /** It shows the same, unless a rule says otherwise. */
    public void pseudoClassChanged(Element element) {
        invalidation.stateChanged(element);
        if (styles.isOutdated()) {
            changed(1);
        }
    }

    /** The fragment of the page's address has changed, and with it what {@code :target} matches. */
    public static void targetChanged(Window window) {
        PageView view = window.realm().peek(OF_REALM);
        if (view != null) {
            boolean wasOutdated = view.styles.isOutdated();
            view.invalidation.targetChanged(view.document);
            if (!wasOutdated && view.styles.isOutdated()) {
                view.changed(1);
            }
        }
    }

    /** Any length and any media query may now have another value. */
    public static void viewportChanged(Window window) {
        PageView view = window.realm().peek(OF_REALM);
        Element root = view == null ? null : view.document.documentElement();
        if (view != null && root != null) {
            view.changed(1);
            view.layout.outdate(root);
        }
    }

    /** Focus or the pointer has come to the element or left it, which selectors can see in its ancestors too. */
    public void attentionChanged(@Nullable Element element) {
        outdateAttention(element);
        needsPaint = true;
        window.rendering().requestLayout();
    }

    private void outdateAttention(@Nullable Node from) {
        for (Element above = from instanceof Element e ? e : null; above != null; above = Box.containerOf(above)) {
            invalidation.attentionChanged(above);
        }
    }

    /** An animation has new values for the element. The compositor paints some of those by itself. */
    public void animated(Element element, boolean isPaintedHere) {
        styles.outdateAnimated(element);
        needsPaint |= isPaintedHere;
    }

    /** It grows with each change to what the page holds. */
    public long revision() {
        return revision;
    }

    public Styles styles() {
        return styles;
    }

    /** The element's style as it is now; null if it is not on the page. */
    public @Nullable Style styleOf(Element element) {
        updateStyles();
        return Box.styleOf(element);
    }

    public Layout layout() {
        return layout;
    }

    public boolean isUpToDate() {
        return !styles.isOutdated() && !layout.isOutdated();
    }

    /** Brings style and layout up to date, as the browser does for its own needs. */
    public void update() {
        updateStyles();
        updateLayout();
    }

    /** Script is about to read geometry, or only style, through that API. */
    public void force(String api, boolean withLayout) {
        boolean isForced = styles.isOutdated() || (withLayout && writtenSinceLayout && layout.isOutdated());
        long startPs = window.agent().now();
        updateStyles();
        if (withLayout) {
            updateLayout();
            DocumentAnimations.reportApproximateGeometry(window);
        }
        if (isForced) {
            window.meter().note(Effect.CHANGES);
            window.recorder()
                    .emit(new LayoutForced(
                            window,
                            api,
                            window.meter().site(),
                            writeSite,
                            window.agent().now() - startPs));
        } else {
            window.meter().charge(Cost.GEOMETRY_READ);
        }
    }

    /**
     * True if script could tell when the page's styles are first computed, since a later change then starts a transition.
     * Chromium computes them as soon as the page is parsed. Other pages leave that to their first frame.
     */
    public static boolean showsWhenParsed(Window window) {
        PageView view = window.realm().peek(OF_REALM);
        return view != null && view.styles.isOutdated() && DocumentAnimations.mayAnimate(view.document);
    }

    public static void parsed(Window window) {
        if (showsWhenParsed(window)) {
            of(window).updateStyles();
        }
    }

    private void updateStyles() {
        FrameSizes.fit(window);
        writtenSinceLayout |= styles.isOutdated();
        DocumentAnimations.sample(window);
        window.meter().sampler().during(Use.LAYOUT, styles::update);
        if (styles.dependsOnLayout() && layout.isOutdated()) {
            updateLayout();
        }
        DocumentAnimations.afterStylePass(window);
    }

    private void updateLayout() {
        window.meter().sampler().during(Use.LAYOUT, this::layOut);
    }

    private void layOut() {
        layout.update();
        for (int depth = 0; depth < DEEPEST_CONTAINERS && styles.followContainers(); depth++) {
            styles.update();
            layout.update();
            DocumentAnimations.afterStylePass(window);
        }
        writtenSinceLayout = false;
    }

    private void moved(Node node, Node parent) {
        invalidation.moved(node, parent);
        Element container =
                parent instanceof ShadowRoot shadow ? shadow.host() : parent instanceof Element e ? e : null;
        if (container != null && container.shadowRoot() != null && parent == container) {
            container
                    .shadowRoot()
                    .findAll(Element.class, inner -> inner.is("slot"))
                    .forEach(layout::outdate);
        }
        if (container != null && node instanceof Text) {
            layout.outdate(container);
        } else {
            layout.outdateInside(container);
        }
    }

    private void changed(long nodes) {
        revision++;
        writeSite = window.meter().site();
        writtenSinceLayout = true;
        needsPaint = true;
        window.rendering().changed(nodes);
    }

    @Override
    public Style animate(Element element, Style parent, Style cascaded) {
        return DocumentAnimations.restyle(element, parent, cascaded);
    }

    @Override
    public void restyled(Element element, @Nullable Style before, Style after) {
        restyled += after.isDisplayed() && !Box.of(element).owesStyle() ? 1 : 0;
        layout.restyled(element, before, after);
    }

    static void recalculate(Window window) {
        PageView view = window.realm().peek(OF_REALM);
        if (view != null) {
            view.update();
        }
    }

    static void paint(Window window) {
        PageView view = window.realm().peek(OF_REALM);
        if (view != null) {
            window.meter().sampler().during(Use.LAYOUT, view::paint);
        }
    }

    private void paint() {
        if (!needsPaint) {
            return;
        }
        needsPaint = false;
        layout.chargePaint(restyled);
        restyled = 0;
        window.recorder().emit(new Painted(window));
        List<Paint> painted = paintLog.take();
        if (!painted.isEmpty()) {
            Objects.requireNonNull(window.agent().currentJob()).setPainted(painted);
            if (!hasPainted) {
                hasPainted = true;
                PageTimings.firstPaint(window);
            }
        }
    }
}
