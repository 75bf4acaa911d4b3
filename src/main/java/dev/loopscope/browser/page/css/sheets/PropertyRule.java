package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.RegisteredProperty;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.HostClass;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.css-houdini.org/css-properties-values-api-1/#at-property-rule">{@code @property}</a>. */
public final class PropertyRule extends CssRule {
    static final HostClass<PropertyRule> TYPE =
            HostClass.of("CSSPropertyRule", PropertyRule.class, CssRule.CLASS, members -> members.getter(
                            "name", rule -> rule.property.name())
                    .getter("syntax", rule -> rule.property.syntax())
                    .getter("inherits", rule -> rule.property.inherits())
                    .getter("initialValue", rule -> rule.property.initial()));

    private final RegisteredProperty property;

    private PropertyRule(RegisteredProperty property) {
        this.property = property;
    }

    static @Nullable PropertyRule parse(String name, String body) {
        Map<String, String> given = DescriptorRule.descriptorsIn(body);
        ComponentValue syntax = Cursor.over(given.getOrDefault("syntax", "")).next();
        String inherits = Names.lower(given.getOrDefault("inherits", ""));
        RegisteredProperty property =
                Properties.isCustom(name) && syntax.kind() == Kind.STRING && Names.hasWord("true false", inherits)
                        ? RegisteredProperty.of(
                                name, syntax.value(), inherits.equals("true"), given.get("initial-value"))
                        : null;
        return property != null && property.hasValidInitial() ? new PropertyRule(property) : null;
    }

    public RegisteredProperty property() {
        return property;
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    @Override
    String text() {
        return "@property " + property.name() + " { syntax: " + Escapes.string(property.syntax()) + "; inherits: "
                + property.inherits() + "; "
                + (property.initial() == null ? "" : "initial-value: " + property.initial() + "; ") + "}";
    }
}
