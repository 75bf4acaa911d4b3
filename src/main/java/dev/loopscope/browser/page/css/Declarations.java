package dev.loopscope.browser.page.css;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A <a href="https://drafts.csswg.org/cssom/#css-declaration-blocks">block of declarations</a>, by dashed name.
 *
 * <p>Bad declarations are dropped and values are put in their canonical form. The {@link Shorthand}s are kept as their longhands.
 */
public final class Declarations {
    private static final Pattern IMPORTANT = Pattern.compile("!\\s*+important$", Pattern.CASE_INSENSITIVE);

    private record Declared(String value, boolean important) {}

    private final Map<String, Declared> declared = new LinkedHashMap<>(4);

    public static Declarations parse(String text) {
        Declarations block = new Declarations();
        block.replaceAll(text);
        return block;
    }

    /** The longhands and custom properties that are set, in order. */
    public List<String> names() {
        return List.copyOf(declared.keySet());
    }

    public boolean isEmpty() {
        return declared.isEmpty();
    }

    /** Empty if it is not set. */
    public String get(String name) {
        Declared own = declared.get(name);
        if (own != null) {
            return own.value;
        }
        Shorthand shorthand = Shorthand.named(name);
        return shorthand == null ? "" : join(shorthand);
    }

    public boolean isImportant(String name) {
        return Shorthand.longhandsOf(name).stream().map(declared::get).allMatch(own -> own != null && own.important);
    }

    /** An empty value removes it. Returns false if nothing changed, as when the value is bad. */
    public boolean set(String name, String value, boolean important) {
        if (value.isBlank()) {
            return remove(name);
        }
        Map<String, String> expanded = expand(name, value);
        boolean changed = dropOverruled(name, expanded);
        for (Map.Entry<String, String> longhand : expanded.entrySet()) {
            Declared next = new Declared(longhand.getValue(), important);
            changed |= !next.equals(declared.put(longhand.getKey(), next));
        }
        return changed;
    }

    public boolean remove(String name) {
        boolean changed = declared.remove(name) != null;
        for (String longhand : Shorthand.longhandsOf(name)) {
            changed |= declared.remove(longhand) != null;
        }
        return changed;
    }

    public void replaceAll(String text) {
        declared.clear();
        for (String declaration : CssText.split(CssText.withoutComments(text), ";")) {
            int colon = declaration.indexOf(':');
            String value = declaration.substring(colon + 1);
            Matcher mark = IMPORTANT.matcher(value);
            boolean important = mark.find();
            String name = Properties.canonical(
                    declaration.substring(0, Math.max(0, colon)).strip());
            Map<String, String> expanded = expand(name, important ? value.substring(0, mark.start()) : value);
            if (important || !isImportant(name)) {
                dropOverruled(name, expanded);
            }
            expanded.forEach((longhand, canonical) -> {
                if (important || !isImportant(longhand)) {
                    declared.remove(longhand);
                    declared.put(longhand, new Declared(canonical, important));
                }
            });
        }
    }

    /** As {@code cssText}: with shorthands wherever they can stand for their longhands. */
    public String text() {
        StringJoiner text = new StringJoiner(" ");
        Set<String> written = new HashSet<>();
        declared.forEach((name, own) -> {
            if (!written.contains(name)) {
                Shorthand shorthand = Shorthand.covering(name).stream()
                        .filter(candidate -> Collections.disjoint(written, candidate.longhands())
                                && !join(candidate).isEmpty())
                        .findFirst()
                        .orElse(null);
                written.addAll(shorthand == null ? List.of() : shorthand.longhands());
                text.add((shorthand == null ? name + ": " + own.value : shorthand.name() + ": " + join(shorthand))
                        + (own.important ? " !important;" : ";"));
            }
        });
        return text.toString();
    }

    /** A shorthand with a variable is kept whole. Setting it in either form ends the other. */
    private boolean dropOverruled(String name, Map<String, String> expanded) {
        Shorthand shorthand = Shorthand.named(name);
        if (shorthand == null || expanded.isEmpty()) {
            return false;
        }
        List<String> otherForm = expanded.containsKey(name) ? shorthand.longhands() : List.of(name);
        return otherForm.stream()
                        .filter(other -> declared.remove(other) != null)
                        .count()
                > 0;
    }

    private String join(Shorthand shorthand) {
        List<String> values = new ArrayList<>();
        Declared first = declared.get(shorthand.longhands().get(0));
        for (String longhand : shorthand.longhands()) {
            Declared own = declared.get(longhand);
            if (first == null || own == null || own.important != first.important) {
                return "";
            }
            values.add(own.value);
        }
        return shorthand.join(values);
    }

    /** Empty if the declaration is bad. */
    private static Map<String, String> expand(String name, String text) {
        Shorthand shorthand = Shorthand.named(name);
        String value = text.strip();
        if (value.isEmpty() || CssText.indexOfAny(value, ";!", 0) < value.length()) {
            return Map.of();
        }
        if (shorthand != null && !value.contains("var(")) {
            return shorthand.expand(value);
        }
        String canonical = Properties.value(name, value);
        return canonical == null ? Map.of() : Map.of(name, canonical);
    }
}
