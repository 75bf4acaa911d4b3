package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.cascade.Dependents.Subjects;
import dev.loopscope.browser.page.css.selectors.Keys;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.PseudoElement;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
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

    private final Document document;
    private final Listener listener;
    private final Sheets sheets = new Sheets();
    private final Invalidation invalidation = new Invalidation(sheets);
    private final Containers containers = new Containers();
    private final Cascade cascade = new Cascade(containers);
    private Style root;

    /** Whether any style has said {@code inherit} for a property that is not passed on by itself. */
    private boolean anyCopiesParent;

    private long passStartPs;

    public Styles(Document document, Listener listener) {
        this.document = document;
        this.listener = listener;
        this.root = new Style(new Environment(document.scope().viewport(), Map.of()));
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
        Style parent = inheritedBy(element);
        if (element instanceof PseudoElement pseudo) {
            generate(pseudo.origin(), parent, pseudo.kind(), match(pseudo.origin()));
            return;
        }
        Matched matched = match(element);
        Style style = show(element, parent, cascade.styleFor(element, parent, matched.of("")), wasChanged);
        for (String kind : GeneratedContent.KINDS) {
            generate(element, style, kind, matched);
        }
    }

    /** Gives it the cascade's style, as animations leave that. */
    private Style show(Element element, Style parent, Style cascaded, boolean wasChanged) {
        Style before = Box.styleOf(element);
        Style after = listener.animate(element, parent, cascaded);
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
        return Objects.requireNonNull(Box.styleOf(element));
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
        List<Ranked> blocks =
                match(PseudoElement.originOf(element)).of(element instanceof PseudoElement pseudo ? pseudo.kind() : "");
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
        Matched matched = new Matched();
        BrowserSheet.blocksFor(element).forEach(block -> matched.add("", block));
        sheets.addMatching(element, matched);
        if (element.hasInlineStyle()) {
            matched.add("", new Ranked(Longhands.of(element.inlineStyle()), Ranked.OWN_TREE, Ranked.INLINE));
        }
        return matched;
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

    /** The element that it inherits from. */
    public static @Nullable Element parentOf(Element element) {
        return element.parent() instanceof ShadowRoot shadow ? shadow.host() : element.parentElement();
    }
}
