package dev.loopscope.browser.page.css.values;

import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.colors.Colors;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Names;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The types that grammars are built from, such as {@code <length>} and {@code <color>}. */
final class BasicTypes {
    private static final Set<String> GENERIC_FAMILIES =
            Set.of("serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui", "math");

    /** The most pixels that Chromium lets a calculation come to. */
    private static final double LONGEST = 33_554_428;

    private BasicTypes() {}

    /** Null if there is no such type. */
    static @Nullable Grammar named(String name) {
        double least = name.endsWith("+") ? 0 : Double.NEGATIVE_INFINITY;
        return switch (name.replace("+", "")) {
            case "number" -> numeric(Set.of(""), least);
            case "length" -> numeric(Set.of("px"), least);
            case "length-percentage" -> numeric(Set.of("px", "%"), least);
            case "percentage" -> numeric(Set.of("%"), least);
            case "time" -> numeric(Set.of("s"), least);
            case "angle" -> numeric(Set.of("deg"), least);
            case "flex" -> numeric(Set.of("fr"), least);
            case "resolution" -> numeric(Set.of("dppx"), least);
            case "integer" -> single((value, units) -> integer(value, units, least));
            case "nonzero-integer" ->
                single((value, units) -> value.number() == 0 ? null : integer(value, units, least));
            case "weight" ->
                single((value, units) ->
                        value.number() < 1 || value.number() > 1000 ? null : numeric(value, units, Set.of(""), 1));
            case "dashed-ident" ->
                single((value, units) -> value.keyword().startsWith("--") ? Escapes.identifier(value.value()) : null);
            case "fraction" -> single(BasicTypes::fraction);
            case "color" -> single((value, units) -> Colors.write(value, units != null));
            case "string" ->
                single((value, units) -> value.kind() == Kind.STRING ? Escapes.string(value.value()) : null);
            case "url" ->
                single((value, units) ->
                        value.kind() == Kind.URL || value.isFunction("url") ? tidy(value, units) : null);
            case "basic-shape" ->
                single((value, units) -> value.kind() == Kind.FUNCTION ? BasicShapes.write(value, units) : null);
            case "path" ->
                single((value, units) -> value.isFunction("path") ? BasicShapes.path(value, units != null) : null);
            case "progress" ->
                single((value, units) -> value.number() > 1 ? null : numeric(value, units, Set.of(""), 0));
            case "font-tag" ->
                single((value, units) ->
                        value.kind() == Kind.STRING && value.value().length() == 4
                                ? Escapes.string(value.value())
                                : null);
            case "function" -> single(BasicTypes::otherFunction);
            case "line-names" -> single((value, units) -> value.isBlock('[') ? tidy(value, units) : null);
            case "custom-ident" ->
                single((value, units) -> isCustomIdent(value) ? Escapes.identifier(value.value()) : null);
            case "property-name" -> single((value, units) -> propertyName(value));
            case "keyframes-name" -> single((value, units) -> keyframesName(value));
            case "family-name" -> Grammar.of(BasicTypes::familyName);
            case "position" -> Grammar.of(match -> Position.read(match, 4));
            case "plain-position" -> Grammar.of(match -> Position.read(match, 2));
            case "complex" -> Grammar.of(match -> !isLoneWord(match.in) && anything(match));
            case "any" -> Grammar.of(BasicTypes::anything);
            default -> null;
        };
    }

    private static Grammar single(BiFunction<ComponentValue, @Nullable Units, @Nullable String> write) {
        return Grammar.of(match -> match.accept(write.apply(match.in.peek(), match.units)));
    }

    private static Grammar numeric(Set<String> kinds, double least) {
        return single((value, units) -> numeric(value, units, kinds, least));
    }

    /** A plain value out of range is bad, and a calculated one is clamped. */
    static @Nullable String numeric(ComponentValue value, @Nullable Units units, Set<String> kinds, double least) {
        if (value.kind() == Kind.NUMBER && !kinds.contains("")) {
            return value.number() != 0 ? null : kinds.contains("px") ? "0px" : kinds.contains("deg") ? "0deg" : null;
        } else if (value.isNumeric() && (units == null || value.value().equals("px"))) {
            String kind = Units.canonical(value.name());
            return kind != null && kinds.contains(kind) && value.number() >= least
                    ? Values.exact(value.number()) + value.name()
                    : null;
        }
        Quantity quantity = Calculation.of(value, units == null ? Units.UNKNOWN : units);
        if (quantity == null || !kinds.containsAll(quantity.kinds())) {
            return null;
        }
        return units != null && quantity.isSimple()
                ? Values.exact(Math.max(
                                least,
                                Math.min(quantity.amount(), quantity.unit().equals("px") ? LONGEST : Double.MAX_VALUE)))
                        + quantity.unit()
                : quantity.asFunction();
    }

    private static @Nullable String integer(ComponentValue value, @Nullable Units units, double least) {
        Quantity quantity = units != null || value.isInteger() ? Calculation.of(value, Units.UNKNOWN) : null;
        double amount = quantity == null ? Double.NaN : quantity.amountIn("");
        if (Double.isNaN(amount)) {
            return value.isNumeric() ? null : numeric(value, units, Set.of(""), least);
        }
        return amount < least && units == null
                ? null
                : Integer.toString((int) Math.floor(Math.max(least, amount) + 0.5));
    }

    /** A number, or a percentage of one. */
    private static @Nullable String fraction(ComponentValue value, @Nullable Units units) {
        Quantity quantity = Calculation.of(value, Units.UNKNOWN);
        double percent = quantity == null ? Double.NaN : quantity.amountIn("%");
        return Double.isNaN(percent)
                ? numeric(value, units, Set.of(""), Double.NEGATIVE_INFINITY)
                : Values.exact(percent / 100);
    }

    /** A function whose arguments nothing here needs, such as an image or a counter. */
    private static @Nullable String otherFunction(ComponentValue value, @Nullable Units units) {
        String name = value.name();
        if (name.endsWith("gradient") && !name.startsWith("-webkit-")) {
            return Gradients.write(value, units);
        }
        boolean known = name.endsWith("gradient")
                || Names.hasWord(
                        "image-set -webkit-image-set counter counters attr paint cross-fade -webkit-cross-fade", name);
        return value.kind() == Kind.FUNCTION && known ? tidy(value, units) : null;
    }

    private static boolean isCustomIdent(ComponentValue value) {
        return value.kind() == Kind.IDENT && !Properties.isGlobalKeyword(value.name()) && !value.is("default");
    }

    /** A name that is not a known property's keeps its case. */
    private static @Nullable String propertyName(ComponentValue value) {
        boolean isKnown = !Properties.isCustom(value.name()) && Properties.exists(value.name());
        return isCustomIdent(value) ? Escapes.identifier(isKnown ? value.name() : value.value()) : null;
    }

    private static @Nullable String keyframesName(ComponentValue value) {
        return isCustomIdent(value) || value.kind() == Kind.STRING ? Escapes.identifier(value.value()) : null;
    }

    /** It has quotes only if it needs them. */
    private static boolean familyName(Match match) {
        StringJoiner words = new StringJoiner(" ");
        boolean quoted = match.in.peek().kind() == Kind.STRING;
        do {
            if (!quoted && match.in.peek().kind() != Kind.IDENT) {
                return false;
            }
            words.add(match.in.next().value());
        } while (!quoted && match.in.peek().kind() == Kind.IDENT);
        String name = words.toString();
        boolean isGeneric = GENERIC_FAMILIES.contains(Names.lower(name));
        boolean isReserved = Properties.isGlobalKeyword(Names.lower(name)) || name.equalsIgnoreCase("default");
        boolean bare =
                !name.isEmpty() && Escapes.identifier(name).equals(name) && !(quoted && (isGeneric || isReserved));
        match.write(!bare ? Escapes.string(name) : isGeneric ? Names.lower(name) : name);
        return quoted || !isReserved;
    }

    private static boolean isLoneWord(Cursor in) {
        return in.peek(1).kind() == Kind.END
                && (in.peek().kind() == Kind.IDENT || in.peek().isNumeric());
    }

    /** Arithmetic that went wrong in script is the common way to get a bad value, so that much is refused. */
    private static boolean anything(Match match) {
        List<ComponentValue> rest = match.in.rest();
        match.write(tidy(rest, match.units));
        return !rest.isEmpty()
                && !ComponentValue.anyIn(
                        rest,
                        value -> value.kind() == Kind.IDENT
                                && (value.value().startsWith("NaN")
                                        || value.value().startsWith("undefined")));
    }

    private static String tidy(List<ComponentValue> values, @Nullable Units units) {
        return Match.join(values.stream()
                .map(value -> new Match.Word(tidy(value, units), ""))
                .toList());
    }

    private static String tidy(ComponentValue value, @Nullable Units units) {
        String color = value.kind() == Kind.IDENT ? null : Colors.write(value, units != null);
        String kind = value.isNumeric() ? Units.canonical(value.name()) : null;
        String number = kind == null ? null : numeric(value, units, Set.of(kind), Double.NEGATIVE_INFINITY);
        if (color != null || number != null) {
            return color != null ? color : Objects.requireNonNull(number);
        }
        return switch (value.kind()) {
            case STRING -> Escapes.string(value.value());
            case URL -> "url(" + Escapes.string(value.value()) + ")";
            case FUNCTION -> value.name() + "(" + tidyArguments(value, units) + ")";
            case BLOCK ->
                value.isBlock('{')
                        ? value.text()
                        : value.value() + tidy(value.children(), units) + (value.isBlock('[') ? "]" : ")");
            default -> value.text();
        };
    }

    private static String tidyArguments(ComponentValue function, @Nullable Units units) {
        if (units == null || !function.name().endsWith("gradient")) {
            return tidy(function.children(), units);
        }
        return Match.join(function.children().stream()
                .map(value -> new Match.Word(Colors.resolved(tidy(value, units)), ""))
                .toList());
    }
}
