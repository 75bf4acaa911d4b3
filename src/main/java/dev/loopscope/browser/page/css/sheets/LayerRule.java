package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.js.HostClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code @layer} with a block. */
public final class LayerRule extends GroupingRule {
    static final HostClass<LayerRule> TYPE = HostClass.of(
            "CSSLayerBlockRule", LayerRule.class, GROUPING, members -> members.getter("name", LayerRule::name));

    private final String name;

    private LayerRule(String name) {
        this.name = name;
    }

    static @Nullable LayerRule parse(String prelude) {
        return prelude.isEmpty() || isName(ComponentValue.parse(prelude)) ? new LayerRule(prelude) : null;
    }

    /** Identifiers, joined by dots. */
    static boolean isName(List<ComponentValue> values) {
        return ComponentValue.split(values, '.').stream()
                .allMatch(part -> part.size() == 1 && part.get(0).kind() == Kind.IDENT);
    }

    /** Empty for an anonymous one. */
    public String name() {
        return name;
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    @Override
    String heading() {
        return ("@layer " + name).strip();
    }
}
