package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.selectors.Nesting;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.css.selectors.SelectorText;
import dev.loopscope.browser.page.css.syntax.Parser;
import dev.loopscope.browser.page.css.syntax.Statement;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/cssom/#the-cssstylerule-interface">Selectors and their declarations</a>, and any rules nested in them. */
public final class StyleRule extends GroupingRule {
    // DEPARTURE: the standard makes it a CSSGroupingRule.
    static final HostClass<StyleRule> TYPE =
            HostClass.of("CSSStyleRule", StyleRule.class, CssRule.CLASS, members -> members.property(
                            "selectorText", StyleRule::heading, (rule, value) -> rule.setSelectors(value.toText()))
                    .with(RuleStyle.declare(StyleRule::style))
                    .with(GroupingRule::declare));

    private final RuleStyle style;
    private String written;
    private Nesting around;
    private Nesting inside;

    private StyleRule(String written, Nesting around, SelectorList selectors, RuleStyle style) {
        this.written = written;
        this.around = around;
        this.inside = new Nesting(selectors, true);
        this.style = style.ownedBy(this);
    }

    static @Nullable StyleRule parse(String prelude, String body, @Nullable CssRule parent) {
        Nesting around = parent == null ? Nesting.NONE : parent.nestingInside();
        SelectorList selectors = SelectorList.parse(prelude, around);
        if (selectors == null || body.indexOf('{') < 0) {
            return selectors == null ? null : new StyleRule(prelude, around, selectors, new RuleStyle(body));
        }
        List<Statement> statements = Parser.contents(body);
        List<Statement> leading = statements.stream()
                .takeWhile(Statement.Declaration.class::isInstance)
                .toList();
        StyleRule rule = new StyleRule(prelude, around, selectors, new RuleStyle(leading));
        rule.parent = parent;
        RuleParser.fill(rule, statements.subList(leading.size(), statements.size()));
        return rule;
    }

    public SelectorList selectors() {
        return Objects.requireNonNull(nestingInside().parent());
    }

    public RuleStyle style() {
        return style;
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    /** Its selectors hold those of the rule around it, so they are read again if script has changed those. */
    @Override
    Nesting nestingInside() {
        if (!nestingAround().equals(around)) {
            read(written);
        }
        return inside;
    }

    @Override
    String legacyType() {
        return "STYLE";
    }

    @Override
    String heading() {
        return SelectorText.of(written, around);
    }

    @Override
    String text() {
        if (rules().isEmpty()) {
            return heading() + " " + style.asBlock();
        }
        return heading() + " {"
                + (style.read().isEmpty() ? "" : "\n  " + style.read().text())
                + list().asBlock().substring(1);
    }

    private void setSelectors(String text) {
        Realm.current().meter().charge(Cost.MARKUP_CHARACTER, text.length());
        read(text);
        changed();
    }

    /** Bad selectors change nothing. */
    private void read(String text) {
        around = nestingAround();
        SelectorList selectors = SelectorList.parse(text, around);
        if (selectors != null) {
            written = text;
            inside = new Nesting(selectors, true);
        }
    }
}
