package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.cascade.FiledRule.Entry;
import dev.loopscope.browser.page.css.selectors.Keys;
import dev.loopscope.browser.page.css.selectors.Matching;
import dev.loopscope.browser.page.css.selectors.PseudoTail;
import dev.loopscope.browser.page.css.sheets.ContainerRule;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.dom.html.SvgElement;
import dev.loopscope.browser.page.svg.SvgStyles;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the blocks that apply to an element, in all the trees that can style it, and ranks them. */
final class RuleMatcher {
    private static final Comparator<Hit> WEAKEST_FIRST = Comparator.comparingInt(Hit::layer)
            .thenComparingInt(hit -> hit.entry.selector.specificity())
            .thenComparingInt(hit -> -hit.proximity)
            .thenComparingInt(hit -> hit.entry.rule.order)
            .thenComparingInt(hit -> hit.entry.place);

    private record Hit(Entry entry, int layer, int proximity) {}

    private final Sheets sheets;
    private final Containers containers;
    private final BrowserSheet browserSheet = new BrowserSheet();

    /** What matching has learnt of each tree in this pass, without which {@code :nth-child} would be quadratic. */
    private Map<Node, Matching> matchings = new HashMap<>();

    private AncestorFilter.Known filters = new AncestorFilter.Known();

    RuleMatcher(Sheets sheets, Containers containers) {
        this.sheets = sheets;
        this.containers = containers;
    }

    /** The trees may have changed. */
    void forgetTrees() {
        matchings = matchings.isEmpty() ? matchings : new HashMap<>();
        filters = new AncestorFilter.Known();
    }

    /** The rules of {@code @starting-style} count only if they are asked for. */
    Matched match(Element element, boolean withStartingStyle) {
        Search search = new Search(element, withStartingStyle);
        browserSheet.blocksFor(element).forEach(block -> search.matched.add("", block));
        List<Element> slots = slotsShowing(element);
        ShadowRoot shadow = element.shadowRoot();
        if (shadow != null) {
            search.among(shadow, RuleIndex.OF_HOST, element, -slots.size() - 1, tail -> true);
        }
        for (int i = slots.size() - 1; i >= 0; i--) {
            search.among(
                    slots.get(i).root(), RuleIndex.SLOTTED, slots.get(i), -i - 1, tail -> tail.takesSlotted(element));
        }
        search.inOwnTree();
        if (element.hasInlineStyle()) {
            search.matched.add("", new Ranked(Longhands.of(element.inlineStyle()), Ranked.OWN_TREE, Ranked.INLINE));
        }
        search.asPart();
        // Only an animation needs a shape's geometry in its style, which could then not be shared.
        if (element instanceof SvgElement && search.matched.mayAnimate()) {
            search.matched.addWeakest(browserSheet.blockOf(SvgStyles.geometryOf(element)));
        }
        return search.matched;
    }

    /** Its slot, the slot of that slot, and so on. */
    static List<Element> slotsShowing(Element element) {
        List<Element> slots = new ArrayList<>(0);
        for (Element slot = Slots.slotOf(element); slot != null; slot = Slots.slotOf(slot)) {
            slots.add(slot);
        }
        return slots;
    }

    /** The names by which the tree around a host knows the parts that have those names inside it. */
    private static List<String> exported(Element host, List<String> names) {
        return Stream.of(host.attribute("exportparts", "").split(",", -1))
                .map(mapping -> mapping.split(":", 2))
                .filter(sides -> names.contains(sides[0].strip()))
                .map(sides -> sides[sides.length - 1].strip())
                .toList();
    }

    private static boolean anyNeedsAncestors(List<Entry> entries) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).ancestorBits.length > 0) {
                return true;
            }
        }
        return false;
    }

    private final class Search {
        final Matched matched = new Matched();
        private final Element element;
        private final boolean withStartingStyle;
        private final List<Hit> hits = new ArrayList<>();

        Search(Element element, boolean withStartingStyle) {
            this.element = element;
            this.withStartingStyle = withStartingStyle;
        }

        void inOwnTree() {
            RuleIndex rules = sheets.of(element.root());
            if (rules == null) {
                return;
            }
            List<String> keys = Keys.of(element);
            AncestorFilter ancestors = null;
            long turnedAway = 0;
            for (String key : keys) {
                List<Entry> entries = rules.filedUnder(key);
                if (ancestors == null && anyNeedsAncestors(entries)) {
                    ancestors = filters.above(element);
                }
                List<Entry> admitted = ancestors == null ? entries : ancestors.admit(entries);
                turnedAway += entries.size() - admitted.size();
                for (int i = 0; i < admitted.size(); i++) {
                    test(admitted.get(i), rules, element, element.root());
                }
            }
            element.meter().charge(Cost.DOM_VISIT, keys.size() + turnedAway);
            String part = element.attribute("part");
            if (part != null && element.root() instanceof ShadowRoot own) {
                collect(
                        own,
                        RuleIndex.PARTS,
                        own.host(),
                        entry -> entry.selector.isOfHost()
                                && entry.selector.tail().takesPart(element, Names.words(part)));
            }
            rank(Ranked.OWN_TREE);
        }

        void asPart() {
            List<String> names =
                    element.root() instanceof ShadowRoot ? Names.words(element.attribute("part", "")) : List.of();
            int context = Ranked.OWN_TREE;
            for (Node root = element.root();
                    !names.isEmpty() && root instanceof ShadowRoot shadow;
                    root = shadow.host().root()) {
                List<String> known = names;
                among(
                        shadow.host().root(),
                        RuleIndex.PARTS,
                        shadow.host(),
                        ++context,
                        tail -> tail.takesPart(element, known));
                names = exported(shadow.host(), names);
            }
        }

        /** For rules whose selectors match the subject, and whose tails lead from there to the element. */
        void among(Node tree, String key, Element subject, int context, Predicate<PseudoTail> leadsHere) {
            collect(tree, key, subject, entry -> leadsHere.test(entry.selector.tail()));
            rank(context);
        }

        private void collect(Node tree, String key, Element subject, Predicate<Entry> wanted) {
            RuleIndex rules = sheets.of(tree);
            if (rules != null) {
                element.meter()
                        .charge(Cost.ELEMENT_SCANNED, rules.filedUnder(key).size());
                rules.filedUnder(key).stream().filter(wanted).forEach(entry -> test(entry, rules, subject, tree));
            }
        }

        private void test(Entry entry, RuleIndex rules, Element subject, Node tree) {
            element.meter().charge(Cost.STYLE_RULE_TESTED);
            Scope scope = entry.around.scope();
            int proximity = scope != null
                    ? scope.proximity(entry.selector, subject, tree)
                    : entry.selector.matchesUpToTail(subject, matchings.computeIfAbsent(tree, Matching::new))
                            ? Integer.MAX_VALUE
                            : Scope.NO_MATCH;
            if (proximity != Scope.NO_MATCH && isInContainers(entry)) {
                matched.hasStartingStyle |= entry.around.isStartingStyle();
                if (withStartingStyle || !entry.around.isStartingStyle()) {
                    hits.add(new Hit(entry, rules.rankOf(entry.around.layer()), proximity));
                }
            }
        }

        /** A pseudo-element may ask about its own origin. */
        private boolean isInContainers(Entry entry) {
            for (ContainerRule rule : entry.around.containers()) {
                Element nearest = entry.selector.tail().name().isEmpty() ? Styles.parentOf(element) : element;
                if (rule.queries().stream().noneMatch(query -> containers.holds(query, nearest))) {
                    return false;
                }
            }
            return true;
        }

        private void rank(int context) {
            element.meter().charge(Cost.STYLE_BLOCK, hits.size());
            hits.sort(WEAKEST_FIRST);
            hits.forEach(hit -> matched.add(
                    hit.entry.selector.tail().name(), new Ranked(hit.entry.style.longhands(), context, hit.layer)));
            hits.clear();
        }
    }
}
