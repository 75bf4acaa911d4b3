package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.Viewport;
import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.Declarations.Declared;
import dev.loopscope.browser.page.css.Property;
import dev.loopscope.browser.page.css.RegisteredProperty;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Units;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What all of a page's styles depend on: its viewport and its registered properties. When either changes the page gets
 * a new one. Many elements come to the same values, so it also remembers those that it has worked out.
 */
final class Environment {
    private static final int MOST_REMEMBERED = 8_192;
    private static final int LONGEST_REMEMBERED = 2_000;

    private record Question(
            String name, String value, @Nullable Units units) {}

    final Viewport viewport;
    final Units units;
    final Map<String, RegisteredProperty> registered;
    private final Map<String, String> initials = new LinkedHashMap<>();
    private final Map<Question, String> computed = new HashMap<>();
    private final Map<Question, Map<String, String>> expanded = new HashMap<>();
    private final Map<Question, List<ComponentValue>> parsed = new HashMap<>();

    Environment(Viewport viewport, Map<String, RegisteredProperty> registered) {
        this.viewport = viewport;
        this.units = Units.of(viewport);
        this.registered = registered;
        registered.forEach((name, property) -> initials.compute(
                name,
                (unused, none) -> property.initial() == null ? null : property.computed(property.initial(), units)));
    }

    /** The computed initial values of registered properties. */
    Map<String, String> initials() {
        return initials;
    }

    boolean isInherited(String custom) {
        RegisteredProperty property = registered.get(custom);
        return property == null || property.inherits();
    }

    String computed(Property property, String specified, Units measures) {
        return remembered(
                computed,
                new Question(property.name(), specified, measures),
                () -> Objects.requireNonNullElse(property.computed(specified, measures), specified));
    }

    /** The same few values with variables come up for every element. */
    List<ComponentValue> parsed(String value) {
        return remembered(parsed, new Question("", value, null), () -> ComponentValue.parse(value));
    }

    /** What a declaration whose variables have been replaced sets, by longhand. */
    Map<String, String> expanded(String name, String value) {
        return remembered(expanded, new Question(name, value, null), () -> {
            Map<String, String> values = new HashMap<>();
            for (Map.Entry<String, Declared> longhand :
                    Declarations.expand(name, value, false).entrySet()) {
                values.put(longhand.getKey(), longhand.getValue().value());
            }
            return values;
        });
    }

    private static <T> T remembered(Map<Question, T> answers, Question question, Supplier<T> answer) {
        if (answers.size() == MOST_REMEMBERED) {
            answers.clear();
        }
        return question.value.length() > LONGEST_REMEMBERED
                ? answer.get()
                : answers.computeIfAbsent(question, unused -> answer.get());
    }
}
