package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.conditions.MediaQuery;
import dev.loopscope.browser.page.css.conditions.Supports;
import dev.loopscope.browser.page.css.selectors.Selector;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.css.sheets.ContainerRule;
import dev.loopscope.browser.page.css.sheets.CssRule;
import dev.loopscope.browser.page.css.sheets.DescriptorRule;
import dev.loopscope.browser.page.css.sheets.GroupingRule;
import dev.loopscope.browser.page.css.sheets.ImportRule;
import dev.loopscope.browser.page.css.sheets.KeyframesRule;
import dev.loopscope.browser.page.css.sheets.LayerOrder;
import dev.loopscope.browser.page.css.sheets.LayerRule;
import dev.loopscope.browser.page.css.sheets.MediaList;
import dev.loopscope.browser.page.css.sheets.MediaRule;
import dev.loopscope.browser.page.css.sheets.NestedDeclarations;
import dev.loopscope.browser.page.css.sheets.PropertyRule;
import dev.loopscope.browser.page.css.sheets.RuleStyle;
import dev.loopscope.browser.page.css.sheets.ScopeRule;
import dev.loopscope.browser.page.css.sheets.StartingStyleRule;
import dev.loopscope.browser.page.css.sheets.StyleRule;
import dev.loopscope.browser.page.css.sheets.StyleSheet;
import dev.loopscope.browser.page.css.sheets.SupportsRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One top-level rule, flattened into what the cascade asks of it. It is made again when anything in the rule changes. */
final class FiledRule {
    /**
     * The at-rules around a style rule, but for those that were settled when it was filed.
     *
     * @param layer its full name, such as "theme.dark"; empty for none
     */
    record Surroundings(
            String layer,
            List<ContainerRule> containers,
            @Nullable Scope scope,
            boolean isStartingStyle) {}

    /** One selector and its declarations. */
    static final class Entry {
        final FiledRule rule;
        final int place;
        final Selector selector;
        final RuleStyle style;
        final Surroundings around;

        /** What an {@link AncestorFilter} must have for it to match. */
        final int[] ancestorBits;

        private Entry(FiledRule rule, Selector selector, RuleStyle style, Surroundings around) {
            this.rule = rule;
            this.place = rule.entries.size();
            this.selector = selector;
            this.style = style;
            this.around = around;
            this.ancestorBits = AncestorFilter.bitsOf(selector.ancestorKeys());
        }
    }

    /** A rule that defines something by name, and its layer. */
    record Definition(CssRule rule, String layer) {}

    final int version;
    final List<Entry> entries = new ArrayList<>(1);
    final List<String> layers = new ArrayList<>(0);
    final List<Definition> definitions = new ArrayList<>(0);

    /** Its place among all of its tree's rules, and the update that last saw it. */
    int order = -1;

    int seenIn;

    private final Map<MediaList, Boolean> mediaAnswers = new HashMap<>(0);
    private final MediaQuery screen;
    private final Supplier<String> anonymousLayers;

    FiledRule(CssRule rule, MediaQuery screen, Supplier<String> anonymousLayers) {
        this.version = rule.version();
        this.screen = screen;
        this.anonymousLayers = anonymousLayers;
        add(rule, new Surroundings("", List.of(), null, false));
    }

    /** True if that screen answers its media queries as the one that it was filed for did. */
    boolean suits(MediaQuery other) {
        return other == screen
                || mediaAnswers.entrySet().stream()
                        .allMatch(answer -> answer.getKey().matches(other) == answer.getValue());
    }

    private void add(CssRule rule, Surroundings around) {
        if (rule instanceof StyleRule style) {
            addEntries(style.selectors(), style.style(), around);
        } else if (rule instanceof NestedDeclarations nested) {
            addEntries(nested.selectors(), nested.style(), around);
        } else if (rule instanceof LayerOrder order) {
            order.names().forEach(name -> inLayer(name, around));
        } else if (rule instanceof ImportRule link && link.isSupported() && matches(link.media())) {
            Surroundings inside = link.layer() == null ? around : inLayer(link.layer(), around);
            StyleSheet sheet = link.imported();
            (sheet == null || sheet.isDisabled() ? List.<CssRule>of() : sheet.rules())
                    .forEach(each -> add(each, inside));
        } else if (rule instanceof KeyframesRule || rule instanceof PropertyRule || rule instanceof DescriptorRule) {
            definitions.add(new Definition(rule, around.layer));
        }
        if (rule instanceof GroupingRule group && applies(group)) {
            Surroundings inside = inside(group, around);
            group.rules().forEach(each -> add(each, inside));
        }
    }

    private void addEntries(SelectorList selectors, RuleStyle style, Surroundings around) {
        selectors.selectors().forEach(selector -> entries.add(new Entry(this, selector, style, around)));
    }

    private boolean applies(GroupingRule group) {
        return group instanceof MediaRule media
                ? matches(media.media())
                : !(group instanceof SupportsRule supports) || Supports.holds(supports.condition());
    }

    private boolean matches(MediaList media) {
        return mediaAnswers.computeIfAbsent(media, list -> list.matches(screen));
    }

    private Surroundings inside(GroupingRule group, Surroundings around) {
        if (group instanceof LayerRule layer) {
            return inLayer(layer.name(), around);
        }
        return new Surroundings(
                around.layer,
                group instanceof ContainerRule container
                        ? Stream.concat(around.containers.stream(), Stream.of(container))
                                .toList()
                        : around.containers,
                group instanceof ScopeRule scope
                        ? new Scope(around.scope, scope.roots(), scope.limits(), scope.owner())
                        : around.scope,
                around.isStartingStyle || group instanceof StartingStyleRule);
    }

    private Surroundings inLayer(String name, Surroundings around) {
        String full =
                (around.layer.isEmpty() ? "" : around.layer + ".") + (name.isEmpty() ? anonymousLayers.get() : name);
        layers.add(full);
        return new Surroundings(full, around.containers, around.scope, around.isStartingStyle);
    }
}
