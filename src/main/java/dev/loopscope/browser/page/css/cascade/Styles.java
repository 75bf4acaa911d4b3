package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.cascade.Dependents.Subjects;
import dev.loopscope.browser.page.css.selectors.Keys;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps each element's style up to date, working out again only those that a change can have reached. */
public final class Styles {
    /** Hears of each element whose style is new or different. */
    public interface Listener {
        /** The style that an element shows, given the cascade's. It is asked whenever that is worked out. */
        Style animate(Element element, Style parent, Style cascaded);

        void restyled(Element element, @Nullable Style before, Style after);
    }

    /** The descendants that ancestors have outdated: all, or those among some subjects. */
    private record Sought(boolean all, Set<Subjects> subjects) {
        static final Sought NONE = new Sought(false, Set.of());
        static final Sought ALL = new Sought(true, Set.of());

        Sought and(Outdated mark) {
            if (all || mark.allDescendants) {
                return ALL;
            }
            if (subjects.containsAll(mark.descendants)) {
                return this;
            }
            Set<Subjects> both = new LinkedHashSet<>(subjects);
            both.addAll(mark.descendants);
            return new Sought(false, both);
        }

        boolean isEmpty() {
            return !all && subjects.isEmpty();
        }
    }

    /** One that is not stale is only on the way to others. */
    private record Visit(Element element, boolean stale, Sought sought) {}

    /** What a style is made from. Elements with the same share one. */
    private record Recipe(Style parent, List<Longhands> layers) {}

    private static final int MOST_SHARED = 4_096;

    private final Document document;
    private final Listener listener;
    private final Sheets sheets = new Sheets();
    private final Invalidation invalidation = new Invalidation(sheets);
    private final Variables variables = new Variables();
    private final Map<Recipe, Style> shared = new HashMap<>();

    /** Whether any style has said {@code inherit} for a property that is not passed on by itself. */
    private boolean anyCopiesParent;

    private long passStartPs;

    public Styles(Document document, Listener listener) {
        this.document = document;
        this.listener = listener;
    }

    /** What must be told of each change to the page. */
    public Invalidation invalidation() {
        return invalidation;
    }

    /** When the latest pass began. */
    public long passStartPs() {
        return passStartPs;
    }

    public boolean isOutdated() {
        return !invalidation.isEmpty() || sheets.isOutdated();
    }

    /** True if a rule for that element's tree selects by that attribute. */
    public boolean selectsBy(Element element, String attribute) {
        return invalidation.isLookedAt(element, Keys.ofAttribute(attribute));
    }

    /** The rules of the {@code @keyframes} that the element knows by that name; null if there is none. */
    public @Nullable List<KeyframeBlock> keyframes(Element element, String name) {
        return sheets.of(element.root()).stream()
                .map(sheet -> sheet.keyframes.get(name))
                .filter(Objects::nonNull)
                .reduce((first, last) -> last)
                .orElse(null);
    }

    /** The element's animated values have changed. */
    public void outdateAnimated(Element element) {
        invalidation.outdate(element);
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
                invalidation.outdateSubtree(top);
            }
        }
        Map<Element, Outdated> marks = invalidation.take();
        Set<Element> done = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Element element : marks.keySet()) {
            Element parent = parentOf(element);
            // Under a new element it waits for that element's turn.
            if (element.isConnected() && !done.contains(element) && (parent == null || Box.styleOf(parent) != null)) {
                restyleFrom(element, marks, done);
            }
        }
    }

    private void restyleFrom(Element top, Map<Element, Outdated> marks, Set<Element> done) {
        Deque<Visit> waiting = new ArrayDeque<>(List.of(new Visit(top, true, Sought.NONE)));
        while (!waiting.isEmpty()) {
            Visit visit = waiting.remove();
            Element element = visit.element();
            Outdated mark = marks.get(element);
            Style before = Box.styleOf(element);
            if (mark != null) {
                done.add(element);
            }
            if (visit.stale() || mark != null || before == null) {
                restyle(element, mark != null && mark.changed);
            } else {
                document.meter().chargeStep(Cost.DOM_VISIT);
            }
            Style after = Objects.requireNonNull(Box.styleOf(element));
            boolean passesOnMore = before == null || !before.passesOnSameAs(after);
            boolean mayBeCopied = anyCopiesParent && before != after;
            Sought sought = mark == null ? visit.sought() : visit.sought().and(mark);
            Set<Subjects> children = mark == null ? Set.of() : mark.children;
            if (!passesOnMore && !mayBeCopied && sought.isEmpty() && children.isEmpty()) {
                continue;
            }
            for (Node parent = element; parent != null; parent = parent == element ? element.shadowRoot() : null) {
                for (Element child = parent.firstElementChild(); child != null; child = child.nextElementSibling()) {
                    boolean stale = passesOnMore
                            || sought.all()
                            || (mayBeCopied && copiesParent(child))
                            || isAmong(child, children, sought.subjects());
                    waiting.add(new Visit(child, stale, sought));
                }
            }
        }
    }

    private void restyle(Element element, boolean wasChanged) {
        Style before = Box.styleOf(element);
        Style inherited = inheritedBy(element);
        Style after = listener.animate(element, inherited, compute(element, inherited, null));
        boolean differs = before == null || !before.isSameAs(after);
        document.meter()
                .chargeStep((differs || wasChanged) && after.isDisplayed() ? Cost.STYLE_ELEMENT : Cost.DOM_VISIT);
        anyCopiesParent |= after.copiesParent();
        if (differs || (before != null && before.copiesParent() != after.copiesParent())) {
            Box.of(element).setStyle(after);
        }
        if (differs) {
            listener.restyled(element, before, after);
        }
    }

    /** The cascade's result under that parent. Animated values come last: a transition's are the important ones. */
    public Style compute(Element element, Style parent, @Nullable Declarations animated) {
        List<Longhands> layers = new ArrayList<>(BrowserSheet.layersFor(element));
        sheets.addMatching(element, layers);
        if (element.hasInlineStyle()) {
            layers.add(Longhands.of(element.inlineStyle()));
        }
        if (animated != null) {
            layers.add(Longhands.of(animated));
            return new Style(parent, layers, variables);
        }
        if (shared.size() == MOST_SHARED) {
            shared.clear();
        }
        return shared.computeIfAbsent(new Recipe(parent, layers), unused -> new Style(parent, layers, variables));
    }

    private static boolean copiesParent(Element element) {
        Style style = Box.styleOf(element);
        return style != null && style.copiesParent();
    }

    private static boolean isAmong(Element element, Set<Subjects> some, Set<Subjects> others) {
        if (some.isEmpty() && others.isEmpty()) {
            return false;
        }
        element.meter().charge(Cost.ELEMENT_SCANNED, some.size() + others.size());
        List<String> keys = Keys.of(element);
        return isAmong(keys, some) || isAmong(keys, others);
    }

    private static boolean isAmong(List<String> keys, Set<Subjects> all) {
        for (Subjects subjects : all) {
            if (subjects.includeAnyOf(keys)) {
                return true;
            }
        }
        return false;
    }

    /** The style of the element's parent, which must have one. */
    public Style inheritedBy(Element element) {
        Element parent = parentOf(element);
        return parent == null ? Style.ROOT : Objects.requireNonNull(Box.styleOf(parent));
    }

    /** The element that it inherits from. */
    public static @Nullable Element parentOf(Element element) {
        return element.parent() instanceof ShadowRoot shadow ? shadow.host() : element.parentElement();
    }
}
