package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.colors.Color;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Combines two values part by part. Null means that their forms differ. */
final class Components {
    private final Weights weights;
    private final Surroundings surroundings;
    private final boolean mayBeNegative;

    Components(Weights weights, Surroundings surroundings, boolean mayBeNegative) {
        this.weights = weights;
        this.surroundings = surroundings;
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
        if (from.isFunction("path") && to.isFunction("path")) {
            surroundings.approximated("paths", false);
            return nearer(from, to);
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

    private String nearer(ComponentValue from, ComponentValue to) {
        return (weights.second() < 0.5 ? from : to).text();
    }
}
