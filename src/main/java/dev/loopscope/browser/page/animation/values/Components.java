package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.graphics.PathCommand;
import dev.loopscope.browser.graphics.PathData;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.colors.Color;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Combines two values part by part. Null means that their forms differ. */
final class Components {
    private final Weights weights;
    private final boolean mayBeNegative;

    Components(Weights weights, boolean mayBeNegative) {
        this.weights = weights;
        this.mayBeNegative = mayBeNegative;
    }

    @Nullable
    String combine(List<ComponentValue> from, List<ComponentValue> to) {
        if (from.size() != to.size()) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < from.size(); i++) {
            String part = combine(from.get(i), to.get(i));
            if (part == null) {
                return null;
            }
            text.append(i == 0 || part.equals(",") ? "" : " ").append(part);
        }
        return text.toString();
    }

    @Nullable
    String combine(ComponentValue from, ComponentValue to) {
        if (Color.isOne(from) && Color.isOne(to)) {
            return colors(from, to);
        }
        Amount one = Amount.of(from);
        Amount other = Amount.of(to);
        if (one != null && other != null) {
            Amount both = one.combine(other, weights);
            return both == null ? null : (mayBeNegative ? both : both.notNegative()).text();
        }
        if ((one != null || Amount.isMath(from)) && (other != null || Amount.isMath(to))) {
            return "calc(" + Values.format(weights.first()) + " * " + from.text() + " + "
                    + Values.format(weights.second()) + " * " + to.text() + ")";
        }
        if (from.kind() == Kind.STRING
                && to.kind() == Kind.STRING
                && !from.text().equals(to.text())) {
            return paths(from.value(), to.value());
        }
        if (Names.hasWord("circle ellipse", from.name())
                && to.isFunction(from.name())
                && hasCentre(from) != hasCentre(to)) {
            return combine(withCentre(from), withCentre(to));
        }
        if (from.isFunction("url")) {
            return from.text().equals(to.text()) ? from.text() : null;
        }
        if (from.isFunction("inset") && to.isFunction("inset")) {
            return Insets.combine(from.children(), to.children(), this);
        }
        if (from.kind() == Kind.FUNCTION && to.isFunction(from.name())) {
            String inside = combine(from.children(), to.children());
            return inside == null ? null : from.name() + "(" + inside + ")";
        }
        return from.text().equals(to.text()) ? from.text() : null;
    }

    private @Nullable String colors(ComponentValue from, ComponentValue to) {
        Color one = Color.of(from);
        Color other = Color.of(to);
        return one == null || other == null ? null : one.combine(other, weights.first(), weights.second());
    }

    /** Null unless both are path data, with the same commands. */
    private @Nullable String paths(String from, String to) {
        List<PathCommand> first = PathData.commandsOf(from, true);
        List<PathCommand> second = PathData.commandsOf(to, true);
        if (first.isEmpty() || first.size() != second.size()) {
            return null;
        }
        List<PathCommand> both = new ArrayList<>();
        for (PathCommand one : first) {
            PathCommand other = second.get(both.size());
            if (one.letter() != other.letter()) {
                return null;
            }
            both.add(new PathCommand(
                    one.letter(),
                    IntStream.range(0, one.values().size())
                            .mapToObj(i -> {
                                double value = weights.of(
                                        one.values().get(i), other.values().get(i));
                                boolean isFlag = one.letter() == 'A' && (i == 3 || i == 4);
                                return !isFlag ? value : value >= 0.5 ? 1.0 : 0.0;
                            })
                            .toList()));
        }
        return '"' + PathCommand.textOf(both, Values::format) + '"';
    }

    private static boolean hasCentre(ComponentValue shape) {
        return shape.children().stream().anyMatch(part -> part.is("at"));
    }

    private static ComponentValue withCentre(ComponentValue shape) {
        return hasCentre(shape)
                ? shape
                : Cursor.over(shape.name() + "(" + ComponentValue.textOf(shape.children()) + " at 50% 50%)")
                        .next();
    }
}
