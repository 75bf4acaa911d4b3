package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.QuirkyLengths;
import dev.loopscope.browser.page.css.StyleDeclaration;
import dev.loopscope.browser.page.css.cascade.Longhands;
import dev.loopscope.browser.page.css.syntax.Parser;
import dev.loopscope.browser.page.css.syntax.Statement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The declarations of a rule. Most rules of a large sheet never match, so they are parsed on first use. */
public final class RuleStyle extends StyleDeclaration {
    private final Supplier<List<? extends Statement>> source;
    private @Nullable CssRule rule;
    private @Nullable Declarations declarations;
    private @Nullable Longhands longhands;

    RuleStyle(String text) {
        source = () -> Parser.contents(text);
    }

    RuleStyle(List<? extends Statement> statements) {
        source = () -> statements;
    }

    /** A rule's {@code style} property. */
    static <T extends CssRule> Consumer<Members<T>> declare(Function<T, RuleStyle> styleOf) {
        return members -> members.property(
                "style", styleOf::apply, (rule, value) -> styleOf.apply(rule).setText(Reflect.nullAsEmpty(value)));
    }

    RuleStyle ownedBy(CssRule owner) {
        rule = owner;
        return this;
    }

    public Longhands longhands() {
        if (longhands == null) {
            StyleSheet sheet = rule == null ? null : rule.sheet();
            longhands = Longhands.of(sheet == null || sheet.url == null ? read() : read().withAddressesFrom(sheet.url));
        }
        return longhands;
    }

    /** On one line, in braces. */
    String asBlock() {
        return read().isEmpty() ? "{ }" : "{ " + read().text() + " }";
    }

    @Override
    protected Declarations read() {
        if (declarations == null) {
            declarations = Declarations.of(QuirkyLengths.withUnits(source.get(), isInQuirksMode()));
        }
        return declarations;
    }

    @Override
    protected void write(Predicate<Declarations> change) {
        Realm.current().meter().chargeWork(Cost.DOM_STYLE);
        if (change.test(read()) && rule != null) {
            longhands = null;
            rule.changed();
        }
    }

    @Override
    protected boolean isInQuirksMode() {
        StyleSheet sheet = rule == null ? null : rule.sheet();
        return sheet != null && sheet.window.document().isInQuirksMode();
    }

    @Override
    protected @Nullable HostObject parentRule() {
        return rule;
    }
}
