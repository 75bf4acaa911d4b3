package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Grammar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code background}: layers of images, of which the last may have a colour. */
final class BackgroundForm implements Form {
    private static final String COLOR = "background-color";

    private final Grammar layer = Form.grammar("""
            <'background-image'> || <position> [/ <'background-size'>]? || <'background-repeat'> || <'background-attachment'>
            || <'background-origin'> || <'background-clip'> || <'background-color'>""");
    private final PartsForm images = PartsForm.of(
            "none",
            "background-image background-position-x background-position-y /background-size background-repeat"
                    + " background-attachment background-origin background-clip",
            PartsForm.Trait.LAYERS,
            PartsForm.Trait.RESETS_BY_KEYWORD);
    private final PartsForm computedImages = PartsForm.of(
            "none",
            "background-image background-repeat background-attachment background-position-x background-position-y"
                    + " /background-size background-origin background-clip",
            PartsForm.Trait.LAYERS,
            PartsForm.Trait.COMPUTED_IN_FULL);

    @Override
    public @Nullable Map<String, String> split(List<ComponentValue> value) {
        List<List<ComponentValue>> layers = ComponentValue.split(value, ',');
        Map<String, String> all = new HashMap<>();
        for (int i = 0; i < layers.size(); i++) {
            Map<String, String> given = layer.longhandsIn(layers.get(i));
            if (given == null || (given.containsKey(COLOR) && i < layers.size() - 1)) {
                return null;
            }
            given.putIfAbsent("background-clip", given.getOrDefault("background-origin", "initial"));
            for (String name : Properties.longhandsOf("background")) {
                String part = given.getOrDefault(name.replace("background-position-", ""), "initial");
                all.merge(name, part, (before, next) -> name.equals(COLOR) ? next : before + ", " + next);
            }
        }
        return all;
    }

    @Override
    public String join(UnaryOperator<String> valueOf, boolean computed) {
        String color = valueOf.apply(COLOR);
        String layers = (computed ? computedImages : images).join(valueOf, computed);
        int last = layers.length()
                - CssText.split(layers, ",").stream()
                        .reduce("", (before, next) -> next)
                        .length();
        if (layers.isEmpty() || color.equals("initial")) {
            return layers.replace("initial", "none");
        }
        String own = layers.substring(last);
        return layers.substring(0, last)
                + (computed ? color + " " + own : own.equals("initial") ? color : own + " " + color);
    }
}
