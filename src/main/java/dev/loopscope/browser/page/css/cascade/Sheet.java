package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.conditions.MediaQuery;
import dev.loopscope.browser.page.css.conditions.Supports;
import dev.loopscope.browser.page.css.selectors.Dependency;
import dev.loopscope.browser.page.css.selectors.Nesting;
import dev.loopscope.browser.page.css.selectors.Selector;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.css.syntax.Parser;
import dev.loopscope.browser.page.css.syntax.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
        private final List<Statement> text;
        private @Nullable Longhands values;

        private Body(List<Statement> text) {
            this.text = text;
        }

        Longhands values() {
            if (values == null) {
                values = Longhands.of(Declarations.of(text));
            }
            return values;
        }
    }

    private static final int DEEPEST_NESTING = 16;

    final String text;
    final Map<String, List<KeyframeBlock>> keyframes = new HashMap<>();
    final Dependents dependents = new Dependents();
    private final Map<String, List<Rule>> byKey = new HashMap<>();
    private final List<Rule> rules = new ArrayList<>();
    boolean hasStartingStyle;

    Sheet(String text, @Nullable MediaQuery media) {
        this.text = text;
        if (media != null) {
            add(Parser.rules(text), null, media, 0);
        }
    }

    /** One sheet that does what these do in turn. */
    static Sheet joining(List<Sheet> sheets) {
        Sheet all = new Sheet("", null);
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

    private void add(
            List<? extends Statement> statements, @Nullable SelectorList selectors, MediaQuery media, int depth) {
        Body body = new Body(List.copyOf(statements));
        if (selectors != null) {
            selectors.selectors().forEach(selector -> addRule(selector, body));
        }
        for (Statement statement : statements) {
            if (statement instanceof Statement.Rule rule && rule.body() != null && depth < DEEPEST_NESTING) {
                String name = rule.name();
                SelectorList own = name.isEmpty()
                        ? SelectorList.parse(rule.prelude(), new Nesting(selectors, selectors != null))
                        : null;
                hasStartingStyle |= name.equals("starting-style");
                if (name.equals("keyframes")) {
                    keyframes.put(
                            rule.prelude(),
                            Parser.rules(rule.body()).stream()
                                    .map(frame -> new KeyframeBlock(
                                            frame.prelude(), Declarations.parse(Objects.toString(frame.body(), ""))))
                                    .toList());
                } else if (own != null
                        || name.equals("layer")
                        || (name.equals("media") && media.matches(rule.prelude()))
                        || (name.equals("supports") && Supports.holds(rule.prelude()))) {
                    add(Parser.contents(rule.body()), own != null ? own : selectors, media, depth + 1);
                }
            }
        }
    }

    private void addRule(Selector selector, Body body) {
        Rule rule = new Rule(selector, rules.size(), body);
        rules.add(rule);
        byKey.computeIfAbsent(selector.key(), unused -> new ArrayList<>(1)).add(rule);
        Dependency.forEachOf(selector, dependents::add);
    }
}
