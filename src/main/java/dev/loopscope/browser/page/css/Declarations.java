package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.cascade.Longhands;
import dev.loopscope.browser.page.css.shorthands.Shorthand;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.css.syntax.Parser;
import dev.loopscope.browser.page.css.syntax.Statement;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.web.url.Url;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A <a href="https://drafts.csswg.org/cssom/#css-declaration-blocks">block of declarations</a>, by dashed name.
 *
 * <p>Bad declarations are dropped and values are put in their canonical form. {@link Shorthand}s are kept as their longhands.
 */
public final class Declarations {
    /**
     * What a block says of one longhand.
     *
     * @param pending null for a finished value. For one with {@code var()} in it, the property that it was given to,
     *     which may be a shorthand: it can be read only once the variables are known.
     */
    public record Declared(
            String value, boolean important, @Nullable String pending) {}

    private final Map<String, Declared> declared = new LinkedHashMap<>(4);

    public static Declarations parse(String text) {
        return of(Parser.contents(text));
    }

    /** Rules among the statements are passed over. */
    public static Declarations of(List<? extends Statement> statements) {
        Declarations block = new Declarations();
        block.addAll(statements);
        return block;
    }

    /** For an at-rule whose names are not properties. */
    public static Declarations ofDescriptors(Map<String, String> values) {
        Declarations block = new Declarations();
        values.forEach((name, value) -> {
            String tidied = name.equals("unicode-range")
                    ? null
                    : Properties.keptWhole(name).specified(ComponentValue.parse(value));
            block.declared.put(name, new Declared(tidied == null ? value : tidied, false, null));
        });
        return block;
    }

    /** Whether a block would keep that declaration. */
    public static boolean takes(String name, String value) {
        return !expand(Properties.canonical(name), value, false).isEmpty();
    }

    /** The longhands and custom properties that are set, in order. */
    public List<String> names() {
        return List.copyOf(declared.keySet());
    }

    public void forEach(BiConsumer<String, Declared> action) {
        declared.forEach(action);
    }

    public boolean anyName(Predicate<String> test) {
        return declared.keySet().stream().anyMatch(test);
    }

    /** A copy in which each relative {@code url()} counts from that base. Custom properties stay as they are written. */
    public Declarations withAddressesFrom(Url base) {
        Declarations copy = new Declarations();
        declared.forEach((name, own) -> copy.declared.put(
                name,
                Properties.isCustom(name)
                        ? own
                        : new Declared(CssText.withAddressesFrom(base, own.value), own.important, own.pending)));
        return copy;
    }

    public boolean isEmpty() {
        return declared.isEmpty();
    }

    /** Empty if it is not set. */
    public String get(String name) {
        Declared own = declared.get(name);
        if (own != null) {
            boolean isAsWritten = own.pending != null || Properties.isCustom(name);
            return !isAsWritten
                    ? Values.shown(own.value)
                    : own.pending == null || own.pending.equals(name) ? own.value : "";
        }
        Shorthand shorthand = Shorthand.named(name);
        return shorthand == null ? "" : join(shorthand);
    }

    public boolean isImportant(String name) {
        return keysOf(name).stream().map(declared::get).allMatch(own -> own != null && own.important);
    }

    /** An empty value removes it. Returns false if nothing changed, as when the value is bad. */
    public boolean set(String name, String value, boolean important) {
        if (value.isEmpty() || (value.isBlank() && !Properties.isCustom(name))) {
            return remove(name);
        }
        boolean changed = false;
        for (Map.Entry<String, Declared> longhand :
                expand(name, value, important).entrySet()) {
            if (isOverriddenLater(longhand.getKey())) {
                declared.remove(longhand.getKey());
            }
            changed |= !longhand.getValue().equals(declared.put(longhand.getKey(), longhand.getValue()));
        }
        return changed;
    }

    public boolean remove(String name) {
        boolean changed = false;
        for (String longhand : keysOf(name)) {
            changed |= declared.remove(longhand) != null;
        }
        return changed;
    }

    public void replaceAll(String text, boolean inQuirksMode) {
        declared.clear();
        addAll(QuirkyLengths.withUnits(Parser.contents(text), inQuirksMode));
    }

    /** As {@code cssText}: with shorthands wherever they can stand for their longhands. */
    public String text() {
        StringJoiner text = new StringJoiner(" ");
        Set<String> written = new HashSet<>();
        declared.forEach((name, own) -> {
            if (!written.contains(name)) {
                String shown = Shorthand.covering(name).stream()
                        .filter(candidate -> Collections.disjoint(written, candidate.longhands())
                                && !join(candidate).isEmpty())
                        .map(Shorthand::name)
                        .findFirst()
                        .orElse(name);
                written.addAll(keysOf(shown));
                text.add(Escapes.identifier(shown) + ": " + get(shown) + (own.important ? " !important;" : ";"));
            }
        });
        return text.toString();
    }

    /** True if a later declaration sets the same thing under another name, as a logical property or {@code all} does. */
    private boolean isOverriddenLater(String longhand) {
        if (Properties.isCustom(longhand) || !declared.containsKey(longhand)) {
            return false;
        }
        boolean isLater = false;
        for (String name : declared.keySet()) {
            if (isLater && (name.equals("all") || Longhands.mayCoincide(name, longhand))) {
                return true;
            }
            isLater |= name.equals(longhand);
        }
        return false;
    }

    private void addAll(List<? extends Statement> statements) {
        addAll(statements, false);
        addAll(statements, true);
    }

    /** DEPARTURE: Chromium lists the important declarations last. */
    private void addAll(List<? extends Statement> statements, boolean important) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Declaration given && given.important() == important) {
                expand(Properties.canonical(given.name()), given.value(), given.important())
                        .forEach((name, next) -> {
                            declared.remove(name);
                            declared.put(name, next);
                        });
            }
        }
    }

    private String join(Shorthand shorthand) {
        Declared first = declared.get(shorthand.longhands().get(0));
        for (String longhand : shorthand.longhands()) {
            Declared own = declared.get(longhand);
            if (first == null || own == null || own.important != first.important) {
                return "";
            } else if ((own.pending != null || first.pending != null) && !own.equals(first)) {
                return "";
            }
        }
        if (first != null && first.pending != null) {
            return first.pending.equals(shorthand.name()) ? first.value : "";
        }
        return shorthand.join(this::get, false);
    }

    private static List<String> keysOf(String name) {
        Shorthand shorthand = Shorthand.named(name);
        return shorthand == null ? List.of(name) : shorthand.longhands();
    }

    /** By longhand. Empty if the declaration is bad. */
    public static Map<String, Declared> expand(String name, String text, boolean important) {
        List<ComponentValue> values = Properties.exists(name) ? ComponentValue.parse(text) : null;
        if (values == null || !isWellFormed(values)) {
            return Map.of();
        }
        Map<String, Declared> expanded = new LinkedHashMap<>();
        boolean isGlobal =
                values.size() == 1 && Properties.isGlobalKeyword(values.get(0).keyword());
        boolean isPending = ComponentValue.anyIn(
                values, value -> value.isFunction("var") || value.isFunction("env") || isUnsimulated(name, value));
        Shorthand shorthand = Shorthand.named(name);
        if (isGlobal || isPending || Properties.isCustom(name)) {
            Declared whole = new Declared(
                    isGlobal ? values.get(0).keyword() : ComponentValue.textOf(values),
                    important,
                    isPending ? name : null);
            keysOf(name).forEach(longhand -> expanded.put(longhand, whole));
        } else if (shorthand != null) {
            shorthand
                    .expand(values)
                    .forEach((longhand, value) -> expanded.put(longhand, new Declared(value, important, null)));
        } else {
            String value =
                    name.equals("all") ? null : Properties.keptWhole(name).specified(values);
            return value == null ? Map.of() : Map.of(name, new Declared(value, important, null));
        }
        return expanded;
    }

    /** True for a function that Chromium works out for each element, and Loopscope does not. */
    public static boolean isUnsimulated(String property, ComponentValue value) {
        return value.kind() == Kind.FUNCTION
                && (value.value().startsWith("--")
                        || Names.hasWord("if sibling-index sibling-count progress", value.name())
                        || (value.isFunction("attr") && !property.equals("content")));
    }

    private static boolean isWellFormed(List<ComponentValue> values) {
        return values.stream().noneMatch(value -> value.is(';') || value.is('!'))
                && !ComponentValue.anyIn(
                        values,
                        value -> value.kind() == Kind.BAD
                                || value.kind() == Kind.CLOSER
                                || (value.isFunction("var")
                                        && !Properties.isCustom(new Cursor(value.children())
                                                .next()
                                                .value())));
    }
}
