package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.Viewport;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.conditions.MediaQuery;
import dev.loopscope.browser.page.css.sheets.KeyframeBlock;
import dev.loopscope.browser.page.css.sheets.OwnedSheets;
import dev.loopscope.browser.page.css.sheets.StyleSheet;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link RuleIndex} for each tree of a page that has style sheets. */
final class Sheets {
    private final Map<Node, RuleIndex> byRoot = new HashMap<>();
    private final Map<List<StyleSheet>, RuleIndex> bySheets = new LinkedHashMap<>();
    private final Set<Node> outdatedRoots = new LinkedHashSet<>();
    private final Set<StyleSheet> changedSheets = new HashSet<>();
    private final Window window;
    private Viewport viewport;
    private @Nullable MediaQuery screen;

    /** Whether any rule has had a {@code :host-context()}. */
    boolean anyLookOutside;

    boolean anyHasStartingStyle;

    Sheets(Window window) {
        this.window = window;
        this.viewport = window.viewport();
    }

    /** Null if no sheet styles the tree with that root. */
    @Nullable
    RuleIndex of(Node root) {
        return byRoot.isEmpty() ? null : byRoot.get(root);
    }

    /** True if the tree has a rule that is filed under that key. */
    boolean has(Node root, String key) {
        RuleIndex rules = of(root);
        return rules != null && !rules.filedUnder(key).isEmpty();
    }

    /** It looks in the shadow trees that can style the element, and then outwards from the element's own tree. */
    @Nullable
    List<KeyframeBlock> keyframes(Element element, String name) {
        List<Node> trees = new ArrayList<>();
        if (element.shadowRoot() != null) {
            trees.add(element.shadowRoot());
        }
        RuleMatcher.slotsShowing(element).forEach(slot -> trees.add(slot.root()));
        for (Node tree = element.root();
                tree != null;
                tree = tree instanceof ShadowRoot shadow ? shadow.host().root() : null) {
            trees.add(tree);
        }
        return trees.stream()
                .map(this::of)
                .map(rules -> rules == null ? null : rules.keyframes(name))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    boolean isEmpty() {
        return byRoot.isEmpty();
    }

    boolean any(Predicate<RuleIndex> test) {
        return bySheets.values().stream().anyMatch(test);
    }

    void outdate(Node root) {
        outdatedRoots.add(root);
    }

    /** For a sheet that any number of trees may have adopted. */
    void outdate(StyleSheet constructed) {
        changedSheets.add(constructed);
    }

    boolean isOutdated() {
        return !outdatedRoots.isEmpty() || !changedSheets.isEmpty() || !viewport.equals(window.viewport());
    }

    /** Reads what has changed, and tells of each tree that it can have restyled. */
    void refresh(BiConsumer<Node, RuleIndex.Change> onChange) {
        boolean resized = !viewport.equals(window.viewport());
        viewport = window.viewport();
        screen = resized ? null : screen;
        Set<RuleIndex> outdated = new LinkedHashSet<>();
        if (resized || !changedSheets.isEmpty()) {
            bySheets.values().stream()
                    .filter(rules -> resized || !Collections.disjoint(changedSheets, rules.sheets))
                    .forEach(outdated::add);
        }
        for (Node root : outdatedRoots) {
            RuleIndex before = byRoot.get(root);
            if (assign(root, outdated) != before) {
                RuleIndex.Change change = new RuleIndex.Change();
                change.everything = true;
                onChange.accept(root, change);
            }
        }
        outdatedRoots.clear();
        changedSheets.clear();
        for (RuleIndex rules : outdated) {
            screen = screen != null ? screen : MediaQuery.in(window);
            RuleIndex.Change change = rules.update(screen, window.meter());
            anyHasStartingStyle |= rules.hasStartingStyle;
            anyLookOutside |= rules.dependents.lookOutside;
            rules.roots.forEach(root -> onChange.accept(root, change));
        }
    }

    /** Gives the tree the index of its sheets. It keeps the one that it has, if nobody shares that. */
    private @Nullable RuleIndex assign(Node root, Set<RuleIndex> outdated) {
        List<StyleSheet> sheets = root.isConnected() ? OwnedSheets.of(window).applyingIn(root) : List.of();
        RuleIndex before = byRoot.remove(root);
        boolean wasAlone = before != null && before.roots.remove(root) && before.roots.isEmpty();
        if (before != null && wasAlone) {
            bySheets.remove(before.sheets);
        }
        if (sheets.isEmpty()) {
            return null;
        }
        RuleIndex rules = bySheets.get(sheets);
        if (rules == null) {
            rules = before != null && wasAlone ? before : new RuleIndex();
            rules.sheets = sheets;
            bySheets.put(sheets, rules);
            outdated.add(rules);
        }
        rules.roots.add(root);
        byRoot.put(root, rules);
        return rules;
    }
}
