package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.colors.Colors;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Combines two computed values of a property, as its {@link AnimationType} says. */
public final class Interpolation {
    private static final Set<String> SIZES =
            Set.of("width", "height", "min-width", "min-height", "max-width", "max-height", "flex-basis");

    private static final int MOST_DASHES = 1_000;

    private final String property;
    private final AnimationType type;
    private final Surroundings surroundings;

    public Interpolation(String property, AnimationType type, Surroundings surroundings) {
        this.property = property;
        this.type = type;
        this.surroundings = surroundings;
    }

    /** False if the one can only flip to the other. */
    public boolean isSmooth(String from, String to) {
        return type == AnimationType.VISIBILITY
                ? from.equals("visible") || to.equals("visible")
                : combine(from, to, Weights.at(0.5)) != null;
    }

    /** The progress may lie outside 0 to 1, where an easing overshoots. */
    public String between(String from, String to, double progress) {
        if (progress > 0 && progress < 1) {
            if (type == AnimationType.VISIBILITY && isSmooth(from, to)) {
                return "visible";
            }
            if (type == AnimationType.PRESENCE && isAbsent(from) != isAbsent(to)) {
                return isAbsent(from) ? to : from;
            }
        }
        String smooth = combine(from, to, Weights.at(progress));
        return smooth != null ? smooth : progress < 0.5 ? from : to;
    }

    /** Adding joins lists, where accumulating sums their items. What cannot be added replaces. */
    public String add(String underlying, String value, boolean accumulate) {
        boolean isList =
                type == AnimationType.TRANSFORM || type == AnimationType.FILTER || type == AnimationType.SHADOW;
        if (isList && (underlying.equals("none") || value.equals("none"))) {
            return value.equals("none") ? underlying : value;
        }
        if (isList && !accumulate) {
            return underlying + (type == AnimationType.SHADOW ? ", " : " ") + value;
        }
        if (type == AnimationType.SCALE && !accumulate) {
            return TransformLists.product(parse(underlying), parse(value));
        }
        return Objects.toString(combine(underlying, value, Weights.SUM), value);
    }

    private boolean isSizeKeyword(String value) {
        return type == AnimationType.NON_NEGATIVE
                && SIZES.contains(property)
                && (value.startsWith("calc-size(")
                        || ((value.equals("auto") || value.endsWith("-content"))
                                && surroundings.interpolatesSizeKeywords()));
    }

    private static boolean isAbsent(String value) {
        return value.equals("none") || value.equals("hidden");
    }

    private @Nullable String combine(String from, String to, Weights weights) {
        if (isSizeKeyword(from) != isSizeKeyword(to) && !from.equals("none") && !to.equals("none")) {
            surroundings.approximatedSize();
            return weights.second() < 0.5 ? from : to;
        }
        return switch (type) {
            case NOT_ANIMATABLE, DISCRETE, VISIBILITY, PRESENCE -> null;
            case BY_COMPONENT, NON_NEGATIVE ->
                property.startsWith("background-") || property.contains("mask-")
                        ? layers(from, to, weights)
                        : components(parse(from), parse(to), weights);
            case FRACTION -> number(from, to, weights, share -> Math.max(0, Math.min(1, share)));
            case INTEGER -> number(from, to, weights, Math::round);
            case IMAGE -> crossFade(from, to, weights);
            case RATIO -> ratio(from, to, weights);
            case TRANSFORM -> new TransformLists(weights, surroundings).transform(parse(from), parse(to));
            case TRANSLATE, SCALE, ROTATE ->
                new TransformLists(weights, surroundings).single(property, parse(from), parse(to));
            case FILTER -> new EffectLists(weights, surroundings).filters(parse(from), parse(to));
            case SHADOW ->
                new EffectLists(weights, surroundings)
                        .shadows(parse(from), parse(to), property.equals("box-shadow") ? 4 : 3);
        };
    }

    /** The radii of a corner and a pattern of dashes repeat, so those are written out to the same length. */
    private @Nullable String components(List<ComponentValue> from, List<ComponentValue> to, Weights weights) {
        Components components = new Components(weights, type == AnimationType.BY_COMPONENT);
        if (property.equals("line-height") && from.get(0).kind() != to.get(0).kind()) {
            return null;
        }
        if (property.equals("transform-origin") && from.size() != to.size()) {
            return components.combine(withDepth(from), withDepth(to));
        }
        if (!property.endsWith("-radius") && !property.equals("stroke-dasharray")) {
            return components.combine(from, to);
        }
        List<ComponentValue> first = from.stream().filter(part -> !part.is(',')).toList();
        List<ComponentValue> second = to.stream().filter(part -> !part.is(',')).toList();
        int length = first.size() == second.size()
                ? first.size()
                : (int) Math.min((long) first.size() * second.size(), MOST_DASHES);
        return components.combine(repeated(first, length), repeated(second, length));
    }

    private static @Nullable String crossFade(String from, String to, Weights weights) {
        List<String> first = CssText.split(from, ",");
        List<String> second = CssText.split(to, ",");
        if (weights.equals(Weights.SUM)
                || first.size() != second.size()
                || !Stream.concat(first.stream(), second.stream()).allMatch(image -> image.startsWith("url("))) {
            return null;
        }
        if (weights.second() <= 0 || weights.second() >= 1) {
            return weights.second() <= 0 ? from : to;
        }
        return IntStream.range(0, first.size())
                .mapToObj(i -> first.get(i).equals(second.get(i))
                        ? first.get(i)
                        : "cross-fade(" + first.get(i) + " " + Values.format(100 * weights.first()) + "%, "
                                + second.get(i) + ")")
                .collect(Collectors.joining(", "));
    }

    private static List<ComponentValue> withDepth(List<ComponentValue> origin) {
        return origin.size() == 2
                ? List.of(
                        origin.get(0),
                        origin.get(1),
                        ComponentValue.parse("0px").get(0))
                : origin;
    }

    /** The shorter list of layers repeats, as it does when it is drawn. */
    private @Nullable String layers(String from, String to, Weights weights) {
        List<String> first = CssText.split(from, ",");
        List<String> second = CssText.split(to, ",");
        List<String> layers = new ArrayList<>();
        for (int i = 0; i < Math.max(first.size(), second.size()); i++) {
            String layer = first.isEmpty() || second.isEmpty()
                    ? null
                    : components(parse(first.get(i % first.size())), parse(second.get(i % second.size())), weights);
            if (layer == null) {
                return null;
            }
            layers.add(layer);
        }
        return String.join(", ", layers);
    }

    private static List<ComponentValue> repeated(List<ComponentValue> parts, int length) {
        return IntStream.range(0, length)
                .mapToObj(i -> parts.get(i % parts.size()))
                .toList();
    }

    private @Nullable String number(String from, String to, Weights weights, DoubleUnaryOperator limit) {
        Amount one = Amount.of(Cursor.over(from).next());
        Amount other = Amount.of(Cursor.over(to).next());
        return one == null || other == null
                ? null
                : Values.format(limit.applyAsDouble(weights.of(one.number(), other.number())));
    }

    private @Nullable String ratio(String from, String to, Weights weights) {
        double ratio = StrictMath.exp(weights.of(logarithmOf(from), logarithmOf(to)));
        return ratio > 0 && Double.isFinite(ratio) ? Values.format(ratio) + " / 1" : null;
    }

    private double logarithmOf(String ratio) {
        List<ComponentValue> parts = parse(ratio);
        return parts.size() == 3
                ? StrictMath.log(parts.get(0).number() / parts.get(2).number())
                : Double.NaN;
    }

    private List<ComponentValue> parse(String value) {
        return ComponentValue.parse(Colors.withCurrent(value, surroundings.currentColor()));
    }
}
