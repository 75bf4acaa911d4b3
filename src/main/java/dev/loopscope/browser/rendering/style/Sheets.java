package dev.loopscope.browser.rendering.style;

import dev.loopscope.browser.dom.Document;
import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.Node;
import dev.loopscope.browser.dom.TreeOrder;
import dev.loopscope.browser.dom.html.LinkElement;
import dev.loopscope.browser.dom.selectors.Matching;
import dev.loopscope.browser.dom.style.ConstructedSheet;
import dev.loopscope.browser.dom.style.CssText;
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

    private final Map<Element, Sheet> byOwner = new LinkedHashMap<>();
    private final Map<Node, List<Sheet>> byRoot = new HashMap<>();

    /** What matching has learnt of each tree in this pass, without which {@code :nth-child} would be quadratic. */
    private final Map<Node, Matching> matchings = new HashMap<>();

    private final Set<Element> outdated = new LinkedHashSet<>();

    /** Many shadow roots have the same text. */
    private final Map<String, Sheet> byText = new HashMap<>();

    static boolean isOwner(Element element) {
        return element.localName().equals("style") || element.is("link");
    }

    void outdate(Element owner) {
        outdated.add(owner);
    }

    boolean isOutdated() {
        return !outdated.isEmpty();
    }

    /** Starts a pass, and reads the sheets that changed. Returns the roots of the trees that they style. */
    Set<Node> refresh(Document document) {
        matchings.clear();
        Set<Node> roots = new LinkedHashSet<>();
        for (Element owner : outdated) {
            String text = owner.isConnected() ? textOf(owner) : "";
            Sheet sheet = text.isEmpty() ? null : byText.computeIfAbsent(text, Sheet::new);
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
                roots.add(owner.isConnected() ? owner.root() : document);
            }
        }
        outdated.clear();
        if (!roots.isEmpty()) {
            document.meter().charge(Cost.DOM_VISIT, byOwner.size());
            Map<Node, List<Element>> owners = new LinkedHashMap<>();
            byOwner.keySet().forEach(owner -> owners.computeIfAbsent(owner.root(), unused -> new ArrayList<>(1))
                    .add(owner));
            byRoot.clear();
            owners.forEach((root, list) -> byRoot.put(
                    root,
                    list.stream()
                            .sorted((one, other) -> one == other ? 0 : TreeOrder.isBefore(one, other) ? -1 : 1)
                            .map(byOwner::get)
                            .toList()));
            byRoot.replaceAll((root, list) -> list.size() > MOST_APART ? List.of(Sheet.joining(list)) : list);
        }
        return roots;
    }

    List<Sheet> around(Element element) {
        List<Sheet> own = byRoot.isEmpty() ? List.of() : byRoot.getOrDefault(element.root(), List.of());
        List<ConstructedSheet> adopted = ConstructedSheet.around(element);
        return adopted.isEmpty()
                ? own
                : Stream.concat(
                                own.stream(),
                                adopted.stream().map(sheet -> byText.computeIfAbsent(sheet.text(), Sheet::new)))
                        .toList();
    }

    /** What the matching rules declare, weakest first. */
    List<Longhands> matching(Element element) {
        List<Sheet> sheets = around(element);
        if (sheets.isEmpty()) {
            return List.of();
        }
        List<String> keys = new ArrayList<>(List.of("*", element.localName(), "#" + element.id()));
        CssText.split(element.attribute("class", ""), " \t\n").forEach(name -> keys.add("." + name));
        Matching matching = matchings.computeIfAbsent(element.root(), Matching::new);
        List<Sheet.Rule> matched = new ArrayList<>();
        for (Sheet sheet : sheets) {
            int from = matched.size();
            for (String key : keys) {
                for (Sheet.Rule rule : sheet.filedUnder(key)) {
                    if (rule.selector().matches(element, matching)) {
                        matched.add(rule);
                    }
                }
            }
            matched.subList(from, matched.size()).sort(Comparator.comparingInt(Sheet.Rule::order));
        }
        element.meter().charge(Cost.DOM_VISIT, (long) sheets.size() * keys.size());
        matched.sort(Comparator.comparingInt(rule -> rule.selector().specificity()));
        return matched.stream().map(Sheet.Rule::values).toList();
    }

    private static String textOf(Element owner) {
        if (!MediaQuery.matches(owner.attribute("media", ""))) {
            return "";
        }
        return owner instanceof LinkElement link ? link.sheet() : owner.textContent();
    }
}
