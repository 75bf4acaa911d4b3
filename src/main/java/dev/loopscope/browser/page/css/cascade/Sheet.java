package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.selectors.Dependency;
import dev.loopscope.browser.page.css.selectors.Selector;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules of one style sheet, filed by a key that their subject must have. */
final class Sheet {
    static final class Rule {
        final Selector selector;
        /** What an {@link AncestorFilter} must have for it to match. */
        final int[] ancestorBits;

        final int order;
        final Body body;

        private Rule(Selector selector, int order, Body body) {
            this.selector = selector;
            this.ancestorBits = AncestorFilter.bitsOf(selector.ancestorKeys());
            this.order = order;
            this.body = body;
        }
    }

    /** What a rule declares. Most rules of a large sheet never match, so it is parsed on first use. */
    static final class Body {
        private final String text;
        private @Nullable Longhands values;

        private Body(String text) {
            this.text = text;
        }

        Longhands values() {
            if (values == null) {
                values = Longhands.of(Declarations.parse(text));
            }
            return values;
        }
    }

    private static final int DEEPEST_NESTING = 16;
    private static final int LONGEST_NESTED = 2_000;

    final String text;
    final Map<String, List<KeyframeBlock>> keyframes = new HashMap<>();
    final Dependents dependents = new Dependents();
    private final Map<String, List<Rule>> byKey = new HashMap<>();
    private final List<Rule> rules = new ArrayList<>();
    boolean hasStartingStyle;

    Sheet(String text) {
        this.text = text;
        add(text, "", 0);
    }

    /** One sheet that does what these do in turn. */
    static Sheet joining(List<Sheet> sheets) {
        Sheet all = new Sheet("");
        Map<Sheet, Integer> lastPlace = new HashMap<>();
        IntStream.range(0, sheets.size()).forEach(place -> lastPlace.put(sheets.get(place), place));
        lastPlace.values().stream().sorted().map(sheets::get).forEach(all::append);
        return all;
    }

    private void append(Sheet other) {
        keyframes.putAll(other.keyframes);
        other.rules.forEach(rule -> addRule(rule.selector, rule.body));
    }

    List<Rule> filedUnder(String key) {
        return byKey.getOrDefault(key, List.of());
    }

    /** @param selectors those of the rule that the text is inside; empty at the top */
    private void add(String text, String selectors, int depth) {
        for (Block block : depth < DEEPEST_NESTING ? Block.allIn(text) : List.<Block>of()) {
            String prelude = block.prelude();
            if (prelude.isEmpty()) {
                Body body = new Body(block.body());
                for (String selector : CssText.split(selectors, ",")) {
                    SelectorList parsed = SelectorList.parse(selector);
                    if (parsed != null) {
                        addRule(parsed.selectors().get(0), body);
                    }
                }
            } else if (prelude.startsWith("@keyframes")) {
                keyframes.put(
                        prelude.substring("@keyframes".length()).strip(),
                        Block.allIn(block.body()).stream()
                                .map(frame -> new KeyframeBlock(frame.prelude(), Declarations.parse(frame.body())))
                                .toList());
            } else if (!prelude.startsWith("@")) {
                add(block.body(), selectors.isEmpty() ? prelude : nested(prelude, selectors), depth + 1);
            } else if (prelude.startsWith("@starting-style")) {
                hasStartingStyle = true;
            } else if (applies(prelude)) {
                add(block.body(), selectors, depth + 1);
            }
        }
    }

    /** Each level can multiply the text, so a selector that grows too long matches nothing. */
    private static String nested(String own, String outer) {
        if (own.chars().filter(sign -> sign == '&' || sign == ',').count() * outer.length() + outer.length()
                > LONGEST_NESTED) {
            return ":not(*)";
        }
        String parent = ":is(" + outer + ")";
        return CssText.split(own, ",").stream()
                .map(selector -> selector.contains("&") ? selector.replace("&", parent) : parent + " " + selector)
                .collect(Collectors.joining(","));
    }

    private static boolean applies(String prelude) {
        return prelude.startsWith("@media")
                ? MediaQuery.matches(prelude.substring("@media".length()))
                : prelude.startsWith("@layer")
                        || (prelude.startsWith("@supports")
                                && !CssText.split(prelude, " ").contains("not"));
    }

    private void addRule(Selector selector, Body body) {
        Rule rule = new Rule(selector, rules.size(), body);
        rules.add(rule);
        byKey.computeIfAbsent(selector.key(), unused -> new ArrayList<>(1)).add(rule);
        Dependency.forEachOf(selector, dependents::add);
    }
}
