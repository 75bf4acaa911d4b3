package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Grammar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A position for each layer, as its two axes. */
record PositionForm(List<String> axes, Grammar position, PartsForm written) implements Form {
    static PositionForm of(List<String> axes) {
        return new PositionForm(
                axes,
                Form.grammar("<position>"),
                PartsForm.of(
                        axes,
                        PartsForm.Trait.LAYERS,
                        PartsForm.Trait.SPECIFIED_IN_FULL,
                        PartsForm.Trait.COMPUTED_IN_FULL));
    }

    @Override
    public @Nullable Map<String, String> split(List<ComponentValue> value) {
        Map<String, String> all = new HashMap<>();
        for (List<ComponentValue> layer : ComponentValue.split(value, ',')) {
            Map<String, String> given = position.longhandsIn(layer);
            if (given == null) {
                return null;
            }
            given.forEach((axis, place) ->
                    all.merge(axes.get(axis.equals("x") ? 0 : 1), place, (before, next) -> before + ", " + next));
        }
        return all;
    }

    @Override
    public String join(UnaryOperator<String> valueOf, boolean computed) {
        return written.join(valueOf, computed);
    }
}
