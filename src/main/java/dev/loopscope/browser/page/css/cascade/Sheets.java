package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.ConstructedSheet;
import dev.loopscope.browser.page.css.conditions.MediaQuery;
import dev.loopscope.browser.page.css.selectors.Keys;
import dev.loopscope.browser.page.css.selectors.Matching;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.TreeOrder;
import dev.loopscope.browser.page.dom.html.LinkElement;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The style sheets of a page and of its shadow trees. */
final class Sheets {
    /** More than this in one tree are joined, so that an element need not ask each. */
    private static final int MOST_APART = 16;

    private static final Comparator<Sheet.Rule> BY_ORDER = Comparator.comparingInt(rule -> rule.order);
    private static final Comparator<Sheet.Rule> BY_SPECIFICITY =
            Comparator.comparingInt(rule -> rule.selector.specificity());

    /** The sheets of a tree's elements in their order, and the same or one that joins them. */
    private record InTree(List<Sheet> apart, List<Sheet> asked) {
        static final InTree NONE = new InTree(List.of(), List.of());
    }

    private final Map<Element, Sheet> byOwner = new LinkedHashMap<>();
    private Map<Node, InTree> byRoot = Map.of();

    /** What matching has learnt of each tree in this pass, without which {@code :nth-child} would be quadratic. */
    private final Map<Node, Matching> matchings = new HashMap<>();

    private Map<Element, AncestorFilter> filters = new HashMap<>();
    private final Set<Element> outdated = new LinkedHashSet<>();
    private boolean mayBeOutOfOrder;

    /** Many shadow roots have the same text. */
    private final Map<String, Sheet> byText = new HashMap<>();

    static boolean isOwner(Element element) {
        return element.localName().equals("style") || element.is("link");
    }

    void outdate(Element owner) {
        outdated.add(owner);
    }

    void moved(Element owner) {
        outdated.add(owner);
        mayBeOutOfOrder |= byOwner.containsKey(owner);
    }

    boolean isOutdated() {
        return !outdated.isEmpty();
    }

    /** Starts a pass, and reads the sheets that changed. Returns the roots of the trees that they style. */
    Set<Node> refresh(Document document) {
        matchings.clear();
        filters = filters.isEmpty() ? filters : new HashMap<>();
        for (Element owner : outdated) {
            String text = owner.isConnected() ? textOf(owner) : "";
            Sheet sheet = text.isEmpty()
                    ? null
                    : byText.computeIfAbsent(text, unused -> new Sheet(text, MediaQuery.in(owner.scope())));
            owner.meter().charge(Cost.MARKUP_CHARACTER, text.length());
            if (sheet != null && sheet.hasStartingStyle) {
                Unsupported.note(owner.scope(), "@starting-style");
            }
            Sheet replaced = sheet == null ? byOwner.remove(owner) : byOwner.put(owner, sheet);
            if (replaced != sheet) {
                // A sheet that grows by a rule at a time would otherwise be kept at each of its lengths.
                if (replaced != null) {
                    byText.remove(replaced.text);
                }
                mayBeOutOfOrder = true;
            }
        }
        outdated.clear();
        return mayBeOutOfOrder ? arrange(document) : Set.of();
    }

    /** The sheets that style the tree with that root, weakest first. */
    List<Sheet> of(Node root) {
        List<Sheet> own = byRoot.isEmpty()
                ? List.of()
                : byRoot.getOrDefault(root, InTree.NONE).asked();
        List<ConstructedSheet> adopted = ConstructedSheet.adoptedBy(root);
        return adopted.isEmpty()
                ? own
                : Stream.concat(
                                own.stream(),
                                adopted.stream()
                                        .map(sheet -> byText.computeIfAbsent(
                                                sheet.text(), text -> new Sheet(text, MediaQuery.in(root.scope())))))
                        .toList();
    }

    /** Adds what the matching rules declare, weakest first. */
    void addMatching(Element element, Matched blocks) {
        List<Sheet> sheets = of(element.root());
        if (sheets.isEmpty()) {
            return;
        }
        List<String> keys = Keys.of(element);
        Matching matching = matchings.computeIfAbsent(element.root(), Matching::new);
        AncestorFilter ancestors = null;
        List<Sheet.Rule> matched = new ArrayList<>();
        long turnedAway = 0;
        for (Sheet sheet : sheets) {
            int from = matched.size();
            for (String key : keys) {
                List<Sheet.Rule> rules = sheet.filedUnder(key);
                for (int i = 0; i < rules.size(); i++) {
                    Sheet.Rule rule = rules.get(i);
                    if (ancestors == null && rule.ancestorBits.length > 0) {
                        ancestors = AncestorFilter.above(element, filters);
                    }
                    if (ancestors != null && !ancestors.mayHaveAll(rule.ancestorBits)) {
                        turnedAway++;
                    } else if (rule.selector.matchesUpToTail(element, matching)) {
                        matched.add(rule);
                    }
                }
            }
            matched.subList(from, matched.size()).sort(BY_ORDER);
        }
        element.meter().charge(Cost.DOM_VISIT, (long) sheets.size() * keys.size() + turnedAway);
        matched.sort(BY_SPECIFICITY);
        matched.forEach(rule -> blocks.add(
                rule.selector.tail().isSlotted() || rule.selector.tail().isPart()
                        ? "other"
                        : rule.selector.tail().name(),
                new Ranked(rule.body.values(), 0, 0)));
    }

    /** Puts each tree's sheets in order. Returns the roots of the trees in which they are not as they were. */
    private Set<Node> arrange(Document document) {
        mayBeOutOfOrder = false;
        document.meter().charge(Cost.DOM_VISIT, byOwner.size());
        Map<Node, List<Element>> owners = new LinkedHashMap<>();
        byOwner.keySet().forEach(owner -> owners.computeIfAbsent(owner.root(), unused -> new ArrayList<>(1))
                .add(owner));
        Map<Node, InTree> before = byRoot;
        byRoot = new LinkedHashMap<>();
        Set<Node> changed = new LinkedHashSet<>();
        owners.forEach((root, list) -> {
            list.sort((one, other) -> one == other ? 0 : TreeOrder.isBefore(one, other) ? -1 : 1);
            List<Sheet> apart = list.stream().map(byOwner::get).toList();
            InTree sheets = before.getOrDefault(root, InTree.NONE);
            if (!sheets.apart().equals(apart)) {
                sheets = new InTree(apart, apart.size() > MOST_APART ? List.of(Sheet.joining(apart)) : apart);
                changed.add(root);
            }
            byRoot.put(root, sheets);
        });
        before.keySet().stream().filter(root -> !byRoot.containsKey(root)).forEach(changed::add);
        return changed;
    }

    private static String textOf(Element owner) {
        if (!MediaQuery.in(owner.scope()).matches(owner.attribute("media", ""))) {
            return "";
        }
        return owner instanceof LinkElement link ? link.sheet() : owner.textContent();
    }
}
