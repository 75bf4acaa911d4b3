package dev.loopscope.browser.rendering.style;

import dev.loopscope.browser.dom.Document;
import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.Node;
import dev.loopscope.browser.dom.ShadowRoot;
import dev.loopscope.browser.dom.Tree;
import dev.loopscope.browser.dom.style.CssText;
import dev.loopscope.browser.rendering.layout.Box;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps each element's style up to date, working out again only those that a change can have reached. */
public final class Styles {
    /** Hears of each element whose style is new or different. */
    public interface Listener {
        void restyled(Element element, @Nullable Style before, Style after);
    }

    private record Visit(Element element, boolean deep) {}

    /** What a style was made from. Neighbours made from the same share one. */
    private record Recipe(Style parent, List<Longhands> layers, Style style) {}

    /** The attributes that the browser's own styles look at. */
    private static final Set<String> PRESENTATIONAL = Set.of("style", "hidden", "open", "type", "width", "height");

    private final Document document;
    private final Listener listener;
    private final Sheets sheets = new Sheets();
    private final Map<String, Recipe> lastByTag = new HashMap<>();
    private Map<Element, Boolean> outdated = new LinkedHashMap<>();

    private long passStartPs;

    public Styles(Document document, Listener listener) {
        this.document = document;
        this.listener = listener;
    }

    /** When the latest pass began. */
    public long passStartPs() {
        return passStartPs;
    }

    public boolean isOutdated() {
        return !outdated.isEmpty() || sheets.isOutdated();
    }

    /** The node has come or gone with all its descendants. */
    public void moved(Node top, Node parent) {
        for (Node node = top; node != null; node = Tree.followingThroughShadows(node, top)) {
            node.setRendered(null);
            if (node instanceof Element element && Sheets.isOwner(element)) {
                sheets.outdate(element);
            } else if (node instanceof Element element && element.isConnected() && element.hasInlineStyle()) {
                Box.of(element).written().putAll(Box.inlineStyleOf(element));
            }
        }
        if (top instanceof Element element && element.isConnected()) {
            outdated.put(element, true);
        } else if (top instanceof Element && !outdated.isEmpty()) {
            outdated.remove(top);
        }
        childrenChanged(parent);
    }

    private void childrenChanged(Node parent) {
        if (parent instanceof Element element) {
            if (Sheets.isOwner(element)) {
                sheets.outdate(element);
            }
            reach(element, Sheet.CHILDREN);
        }
    }

    public void attributeChanged(Element element, String name, @Nullable String old) {
        if (Sheets.isOwner(element)) {
            sheets.outdate(element);
        }
        if (PRESENTATIONAL.contains(name)) {
            outdated.merge(element, element.is("details") && name.equals("open"), Boolean::logicalOr);
        }
        reach(element, "[" + name);
        if (name.equals("class") || name.equals("id")) {
            String both = Objects.requireNonNullElse(old, "") + " " + element.attribute(name, "");
            CssText.split(both, " \t\n").forEach(word -> reach(element, (name.equals("id") ? "#" : ".") + word));
        } else if (!name.equals("style")) {
            stateChanged(element);
        }
    }

    /** True if a rule for that element's tree selects by that attribute. */
    public boolean selectsBy(Element element, String attribute) {
        return sheets.around(element).stream().anyMatch(sheet -> sheet.reachOf("[" + attribute) != Sheet.Reach.NONE);
    }

    public void outdateSubtree(Element top) {
        outdated.put(top, true);
    }

    public void stateChanged(Element element) {
        if (element.is("link")) {
            sheets.outdate(element);
        }
        reach(element, Sheet.STATE);
    }

    public boolean hasKeyframes(Element element, String name) {
        return sheets.around(element).stream().anyMatch(sheet -> sheet.keyframes.contains(name));
    }

    public void update() {
        if (!isOutdated()) {
            return;
        }
        passStartPs = document.meter().now();
        document.meter().chargeStep(Cost.STYLE_PASS);
        for (Node root : sheets.refresh(document)) {
            Element top = root instanceof ShadowRoot shadow ? shadow.host() : document.documentElement();
            if (top != null) {
                outdated.put(top, true);
            }
        }
        Map<Element, Boolean> roots = outdated;
        outdated = new LinkedHashMap<>();
        Set<Element> done = Collections.newSetFromMap(new IdentityHashMap<>());
        roots.forEach((element, deep) -> {
            Element parent = parentOf(element);
            // Under a new element it waits for that element's turn.
            if (element.isConnected() && !done.contains(element) && (parent == null || Box.styleOf(parent) != null)) {
                restyleFrom(new Visit(element, deep), roots, done);
            }
        });
    }

    private void reach(Element element, String word) {
        for (Sheet sheet : sheets.around(element)) {
            Sheet.Reach reach = sheet.reachOf(word);
            Element top = reach == Sheet.Reach.EVERYTHING
                    ? document.documentElement()
                    : reach == Sheet.Reach.SIBLINGS ? parentOf(element) : element;
            if (reach != Sheet.Reach.NONE && top != null) {
                outdated.merge(top, reach != Sheet.Reach.SELF, Boolean::logicalOr);
            }
        }
    }

    private void restyleFrom(Visit first, Map<Element, Boolean> roots, Set<Element> done) {
        Deque<Visit> waiting = new ArrayDeque<>(List.of(first));
        while (!waiting.isEmpty()) {
            Visit visit = waiting.remove();
            Element element = visit.element();
            Boolean asRoot = roots.get(element);
            if (asRoot != null) {
                done.add(element);
            }
            boolean deep = visit.deep() || Boolean.TRUE.equals(asRoot);
            if (restyle(element, asRoot != null) || deep) {
                Stream.of(element, element.shadowRoot())
                        .filter(Objects::nonNull)
                        .forEach(parent -> {
                            for (Element child = parent.firstElementChild();
                                    child != null;
                                    child = child.nextElementSibling()) {
                                waiting.add(new Visit(child, deep));
                            }
                        });
            }
        }
    }

    /** Returns true if what its children inherit has changed. */
    private boolean restyle(Element element, boolean wasChanged) {
        Element parent = parentOf(element);
        Style before = Box.styleOf(element);
        Style after = compute(element, parent == null ? Style.ROOT : Objects.requireNonNull(Box.styleOf(parent)));
        boolean differs = before == null || !before.isSameAs(after);
        document.meter()
                .chargeStep((differs || wasChanged) && after.isDisplayed() ? Cost.STYLE_ELEMENT : Cost.DOM_VISIT);
        if (differs) {
            Box.of(element).setStyle(after);
            listener.restyled(element, before, after);
        }
        return differs && (before == null || !before.passesOnSameAs(after));
    }

    private Style compute(Element element, Style parent) {
        List<Longhands> layers = new ArrayList<>(BrowserSheet.layersFor(element));
        layers.addAll(sheets.matching(element));
        if (element.hasInlineStyle()) {
            layers.add(Longhands.of(element.inlineStyle()));
        }
        Recipe last = lastByTag.get(element.localName());
        if (last == null || last.parent() != parent || !last.layers().equals(layers)) {
            last = new Recipe(parent, layers, new Style(parent, layers));
            lastByTag.put(element.localName(), last);
        }
        return last.style();
    }

    private static @Nullable Element parentOf(Element element) {
        return element.parent() instanceof ShadowRoot shadow ? shadow.host() : element.parentElement();
    }
}
