package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code @layer} with only names, which puts those layers in order. */
public final class LayerOrder extends CssRule {
    static final HostClass<LayerOrder> TYPE = HostClass.of(
            "CSSLayerStatementRule",
            LayerOrder.class,
            CssRule.CLASS,
            members -> members.getter("nameList", rule -> JsValue.of(rule.names).freeze()));

    private final List<String> names;

    private LayerOrder(List<String> names) {
        this.names = names;
    }

    static @Nullable LayerOrder parse(String prelude) {
        List<List<ComponentValue>> names = ComponentValue.split(ComponentValue.parse(prelude), ',');
        return names.stream().allMatch(LayerRule::isName)
                ? new LayerOrder(names.stream().map(ComponentValue::textOf).toList())
                : null;
    }

    public List<String> names() {
        return names;
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    @Override
    String text() {
        return "@layer " + String.join(", ", names) + ";";
    }
}
