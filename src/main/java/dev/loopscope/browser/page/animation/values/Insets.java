package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Repeats;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Combines the arguments of two {@code inset()} shapes, which may leave out sides and corners as {@code margin} does. */
final class Insets {
    private static final List<ComponentValue> SQUARE = ComponentValue.parse("0px");

    /** Its offsets, and its corners' radii across and down. */
    private record Shape(List<ComponentValue> sides, List<ComponentValue> across, List<ComponentValue> down) {
        static Shape of(List<ComponentValue> arguments) {
            List<List<ComponentValue>> groups = new ArrayList<>(List.of(new ArrayList<>()));
            for (ComponentValue part : arguments) {
                if (part.is('/') || part.text().equals("round")) {
                    groups.add(new ArrayList<>());
                } else {
                    groups.get(groups.size() - 1).add(part);
                }
            }
            List<ComponentValue> across = groups.size() > 1 ? groups.get(1) : SQUARE;
            return new Shape(groups.get(0), across, groups.size() > 2 ? groups.get(2) : across);
        }
    }

    private Insets() {}

    static @Nullable String combine(List<ComponentValue> from, List<ComponentValue> to, Components components) {
        Shape one = Shape.of(from);
        Shape other = Shape.of(to);
        String sides = fourOf(one.sides, other.sides, components);
        String across = fourOf(one.across, other.across, components);
        String down = fourOf(one.down, other.down, components);
        if (sides == null || across == null || down == null) {
            return null;
        }
        String radii = across.equals(down) ? across : across + " / " + down;
        return "inset(" + sides + (radii.equals("0px") ? "" : " round " + radii) + ")";
    }

    /** In its shortest form. */
    private static @Nullable String fourOf(List<ComponentValue> from, List<ComponentValue> to, Components components) {
        List<String> values = new ArrayList<>(4);
        for (int i = 0; i < 4; i++) {
            String value =
                    from.isEmpty() || to.isEmpty() ? null : components.combine(Repeats.at(from, i), Repeats.at(to, i));
            if (value == null) {
                return null;
            }
            values.add(value);
        }
        return Repeats.shortest(values);
    }
}
