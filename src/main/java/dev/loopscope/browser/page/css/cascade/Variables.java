package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.Declarations.Declared;
import dev.loopscope.browser.page.css.RegisteredProperty;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.values.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One element's <a href="https://drafts.csswg.org/css-variables-1/">custom properties</a>, each worked out when it is first needed. Null is the invalid value. */
final class Variables {
    /** These end a long chain, and one that doubles at each step. */
    private static final int DEEPEST = 128;

    private static final int LONGEST = 65_536;

    private final Map<String, Declared> winners;
    private final Style parent;
    private final Function<String, Units> unitsFor;
    private final Map<String, @Nullable String> known = new HashMap<>();
    private final List<String> underWay = new ArrayList<>(0);
    private final Set<String> inCycles = new HashSet<>(0);
    private int depth;

    Variables(Map<String, Declared> winners, Style parent, Function<String, Units> unitsFor) {
        this.winners = winners;
        this.parent = parent;
        this.unitsFor = unitsFor;
    }

    @Nullable
    String valueOf(String name) {
        Declared declared = winners.get(name);
        if (declared == null) {
            return unset(name);
        } else if (declared.pending() == null) {
            return meaningOf(name, declared.value());
        } else if (underWay.contains(name)) {
            inCycles.addAll(underWay.subList(underWay.indexOf(name), underWay.size()));
            return null;
        } else if (!known.containsKey(name)) {
            underWay.add(name);
            String text = substitute(declared.value());
            underWay.remove(underWay.size() - 1);
            known.put(name, meaningOf(name, inCycles.contains(name) ? null : text));
        }
        return known.get(name);
    }

    /** The text with each {@code var()} and {@code env()} replaced. Null if one has no value and no fallback. */
    @Nullable
    String substitute(String text) {
        return substitute(text, parent.environment.parsed(text));
    }

    private @Nullable String substitute(String source, List<ComponentValue> run) {
        StringBuilder result = new StringBuilder();
        int copied = run.isEmpty() ? 0 : run.get(0).start();
        for (ComponentValue reference : referencesIn(run, new ArrayList<>())) {
            String value = ++depth > DEEPEST ? null : resolve(source, reference);
            depth--;
            if (value == null || result.length() + value.length() > LONGEST) {
                return null;
            }
            // A number and a unit that were apart stay apart.
            boolean touches = reference.end() < source.length()
                    && (Character.isLetter(source.charAt(reference.end())) || source.charAt(reference.end()) == '%');
            result.append(source, copied, reference.start()).append(value).append(touches ? "/**/" : "");
            copied = reference.end();
        }
        return result.append(
                        source,
                        copied,
                        run.isEmpty() ? 0 : run.get(run.size() - 1).end())
                .toString()
                .stripTrailing();
    }

    private static List<ComponentValue> referencesIn(List<ComponentValue> values, List<ComponentValue> found) {
        for (ComponentValue value : values) {
            if (value.isFunction("var") || value.isFunction("env")) {
                found.add(value);
            } else {
                referencesIn(value.children(), found);
            }
        }
        return found;
    }

    private @Nullable String resolve(String source, ComponentValue reference) {
        Cursor in = new Cursor(reference.children());
        String name = in.next().value();
        String value = reference.isFunction("var")
                ? valueOf(name)
                : name.startsWith("safe-area-") || name.startsWith("keyboard-inset-") ? "0px" : null;
        return value == null && in.take(',') ? substitute(source, in.rest()) : value;
    }

    private @Nullable String meaningOf(String name, @Nullable String text) {
        RegisteredProperty type = parent.environment.registered.get(name);
        if (text == null) {
            return type == null || type.grammar() == null ? null : unset(name);
        }
        return switch (text.strip()) {
            case "inherit" -> parent.custom(name);
            case "initial" -> parent.environment.initials().get(name);
            case "unset" -> unset(name);
            default -> {
                String value = type == null ? text : type.computed(text, unitsFor.apply(text));
                yield value != null ? value : unset(name);
            }
        };
    }

    private @Nullable String unset(String name) {
        return parent.environment.isInherited(name)
                ? parent.custom(name)
                : parent.environment.initials().get(name);
    }
}
