package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://drafts.csswg.org/css-transforms-1/#interpolation-of-transforms">Combines transforms</a>: function by
 * function as far as the two lists match, and the rest as matrices. Null means that they cannot be combined.
 */
record TransformLists(Weights weights, Surroundings box) {
    @Nullable
    String transform(List<ComponentValue> from, List<ComponentValue> to) {
        List<TransformFunction> first = functionsOf(from);
        List<TransformFunction> second = functionsOf(to);
        if (weights.equals(Weights.at(1)) && second.size() >= first.size()) {
            return ComponentValue.textOf(to);
        }
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < Math.max(first.size(), second.size()); i++) {
            TransformFunction one =
                    i < first.size() ? first.get(i) : second.get(i).identity();
            TransformFunction other = i < second.size() ? second.get(i) : one.identity();
            if (!one.name().equals(other.name())) {
                parts.add(matrices(rest(first, i), rest(second, i)));
                break;
            }
            List<String> arguments = one.combine(other, weights, box);
            parts.add(arguments != null ? one.textBetween(other, arguments) : matrices(List.of(one), List.of(other)));
        }
        return parts.contains("") ? null : parts.isEmpty() ? "none" : String.join(" ", parts);
    }

    /** The {@code translate}, {@code scale} or {@code rotate} property. */
    String single(String property, List<ComponentValue> from, List<ComponentValue> to) {
        if (isNone(from) && isNone(to)) {
            return "none";
        }
        TransformFunction one = isNone(from) ? functionOf(property, to).identity() : functionOf(property, from);
        TransformFunction other = isNone(to) ? one.identity() : functionOf(property, to);
        List<String> both = Objects.requireNonNull(one.combine(other, weights, box));
        String text = String.join(" ", both);
        return switch (property) {
            case "translate" -> text.replaceFirst("( 0px){1,2}$", "");
            case "scale" ->
                !both.get(2).equals("1")
                        ? text
                        : both.get(0) + (both.get(0).equals(both.get(1)) ? "" : " " + both.get(1));
            default ->
                text.replaceFirst("^0 0 1 ", "").replaceFirst("^1 0 0 ", "x ").replaceFirst("^0 1 0 ", "y ");
        };
    }

    /** Two values of the {@code scale} property, one after the other. */
    static String product(List<ComponentValue> first, List<ComponentValue> second) {
        if (isNone(first) || isNone(second)) {
            return ComponentValue.textOf(isNone(first) ? second : first);
        }
        return IntStream.range(0, 3)
                .mapToObj(i -> Values.format(functionOf("scale", first).number(i)
                        * functionOf("scale", second).number(i)))
                .collect(Collectors.joining(" "));
    }

    private static TransformFunction functionOf(String property, List<ComponentValue> value) {
        List<String> given = value.stream().map(ComponentValue::text).collect(Collectors.toCollection(ArrayList::new));
        if (property.equals("rotate")) {
            String angle = given.remove(value.get(0).kind() == Kind.DIMENSION ? 0 : given.size() - 1);
            String axis = String.join(" ", given)
                    .replace("x", "1 0 0")
                    .replace("y", "0 1 0")
                    .replace("z", "");
            return TransformFunction.of("rotate3d", (axis.isEmpty() ? "0 0 1" : axis) + " " + angle);
        }
        while (given.size() < 3) {
            given.add(property.equals("translate") ? "0px" : given.size() == 1 ? given.get(0) : "1");
        }
        return TransformFunction.of(property + "3d", String.join(" ", given));
    }

    private static boolean isNone(List<ComponentValue> value) {
        return value.isEmpty() || value.get(0).is("none");
    }

    private static List<TransformFunction> functionsOf(List<ComponentValue> value) {
        return value.stream()
                .filter(part -> part.kind() == Kind.FUNCTION)
                .map(TransformFunction::of)
                .toList();
    }

    private static List<TransformFunction> rest(List<TransformFunction> all, int from) {
        return all.subList(Math.min(from, all.size()), all.size());
    }

    /** Empty if there is nothing between them. */
    private String matrices(List<TransformFunction> from, List<TransformFunction> to) {
        Decomposition one = Decomposition.of(textOf(from), box);
        Decomposition other = Decomposition.of(textOf(to), box);
        return one == null || other == null ? "" : one.combine(other, weights, box);
    }

    private static String textOf(List<TransformFunction> functions) {
        return functions.stream().map(TransformFunction::text).collect(Collectors.joining(" "));
    }
}
