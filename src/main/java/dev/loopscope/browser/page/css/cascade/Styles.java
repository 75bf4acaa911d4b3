package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.Viewport;
import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.RegisteredProperty;
import dev.loopscope.browser.page.css.selectors.Keys;
import dev.loopscope.browser.page.css.sheets.KeyframeBlock;
import dev.loopscope.browser.page.css.sheets.StyleSheet;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.PseudoElement;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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

    private final Document document;
    private final Listener listener;
    private final Sheets sheets;
    private final Invalidation invalidation;
    private final Containers containers = new Containers();
    private final Cascade cascade = new Cascade(containers);
    private final RuleMatcher matcher;

    /** What script has registered, which wins over {@code @property}. */
    private final Map<String, RegisteredProperty> registered = new LinkedHashMap<>(0);

    private Style root;

    /** Whether any style has said {@code inherit} for a property that is not passed on by itself. */
    private boolean anyCopiesParent;

    private boolean settling;

    public Styles(Document document, Listener listener) {
        this.document = document;
        this.listener = listener;
        this.sheets = new Sheets(document.scope());
        this.invalidation = new Invalidation(sheets);
        this.matcher = new RuleMatcher(sheets, containers);
        this.root = new Style(new Environment(document.scope().viewport(), Map.of()));
    }

    /** What must be told of each change to the page. */
    public Invalidation invalidation() {
        return invalidation;
    }

    public boolean isOutdated() {
        return !invalidation.marks.isEmpty() || sheets.isOutdated();
    }

    /** True if a rule for that element's tree selects by that attribute. */
    public boolean selectsBy(Element element, String attribute) {
        return invalidation.marks.isLookedAt(element, Keys.ofAttribute(attribute));
    }

    /** Those of the page's {@code @font-face} rules, as {@link Font#firstOf} writes them. */
    public Set<String> fontFamilies() {
        RuleIndex rules = sheets.of(document);
        return rules == null ? Set.of() : rules.fontFamilies;
    }

    /** The rules of the {@code @keyframes} that the element knows by that name; null if there is none. */
    public @Nullable List<KeyframeBlock> keyframes(Element element, String name) {
        return sheets.keyframes(PseudoElement.originOf(element), name);
    }

    /** The sheets of the tree with that root have changed, or something in one of them. */
    public void sheetsChanged(Node tree) {
        sheets.outdate(tree);
    }

    /** Something has changed in a constructed sheet. */
    public void sheetChanged(StyleSheet constructed) {
        sheets.outdate(constructed);
    }

    /** Returns false if script has registered that name already. */
    public boolean register(RegisteredProperty property) {
        sheets.outdate(document);
        return registered.putIfAbsent(property.name(), property) == null;
    }

    /** The element's animated values have changed. */
    public void outdateAnimated(Element element) {
        invalidation.marks.outdate(element);
    }

    public void update() {
        if (!isOutdated()) {
            return;
        }
        document.meter().chargeStep(Cost.STYLE_PASS);
        if (sheets.isOutdated()) {
            document.meter().charge(Cost.STYLE_SHEETS_CHANGED);
            sheets.refresh(invalidation.marks::rulesChanged);
            refreshEnvironment();
        }
        matcher.forgetTrees();
        new StylePass(invalidation.marks.take(), sheets, containers, this::restyle, () -> anyCopiesParent).run();
        settling = false;
    }

    /** True if container queries make some style depend on layout. */
    public boolean dependsOnLayout() {
        return containers.areAsked();
    }

    /** Layout has run. Outdates what is in each query container that it resized, and returns whether there was any. */
    public boolean followContainers() {
        if (!containers.areAsked()) {
            return false;
        }
        boolean hadUnmeasured = containers.hasUnmeasured();
        List<Element> resized = containers.takeResized();
        resized.forEach(invalidation::outdateSubtree);
        settling = hadUnmeasured && !resized.isEmpty();
        return !resized.isEmpty();
    }

    /**
     * The style that the element's transitions start from, if it has one: the one that it showed, or else its
     * <a href="https://drafts.csswg.org/css-transitions-2/#defining-before-change-style">starting style</a>.
     *
     * @param shown null if it was not displayed
     */
    public @Nullable Style styleBefore(Element element, Style parent, @Nullable Style shown) {
        if (shown != null || !sheets.anyHasStartingStyle) {
            // What was worked out before a new container had a size was never really shown.
            return settling ? null : shown;
        }
        Matched matched = matcher.match(PseudoElement.originOf(element), true);
        return matched.hasStartingStyle ? cascade.styleFor(element, parent, matched.of(kindOf(element))) : null;
    }

    private void refreshEnvironment() {
        RuleIndex rules = sheets.of(document);
        Map<String, RegisteredProperty> all = new LinkedHashMap<>(rules == null ? Map.of() : rules.properties());
        all.putAll(registered);
        Viewport viewport = document.scope().viewport();
        Element top = document.documentElement();
        if (!all.equals(root.environment.registered) || !viewport.equals(root.environment.viewport)) {
            root = new Style(new Environment(viewport, all));
            if (top != null) {
                invalidation.outdateSubtree(top);
            }
        }
    }

    private void restyle(Element element, boolean wasChanged) {
        Style parent = inheritedBy(element);
        if (element instanceof PseudoElement pseudo) {
            generate(pseudo.origin(), parent, pseudo.kind(), match(pseudo.origin()));
            return;
        }
        Matched matched = match(element);
        Box.of(element).animatesMarker = matched.animatesMarker();
        Style style = show(element, parent, cascade.styleFor(element, parent, matched.of("")), wasChanged);
        if (Box.of(element).setIgnoredPseudo(matched.sizedWithoutBox(element))) {
            listener.restyled(element, null, style);
        }
        for (String kind : GeneratedContent.KINDS) {
            generate(element, style, kind, matched);
        }
    }

    /** Gives it the cascade's style, as animations leave that. */
    private Style show(Element element, Style parent, Style cascaded, boolean wasChanged) {
        Style before = Box.styleOf(element);
        Style after = listener.animate(element, parent, cascaded);
        boolean differs = before == null || !before.isSameAs(after);
        boolean isPaid = after.isDisplayed() && !Box.of(element).deferStyleCost();
        document.meter().chargeStep(isPaid ? costOfStyle(before, differs, wasChanged) : Cost.DOM_VISIT);
        anyCopiesParent |= after.copiesParent();
        if (differs || (before != null && before.copiesParent() != after.copiesParent())) {
            Box.of(element).setStyle(after);
        }
        if (differs) {
            listener.restyled(element, before, after);
        }
        return Objects.requireNonNull(Box.styleOf(element));
    }

    private static Cost costOfStyle(@Nullable Style before, boolean differs, boolean wasChanged) {
        if (before == null || !before.isDisplayed()) {
            return Cost.STYLE_NEW_ELEMENT;
        }
        return wasChanged ? Cost.STYLE_ELEMENT : differs ? Cost.STYLE_REACHED_ELEMENT : Cost.STYLE_SAME_ELEMENT;
    }

    /** Makes, restyles or discards the origin's pseudo-element of that kind. */
    private void generate(Element origin, Style parent, String kind, Matched matched) {
        Box box = Box.of(origin);
        PseudoElement pseudo = box.generated(kind);
        Style style = matched.givesContent(kind) && GeneratedContent.canBeIn(origin, parent)
                ? pseudoStyle(origin, parent, matched.of(kind))
                : null;
        if (style != null && GeneratedContent.hasBox(style)) {
            pseudo = pseudo != null ? pseudo : new PseudoElement(origin, kind);
            box.setGenerated(kind, pseudo);
            pseudo.show(GeneratedContent.textOf(style));
            show(pseudo, parent, style, false);
        } else if (pseudo != null) {
            // Layout and animations let go of it as they do of any element that is hidden.
            show(pseudo, parent, cascade.styleFor(pseudo, parent, List.of(BrowserSheet.HIDDEN)), false);
            box.setGenerated(kind, null);
            pseudo.discard();
        }
    }

    private Style pseudoStyle(Element origin, Style parent, List<Ranked> blocks) {
        Style style = cascade.styleFor(origin, parent, blocks);
        Longhands content = GeneratedContent.withAttributes(style, origin, invalidation::watchForContent);
        return content == null ? style : cascade.styleFor(origin, parent, blocks, content);
    }

    /** The style of a pseudo-element such as "before" or "placeholder", whether or not it has a box. Styles must be up to date. */
    public Style styleOfPseudo(Element origin, String kind) {
        PseudoElement pseudo =
                GeneratedContent.KINDS.contains(kind) ? Box.of(origin).generated(kind) : null;
        Style shown = pseudo == null ? null : Box.styleOf(pseudo);
        return shown != null
                ? shown
                : pseudoStyle(
                        origin,
                        Objects.requireNonNull(Box.styleOf(origin)),
                        match(origin).of(kind));
    }

    /** The style of a pseudo-element that selectors know by several names, of which later ones win. */
    public Style styleOfPseudo(Element origin, Style parent, Declarations defaults, List<String> kinds) {
        List<Ranked> blocks =
                new ArrayList<>(List.of(new Ranked(Longhands.of(defaults), Ranked.BROWSER, Ranked.UNLAYERED)));
        Matched matched = match(origin);
        kinds.forEach(kind -> blocks.addAll(matched.of(kind)));
        return cascade.styleFor(origin, parent, blocks);
    }

    /** The cascade's result under that parent. Animated values come last: a transition's are the important ones. */
    public Style compute(Element element, Style parent, @Nullable Declarations animated) {
        List<Ranked> blocks = match(PseudoElement.originOf(element)).of(kindOf(element));
        return animated == null
                ? cascade.styleFor(element, parent, blocks)
                : cascade.styleFor(element, parent, blocks, Longhands.of(animated));
    }

    /** The style that it inherits from. Its parent must have been styled. */
    public Style inheritedBy(Element element) {
        Element parent = parentOf(element);
        return parent == null ? root : Objects.requireNonNull(Box.styleOf(parent));
    }

    private Matched match(Element element) {
        return matcher.match(element, false);
    }

    private static String kindOf(Element element) {
        return element instanceof PseudoElement pseudo ? pseudo.kind() : "";
    }

    /** True for a child of a shadow host that no slot shows, and for a child of a slot that shows others instead. */
    public static boolean isUnslotted(Element element) {
        return element.parent() instanceof Element parent
                && (parent.shadowRoot() != null
                        ? Slots.slotOf(element) == null
                        : parent.is("slot") && !Slots.assignedTo(parent).isEmpty());
    }

    /** As {@link Style#isFolded}, by the style that it was last given. */
    public static boolean isFolded(Element element) {
        Style style = element.isConnected() ? Box.styleOf(element) : null;
        return style != null && style.isFolded();
    }

    /** The element that it inherits from. */
    public static @Nullable Element parentOf(Element element) {
        return Box.containerOf(element);
    }
}
