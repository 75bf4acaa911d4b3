package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.colors.Color;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Combines lists of filters or of shadows. The shorter is filled up with items that have no effect. */
record EffectLists(Weights weights, Surroundings surroundings) {
    private static final String CLEAR = "rgba(0, 0, 0, 0)";
    private static final Set<String> NEUTRAL_AT_ONE = Set.of("brightness", "contrast", "opacity", "saturate");
    private static final Set<String> AT_MOST_ONE = Set.of("grayscale", "invert", "opacity", "sepia");

    /** Null if their functions differ. */
    @Nullable
    String filters(List<ComponentValue> from, List<ComponentValue> to) {
        List<ComponentValue> first =
                from.stream().filter(part -> !part.is("none")).toList();
        List<ComponentValue> second =
                to.stream().filter(part -> !part.is("none")).toList();
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < Math.max(first.size(), second.size()); i++) {
            ComponentValue one = i < first.size() ? first.get(i) : null;
            ComponentValue other = i < second.size() ? second.get(i) : null;
            ComponentValue either = one != null ? one : second.get(i);
            if (either.kind() != Kind.FUNCTION
                    || either.isFunction("url")
                    || (other != null && !other.isFunction(either.name()))) {
                return null;
            }
            parts.add(either.name() + "(" + filter(either.name(), one, other) + ")");
        }
        return parts.isEmpty() ? "none" : String.join(" ", parts);
    }

    /** Null if an inner shadow meets an outer one. */
    @Nullable
    String shadows(List<ComponentValue> from, List<ComponentValue> to, int lengths) {
        List<List<ComponentValue>> first = shadowsOf(from);
        List<List<ComponentValue>> second = shadowsOf(to);
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < Math.max(first.size(), second.size()); i++) {
            String shadow = shadow(
                    i < first.size() ? first.get(i) : List.of(),
                    i < second.size() ? second.get(i) : List.of(),
                    lengths);
            if (shadow == null) {
                return null;
            }
            parts.add(shadow);
        }
        return parts.isEmpty() ? "none" : String.join(", ", parts);
    }

    private @Nullable String filter(String name, @Nullable ComponentValue from, @Nullable ComponentValue to) {
        if (name.equals("drop-shadow")) {
            return shadow(from == null ? List.of() : from.children(), to == null ? List.of() : to.children(), 3);
        }
        double neutral = NEUTRAL_AT_ONE.contains(name) ? 1 : 0;
        double amount = weights.around(neutral, amountOf(from, neutral), amountOf(to, neutral));
        return name.equals("hue-rotate")
                ? Values.format(amount) + "deg"
                : Values.format(Math.max(0, AT_MOST_ONE.contains(name) ? Math.min(1, amount) : amount))
                        + (name.equals("blur") ? "px" : "");
    }

    private static double amountOf(@Nullable ComponentValue filter, double neutral) {
        if (filter == null) {
            return neutral;
        }
        Amount given =
                filter.children().isEmpty() ? null : Amount.of(filter.children().get(0));
        return given != null ? given.number() : filter.isFunction("blur") || filter.isFunction("hue-rotate") ? 0 : 1;
    }

    private static List<List<ComponentValue>> shadowsOf(List<ComponentValue> value) {
        return value.isEmpty() || value.get(0).is("none") ? List.of() : ComponentValue.split(value, ',');
    }

    /** An empty one is no shadow. */
    private @Nullable String shadow(List<ComponentValue> from, List<ComponentValue> to, int lengths) {
        if (!from.isEmpty() && !to.isEmpty() && isInset(from) != isInset(to)) {
            return null;
        }
        List<String> parts = new ArrayList<>();
        parts.add(new Components(weights, true).combine(colorOf(from), colorOf(to)));
        for (int i = 0; i < lengths; i++) {
            double length = weights.of(lengthOf(from, i), lengthOf(to, i));
            parts.add(Values.format(i == 2 ? Math.max(0, length) : length) + "px");
        }
        return String.join(" ", parts) + (isInset(from) || isInset(to) ? " inset" : "");
    }

    private static boolean isInset(List<ComponentValue> shadow) {
        return shadow.stream().anyMatch(part -> part.is("inset"));
    }

    private ComponentValue colorOf(List<ComponentValue> shadow) {
        return shadow.stream().filter(Color::isOne).findFirst().orElseGet(() -> ComponentValue.parse(
                        shadow.isEmpty() ? CLEAR : surroundings.currentColor())
                .get(0));
    }

    private static double lengthOf(List<ComponentValue> shadow, int index) {
        return shadow.stream()
                .map(Amount::of)
                .filter(Objects::nonNull)
                .skip(index)
                .mapToDouble(Amount::amount)
                .findFirst()
                .orElse(0);
    }
}
