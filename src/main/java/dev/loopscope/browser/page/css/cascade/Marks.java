package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.cascade.Dependents.Subjects;
import dev.loopscope.browser.page.css.selectors.Dependency;
import dev.loopscope.browser.page.css.selectors.Dependency.Extent;
import dev.loopscope.browser.page.css.selectors.Keys;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.forms.FormControl;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Cost;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The elements that the next pass must restyle. It is told of each {@linkplain Dependency feature} that changes, and the
 * sheets say how far that reaches.
 *
 * <p>A change that touches a feature of many elements, as a new child does the position of its siblings, waits for the
 * next pass, so that a thousand such changes take one walk.
 */
final class Marks {
    /** Whether a slot shows its own children. No selector looks at it, but the browser's own styles do. */
    private static final String FALLBACK = ":fallback";

    /** That feature may have changed below the node. */
    private record Spread(Node top, String feature) {}

    /** Something at the node has changed that a {@code :has()} above it, or also beside it, looks at. */
    private record Climb(Node from, boolean sideways) {}

    private final Sheets sheets;
    private Set<Spread> spreads = new LinkedHashSet<>();
    private Set<Climb> climbs = new LinkedHashSet<>();
    private Map<Element, Outdated> outdated = new LinkedHashMap<>();

    /** True while the features that change are not those of an element that was itself changed. */
    private boolean indirect;

    Marks(Sheets sheets) {
        this.sheets = sheets;
    }

    boolean isEmpty() {
        return outdated.isEmpty() && spreads.isEmpty() && climbs.isEmpty();
    }

    /** All that is outdated, in the order of the changes. It starts afresh. */
    Map<Element, Outdated> take() {
        indirect = true;
        if (!spreads.isEmpty()) {
            spreads.forEach(this::walk);
            spreads = new LinkedHashSet<>();
        }
        if (!climbs.isEmpty()) {
            Set<Climb> waiting = climbs;
            climbs = new LinkedHashSet<>();
            Set<Climb> done = new HashSet<>();
            waiting.forEach(climb -> climb(climb, done));
        }
        indirect = false;
        Map<Element, Outdated> taken = outdated;
        outdated = new LinkedHashMap<>();
        return taken;
    }

    Outdated outdate(Element element) {
        Outdated mark = outdated.computeIfAbsent(element, unused -> new Outdated());
        mark.changed |= !indirect;
        return mark;
    }

    /** The element has left the page. */
    void forget(Element element) {
        outdated.remove(element);
    }

    void rulesChanged(Node tree, RuleIndex.Change change) {
        if (tree.isConnected() && (change.everything || !change.subjects.isEmpty())) {
            Element top = tree instanceof ShadowRoot shadow ? shadow.host() : tree.firstElementChild();
            if (top != null) {
                Outdated mark = outdate(top);
                mark.allDescendants |= change.everything;
                mark.descendants = Outdated.adding(mark.descendants, change.subjects);
            }
        }
    }

    void changed(Node node, String feature) {
        if (node.isConnected()) {
            follow(sheets.of(node.root()), node, feature);
            if (node instanceof Element element) {
                changedAcrossTrees(element, feature);
            }
        }
    }

    void spread(Node top, String feature) {
        if (!isNew(top) && isLookedAt(top, feature)) {
            spreads.add(new Spread(top, feature));
        }
    }

    /** A slot of that host may have come to show its own children, or ceased to. */
    void assignmentChanged(@Nullable Element host) {
        ShadowRoot shadow = host == null ? null : host.shadowRoot();
        if (shadow != null) {
            spreads.add(new Spread(shadow, FALLBACK));
        }
    }

    void childElementsChanged(Node parent) {
        if (isNew(parent)) {
            return;
        }
        changed(parent, Dependency.CHILDREN);
        spread(parent, Dependency.POSITION);
        Element first = parent.firstElementChild();
        Element last = parent.lastElementChild();
        if (first != null && last != null && isLookedAt(parent, Dependency.EDGE)) {
            indirect = true;
            for (Element nearEdge :
                    new Element[] {first, first.nextElementSibling(), last.previousElementSibling(), last}) {
                if (nearEdge != null) {
                    changed(nearEdge, Dependency.EDGE);
                }
            }
            indirect = false;
        }
    }

    boolean isLookedAt(Node node, String feature) {
        ShadowRoot shadow = node instanceof Element host ? host.shadowRoot() : null;
        return node.isConnected()
                && (looksAt(node.root(), feature)
                        || (shadow != null && looksAt(shadow, Dependency.OF_SLOTTED + feature)));
    }

    /** The next pass styles all that is in it, and its arrival has told those around it. */
    static boolean isNew(Node node) {
        return node instanceof Element element && Box.styleOf(element) == null;
    }

    private void walk(Spread spread) {
        if (!spread.top.isConnected()) {
            return;
        }
        if (spread.feature.equals(FALLBACK)) {
            spread.top
                    .findAll(Element.class, element -> element.parent() instanceof Element slot && slot.is("slot"))
                    .forEach(this::outdate);
        } else if (spread.feature.equals(Dependency.POSITION)) {
            childrenChanged(spread.top, spread.feature);
        } else {
            spread.top
                    .findAll(
                            Element.class, element -> !spread.feature.equals(Dependency.FORM) || followsOthers(element))
                    .forEach(element -> changed(element, spread.feature));
        }
    }

    private void climb(Climb climb, Set<Climb> done) {
        for (Node node = climb.from;
                node != null && node.isConnected() && done.add(new Climb(node, climb.sideways));
                node = node.parent()) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            changed(node, Dependency.HAS);
            if (climb.sideways) {
                childrenChanged(node, Dependency.HAS);
            }
        }
    }

    private void childrenChanged(Node parent, String feature) {
        for (Element child = parent.firstElementChild(); child != null; child = child.nextElementSibling()) {
            child.meter().chargeStep(Cost.DOM_VISIT);
            changed(child, feature);
        }
    }

    private void changedAcrossTrees(Element element, String feature) {
        if (element.shadowRoot() != null) {
            follow(sheets.of(element.shadowRoot()), element, Dependency.OF_HOST + feature);
        }
        for (Element slot : RuleMatcher.slotsShowing(element)) {
            follow(sheets.of(slot.root()), element, Dependency.OF_SLOTTED + feature);
        }
        if (element.root() instanceof ShadowRoot && element.hasAttribute("part")) {
            outdate(element);
        }
        if (sheets.anyLookOutside
                && sheets.any(rules ->
                        !rules.dependents.of(Dependency.OF_CONTEXT + feature).isEmpty())) {
            outdate(element).allDescendants = true;
        }
    }

    private void follow(@Nullable RuleIndex rules, Node node, String feature) {
        Map<String, Map<Extent, Subjects>> byGuard = rules == null ? Map.of() : rules.dependents.of(feature);
        if (!byGuard.isEmpty()) {
            for (String guard : node instanceof Element element ? Keys.of(element) : List.of(Keys.ANY)) {
                byGuard.getOrDefault(guard, Map.of()).forEach((extent, subjects) -> reach(node, extent, subjects));
            }
        }
    }

    private void reach(Node node, Extent extent, Subjects subjects) {
        if (extent == Extent.ANCHORS || extent == Extent.SIDEWAYS_ANCHORS) {
            climbs.add(new Climb(node, extent == Extent.SIDEWAYS_ANCHORS));
            return;
        }
        Node top =
                switch (extent) {
                    case SIBLINGS, NEIGHBOURHOOD -> node.parent();
                    case EVERYWHERE -> node.root();
                    default -> node;
                };
        Element holder = top instanceof Document document
                ? document.documentElement()
                : top instanceof ShadowRoot shadow ? shadow.host() : (Element) top;
        if (holder == null) {
            return;
        }
        Outdated mark = outdate(holder);
        if (extent == Extent.CHILDREN || extent == Extent.SIBLINGS) {
            mark.children = Outdated.adding(mark.children, subjects);
        } else if (extent != Extent.SELF) {
            mark.descendants = Outdated.adding(mark.descendants, subjects);
        }
    }

    private boolean looksAt(Node tree, String feature) {
        RuleIndex rules = sheets.of(tree);
        return rules != null && !rules.dependents.of(feature).isEmpty();
    }

    /** Whether other controls have a say in its {@link Dependency#FORM} feature. */
    private static boolean followsOthers(Element element) {
        return element.is("form")
                || element.is("fieldset")
                || element.is("select")
                || (element instanceof FormControl control
                        && (control.submits() || control.attribute("type", "").equalsIgnoreCase("radio")));
    }
}
