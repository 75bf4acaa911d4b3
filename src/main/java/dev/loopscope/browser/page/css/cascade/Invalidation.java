package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.cascade.Dependents.Subjects;
import dev.loopscope.browser.page.css.selectors.Dependency;
import dev.loopscope.browser.page.css.selectors.Dependency.Extent;
import dev.loopscope.browser.page.css.selectors.Keys;
import dev.loopscope.browser.page.css.sheets.OwnedSheets;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.PseudoElement;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.forms.FormControl;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.svg.Presentation;
import dev.loopscope.js.meter.Cost;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hears of changes to a page, and notes whose styles they can reach.
 *
 * <p>Each change is put as some {@linkplain Dependency features} of some elements, and the sheets say how far each
 * reaches. A change that touches a feature of many elements, as a new child does the position of its siblings, waits
 * for the next pass, so that a thousand such changes take one walk.
 */
public final class Invalidation {
    /** The attributes that the browser's own styles look at. */
    private static final Set<String> PRESENTATIONAL =
            Set.of("style", "hidden", "open", "href", "popover", "type", "width", "height");

    /** The attributes, and the elements, that the state of descendants follows from. */
    private static final Set<String> INHERITED_ATTRIBUTES = Set.of("lang", "dir", "contenteditable");

    private static final Set<String> GROUPS_OF_CONTROLS = Set.of("fieldset", "select", "optgroup");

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

    /** The attributes that some {@code content} has shown. */
    private final Set<String> inContent = new HashSet<>(0);

    Invalidation(Sheets sheets) {
        this.sheets = sheets;
    }

    /** The node has come or gone with all its descendants. */
    public void moved(Node top, Node parent) {
        boolean hasControls = false;
        for (Node node = top; node != null; node = Tree.followingThroughShadows(node, top)) {
            if (node.rendered() instanceof Box box) {
                box.generated().forEach(PseudoElement::discard);
            }
            node.setRendered(null);
            if (node instanceof Element element) {
                hasControls |= isPartOfForms(element);
                if (element.shadowRoot() != null) {
                    ownersChanged(element.shadowRoot());
                }
                if (element.is("slot")) {
                    slotsChanged(parent.root());
                }
                if (OwnedSheets.isOwner(element)) {
                    ownersChanged(parent.root());
                    OwnedSheets.of(element.scope()).moved(element);
                } else if (element.isConnected() && element.hasInlineStyle()) {
                    Box.of(element).written().putAll(Box.inlineStyleOf(element));
                }
            }
        }
        if (top instanceof Element element && element.isConnected()) {
            outdateSubtree(element);
        } else if (top instanceof Element && !outdated.isEmpty()) {
            outdated.remove(top);
        }
        if (parent instanceof Element element) {
            contentChanged(element);
            assignmentChanged(element);
        }
        if (top instanceof Element) {
            childElementsChanged(parent);
        }
        if (hasControls) {
            spread(parent.root(), Dependency.FORM);
            optionsChanged(parent);
        }
    }

    public void attributeChanged(Element element, String name, @Nullable String old) {
        if (OwnedSheets.isOwner(element)) {
            sheets.outdate(element.root());
            OwnedSheets.of(element.scope()).attributeChanged(element, name);
        }
        if (name.equals("name") && element.is("slot")) {
            slotsChanged(element.root());
        } else if (name.equals("slot") || name.equals("part") || name.equals("exportparts")) {
            outdateSubtree(element);
            assignmentChanged(element.parentElement());
        }
        if (PRESENTATIONAL.contains(name) || Presentation.isStyle(element, name) || inContent.contains(name)) {
            outdate(element).allDescendants |= element.is("details") && name.equals("open");
        }
        changed(element, Keys.ofAttribute(name));
        String before = Objects.requireNonNullElse(old, "");
        if (name.equals("class")) {
            classesChanged(element, before);
        } else if (!name.equals("style")) {
            stateChanged(element);
        }
        if (name.equals("id")) {
            changed(element, Keys.ofId(before));
            changed(element, Keys.ofId(element.id()));
        } else if (INHERITED_ATTRIBUTES.contains(name)) {
            spread(element, Dependency.STATE);
        }
    }

    public void stateChanged(Element element) {
        ShadowRoot shadow = element.shadowRoot();
        // It has a new shadow root, or script has assigned its slots.
        if (shadow != null && (shadow.firstChild() == null || shadow.options().manual())) {
            slotsChanged(shadow);
        }
        if (element.is("link")) {
            sheets.outdate(element.root());
        }
        changed(element, Dependency.STATE);
        if (GROUPS_OF_CONTROLS.contains(element.localName())) {
            spread(element, Dependency.STATE);
        }
        if (isPartOfForms(element)) {
            spread(element.root(), Dependency.FORM);
        }
        if (element.is("option") || element.is("optgroup")) {
            optionsChanged(element);
        }
    }

    public void attentionChanged(Element element) {
        changed(element, Dependency.ATTENTION);
    }

    /** The page's address has another fragment. */
    public void targetChanged(Document document) {
        spread(document, Dependency.TARGET);
    }

    public void outdateSubtree(Element top) {
        outdate(top).allDescendants = true;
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

    private void ownersChanged(Node tree) {
        sheets.outdate(tree);
        OwnedSheets.of(tree.scope()).ownersChanged(tree);
    }

    /** A slot of that host may have come to show its own children, or ceased to. */
    private void assignmentChanged(@Nullable Element host) {
        ShadowRoot shadow = host == null ? null : host.shadowRoot();
        if (shadow != null) {
            spreads.add(new Spread(shadow, FALLBACK));
        }
    }

    /** The host's children may be in other slots, and so inherit from others. */
    private void slotsChanged(Node tree) {
        if (tree instanceof ShadowRoot shadow && shadow.isConnected()) {
            outdateSubtree(shadow.host());
        }
    }

    void watchForContent(String attribute) {
        inContent.add(attribute);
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

    private void contentChanged(Element parent) {
        if (parent.localName().equals("style")) {
            sheets.outdate(parent.root());
            OwnedSheets.of(parent.scope()).forgetIfOutdated(parent);
        }
        changed(parent, Dependency.EMPTY);
        if (isPartOfForms(parent)) {
            stateChanged(parent);
        }
    }

    private void childElementsChanged(Node parent) {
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

    /** A change to one option can change which of the others is selected. */
    private void optionsChanged(Node inside) {
        SelectElement select =
                !isNew(inside) && isLookedAt(inside, Dependency.STATE) ? inside.ancestor(SelectElement.class) : null;
        if (select != null) {
            spread(select, Dependency.STATE);
        }
    }

    private void classesChanged(Element element, String old) {
        if (sheets.isEmpty()) {
            return;
        }
        Set<String> gone = new LinkedHashSet<>(Names.words(old));
        for (String name : new LinkedHashSet<>(Names.words(element.attribute("class", "")))) {
            if (!gone.remove(name)) {
                changed(element, Keys.ofClass(name));
            }
        }
        gone.forEach(name -> changed(element, Keys.ofClass(name)));
    }

    private void spread(Node top, String feature) {
        if (!isNew(top) && isLookedAt(top, feature)) {
            spreads.add(new Spread(top, feature));
        }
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

    private void changed(Node node, String feature) {
        if (node.isConnected()) {
            follow(sheets.of(node.root()), node, feature);
            if (node instanceof Element element) {
                changedAcrossTrees(element, feature);
            }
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
            outdateSubtree(element);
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

    Outdated outdate(Element element) {
        Outdated mark = outdated.computeIfAbsent(element, unused -> new Outdated());
        mark.changed |= !indirect;
        return mark;
    }

    boolean isLookedAt(Node node, String feature) {
        ShadowRoot shadow = node instanceof Element host ? host.shadowRoot() : null;
        return node.isConnected()
                && (looksAt(node.root(), feature)
                        || (shadow != null && looksAt(shadow, Dependency.OF_SLOTTED + feature)));
    }

    private boolean looksAt(Node tree, String feature) {
        RuleIndex rules = sheets.of(tree);
        return rules != null && !rules.dependents.of(feature).isEmpty();
    }

    /** The next pass styles all that is in it, and its arrival has told those around it. */
    private static boolean isNew(Node node) {
        return node instanceof Element element && Box.styleOf(element) == null;
    }

    private static boolean isPartOfForms(Element element) {
        return FormControl.isControl(element) || element.is("form") || element.is("option") || element.is("optgroup");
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
