package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.RegisteredProperty;
import dev.loopscope.browser.page.css.cascade.Dependents.Subjects;
import dev.loopscope.browser.page.css.cascade.FiledRule.Definition;
import dev.loopscope.browser.page.css.cascade.FiledRule.Entry;
import dev.loopscope.browser.page.css.conditions.MediaQuery;
import dev.loopscope.browser.page.css.selectors.Dependency;
import dev.loopscope.browser.page.css.selectors.Selector;
import dev.loopscope.browser.page.css.sheets.CssRule;
import dev.loopscope.browser.page.css.sheets.DescriptorRule;
import dev.loopscope.browser.page.css.sheets.KeyframeBlock;
import dev.loopscope.browser.page.css.sheets.KeyframesRule;
import dev.loopscope.browser.page.css.sheets.PropertyRule;
import dev.loopscope.browser.page.css.sheets.StyleSheet;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.layout.text.Font;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one tree, filed by a key that their subject must have. Shadow trees with the same sheets share one.
 *
 * <p>It is not told what changed in a sheet. {@link #update} compares the top-level rules with those that it has filed, and
 * files only the new and the changed. So inserting a rule, adding a sheet and resizing the window are all one case, and
 * each restyles only the elements that the differing rules can match.
 */
final class RuleIndex {
    /** The keys of the rules whose subject is not in their own tree. No element has these. */
    static final String OF_HOST = ":host";

    static final String SLOTTED = "::slotted";
    static final String PARTS = "::part";

    /** What an update can have restyled: the elements among some subjects, or else everything. */
    static final class Change {
        final Subjects subjects = new Subjects();
        boolean everything;

        private void cover(FiledRule rule) {
            everything |= !rule.definitions.isEmpty();
            for (Entry entry : rule.entries) {
                everything |= keyOf(entry.selector).startsWith(":");
                subjects.add(entry.selector.key());
            }
        }
    }

    final Set<Node> roots = new LinkedHashSet<>(2);
    final Set<String> fontFamilies = new HashSet<>(0);
    List<StyleSheet> sheets = List.of();
    Dependents dependents = new Dependents();
    boolean hasStartingStyle;

    private final Map<CssRule, FiledRule> filed = new LinkedHashMap<>();
    private final Map<String, List<Entry>> byKey = new HashMap<>();
    private final Map<String, KeyframesRule> keyframes = new HashMap<>();
    private final Map<KeyframesRule, List<KeyframeBlock>> keyframeBlocks = new HashMap<>();
    private final Map<String, RegisteredProperty> properties = new LinkedHashMap<>();
    private Map<String, Integer> layerRanks = Map.of();
    private int updates;
    private int anonymousLayers;

    /** Dependencies are only ever added, so they are worked out afresh once many of their rules are gone. */
    private int droppedSinceRebuild;

    List<Entry> filedUnder(String key) {
        return byKey.getOrDefault(key, List.of());
    }

    int rankOf(String layer) {
        return layer.isEmpty() ? Ranked.UNLAYERED : layerRanks.getOrDefault(layer, 0);
    }

    /** The same list for as long as the rule is unchanged. */
    @Nullable
    List<KeyframeBlock> keyframes(String name) {
        KeyframesRule rule = keyframes.get(name);
        return rule == null ? null : keyframeBlocks.computeIfAbsent(rule, KeyframesRule::blocks);
    }

    Map<String, RegisteredProperty> properties() {
        return properties;
    }

    Change update(MediaQuery screen, Meter meter) {
        Change change = new Change();
        List<FiledRule> dropped = new ArrayList<>();
        List<FiledRule> present = new ArrayList<>(filed.size());
        updates++;
        for (StyleSheet sheet : sheets) {
            sheet.markInUse();
            if (!sheet.isDisabled() && sheet.media().matches(screen)) {
                sheet.rules().forEach(rule -> present.add(refile(rule, screen, dropped, change)));
            }
        }
        meter.charge(Cost.STYLE_RULE_FILED, present.size());
        filed.values().removeIf(rule -> rule.seenIn != updates && dropped.add(rule));
        drop(dropped, change);
        arrange(present, change);
        return change;
    }

    private FiledRule refile(CssRule rule, MediaQuery screen, List<FiledRule> dropped, Change change) {
        FiledRule own = filed.get(rule);
        if (own == null || own.version != rule.version() || !own.suits(screen)) {
            if (own != null) {
                dropped.add(own);
            }
            own = new FiledRule(rule, screen, () -> "#" + anonymousLayers++);
            filed.put(rule, own);
            change.cover(own);
            for (Entry entry : own.entries) {
                byKey.computeIfAbsent(keyOf(entry.selector), unused -> new ArrayList<>(1))
                        .add(entry);
                hasStartingStyle |= entry.around.isStartingStyle();
                addDependencies(entry);
            }
        }
        own.seenIn = updates;
        return own;
    }

    private void drop(List<FiledRule> dropped, Change change) {
        Set<String> keys = new HashSet<>();
        for (FiledRule rule : dropped) {
            change.cover(rule);
            rule.entries.forEach(entry -> keys.add(keyOf(entry.selector)));
            rule.definitions.forEach(definition -> keyframeBlocks.keySet().remove(definition.rule()));
        }
        for (String key : keys) {
            byKey.computeIfPresent(key, (unused, entries) -> {
                entries.removeIf(entry -> entry.rule.seenIn != updates);
                return entries.isEmpty() ? null : entries;
            });
        }
        droppedSinceRebuild += dropped.size();
        if (droppedSinceRebuild > filed.size() / 2) {
            droppedSinceRebuild = 0;
            dependents = new Dependents();
            filed.values().forEach(rule -> rule.entries.forEach(this::addDependencies));
        }
    }

    /** Works out all that follows from the order of the rules. */
    private void arrange(List<FiledRule> present, Change change) {
        List<String> layers = new ArrayList<>();
        List<Definition> definitions = new ArrayList<>();
        int lastOrder = -1;
        for (int i = 0; i < present.size(); i++) {
            FiledRule rule = present.get(i);
            change.everything |= rule.order >= 0 && rule.order <= lastOrder;
            lastOrder = Math.max(lastOrder, rule.order);
            rule.order = i;
            layers.addAll(rule.layers);
            definitions.addAll(rule.definitions);
        }
        Map<String, Integer> ranks = Layers.rank(layers);
        change.everything |= !ranks.equals(layerRanks);
        layerRanks = ranks;
        keyframes.clear();
        properties.clear();
        fontFamilies.clear();
        definitions.sort(Comparator.comparingInt(definition -> rankOf(definition.layer())));
        for (Definition definition : definitions) {
            if (definition.rule() instanceof KeyframesRule rule) {
                keyframes.put(rule.name(), rule);
            } else if (definition.rule() instanceof PropertyRule rule) {
                properties.put(rule.property().name(), rule.property());
            } else if (definition.rule() instanceof DescriptorRule rule) {
                fontFamilies.add(Font.firstOf(rule.fontFamily()));
            }
        }
    }

    private void addDependencies(Entry entry) {
        Dependency.forEachOf(entry.selector, dependents::add);
        Scope scope = entry.around.scope();
        if (scope != null) {
            scope.boundaries()
                    .forEach(boundary -> Dependency.forEachOfBoundary(boundary, entry.selector.key(), dependents::add));
        }
    }

    private static String keyOf(Selector selector) {
        return selector.tail().isSlotted()
                ? SLOTTED
                : selector.tail().isPart() ? PARTS : selector.isOfHost() ? OF_HOST : selector.key();
    }
}
