package dev.loopscope.browser.page.css.values;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-values-4/#calc-simplification">Simplifies</a> {@code calc()} and the other math functions, as far as their units are known. */
public final class Calculation {
    private static final Set<String> FUNCTIONS = Set.copyOf(
            Names.words(
                    "calc -webkit-calc min max clamp round mod rem abs sign hypot pow sqrt exp log sin cos tan asin acos atan atan2"));
    private static final Set<String> ROUNDINGS = Set.of("nearest", "up", "down", "to-zero");

    private final Units units;

    private Calculation(Units units) {
        this.units = units;
    }

    public static boolean isMath(ComponentValue value) {
        return value.kind() == Kind.FUNCTION && FUNCTIONS.contains(value.name());
    }

    /** Null unless it is a valid number, dimension, percentage or math function. */
    public static @Nullable Quantity of(ComponentValue value, Units units) {
        return value.isNumeric() || isMath(value) ? new Calculation(units).operand(value) : null;
    }

    private @Nullable Quantity sum(List<ComponentValue> values) {
        Cursor in = new Cursor(values);
        Quantity sum = product(in);
        while (sum != null && !in.atEnd()) {
            ComponentValue sign = in.next();
            Quantity term = (sign.is('+') || sign.is('-')) && sign.isAfterSpace() ? product(in) : null;
            sum = term == null ? null : sum.plus(sign.is('+') ? term : term.times(-1));
        }
        return sum;
    }

    private @Nullable Quantity product(Cursor in) {
        Quantity product = operand(in.next());
        while (product != null && (in.peek().is('*') || in.peek().is('/'))) {
            boolean divides = in.next().is('/');
            Quantity factor = operand(in.next());
            product = factor == null ? null : divides ? quotient(product, factor) : multiple(product, factor);
        }
        return product;
    }

    private static @Nullable Quantity multiple(Quantity one, Quantity other) {
        if (isNumber(one) || isNumber(other)) {
            return isNumber(other) ? one.times(other.amount()) : other.times(one.amount());
        }
        Quantity typed = one.kinds().equals(Set.of("")) ? other : other.kinds().equals(Set.of("")) ? one : null;
        return typed == null
                ? null
                : Quantity.of(1, "(" + one.asFunction() + " * " + other.asFunction() + ")", typed.kinds());
    }

    private static @Nullable Quantity quotient(Quantity one, Quantity other) {
        if (isNumber(other)) {
            return one.times(1 / other.amount());
        } else if (one.isSimple() && other.isSimple() && one.unit().equals(other.unit())) {
            return Quantity.number(one.amount() / other.amount());
        }
        Set<String> kinds =
                other.kinds().contains("") ? one.kinds() : one.kinds().contains("") ? null : Set.of("");
        return kinds == null ? null : Quantity.of(1, "(" + one.asFunction() + " / " + other.asFunction() + ")", kinds);
    }

    private @Nullable Quantity operand(ComponentValue value) {
        if (value.isNumeric()) {
            String unit = value.name();
            String kind = Units.canonical(unit);
            double size = units.sizeOf(unit);
            if (kind == null || Double.isNaN(size)) {
                return kind == null ? null : Quantity.of(value.number(), unit, Set.of(kind));
            }
            return Quantity.of(value.number() * size, kind.equals("%") ? "px" : kind, Set.of(kind));
        }
        if (value.isBlock('(') || value.isFunction("calc") || value.isFunction("-webkit-calc")) {
            return sum(value.children());
        }
        return switch (value.keyword()) {
            case "pi" -> Quantity.number(Math.PI);
            case "e" -> Quantity.number(Math.E);
            case "infinity" -> Quantity.number(Double.POSITIVE_INFINITY);
            case "nan" -> Quantity.number(Double.NaN);
            case "-infinity" -> Quantity.number(Double.NEGATIVE_INFINITY);
            default -> isMath(value) ? function(value.name(), value.arguments()) : null;
        };
    }

    private @Nullable Quantity function(String name, List<List<ComponentValue>> arguments) {
        String first = arguments.isEmpty() ? "" : Names.lower(ComponentValue.textOf(arguments.get(0)));
        String rounding = name.equals("round") && ROUNDINGS.contains(first) ? first : "";
        List<Quantity> given = new ArrayList<>();
        for (List<ComponentValue> argument : arguments.subList(rounding.isEmpty() ? 0 : 1, arguments.size())) {
            // A bound of "none" leaves only the other one.
            if (name.equals("clamp")
                    && arguments.size() == 3
                    && argument.size() == 1
                    && argument.get(0).is("none")) {
                return given.isEmpty()
                        ? function("min", arguments.subList(1, 3))
                        : given.size() == 2 ? function("max", arguments.subList(0, 2)) : null;
            }
            Quantity quantity = sum(argument);
            if (quantity == null) {
                return null;
            }
            given.add(quantity);
        }
        if (!takes(name, given.size())) {
            return null;
        }
        String unit = given.get(0).unit();
        Set<String> kinds =
                given.stream().flatMap(each -> each.kinds().stream()).collect(Collectors.toSet());
        String newUnit =
                switch (name) {
                    case "sign", "sin", "cos", "tan" -> "";
                    case "asin", "acos", "atan", "atan2" -> "deg";
                    default -> null;
                };
        kinds = newUnit == null ? kinds : Set.of(newUnit);
        if (!given.stream().allMatch(each -> each.isSimple() && each.unit().equals(unit))) {
            String inside = given.stream().map(Quantity::toString).collect(Collectors.joining(", "));
            return Quantity.of(1, name + "(" + (rounding.isEmpty() ? "" : rounding + ", ") + inside + ")", kinds);
        }
        double[] amounts = given.stream().mapToDouble(Quantity::amount).toArray();
        return Quantity.of(apply(name, rounding, amounts, unit), newUnit == null ? unit : newUnit, kinds);
    }

    private static boolean takes(String name, int count) {
        return switch (name) {
            case "min", "max", "hypot" -> count > 0;
            case "clamp" -> count == 3;
            case "mod", "rem", "pow", "atan2" -> count == 2;
            case "round", "log" -> count == 1 || count == 2;
            default -> count == 1;
        };
    }

    private static double apply(String name, String rounding, double[] all, String unit) {
        double a = all[0];
        double b = all.length > 1 ? all[1] : name.equals("log") ? Math.E : 1;
        double radians = unit.equals("deg") ? Math.toRadians(a) : a;
        return switch (name) {
            case "min" -> Arrays.stream(all).min().orElseThrow();
            case "max" -> Arrays.stream(all).max().orElseThrow();
            case "clamp" -> Math.max(a, Math.min(b, all[2]));
            case "round" -> round(rounding, a / Math.abs(b)) * Math.abs(b);
            case "mod" -> a - b * Math.floor(a / b);
            case "rem" -> a % b;
            case "abs" -> Math.abs(a);
            case "sign" -> Math.signum(a);
            case "hypot" ->
                Math.sqrt(Arrays.stream(all).map(side -> side * side).sum());
            case "pow" -> StrictMath.pow(a, b);
            case "sqrt" -> Math.sqrt(a);
            case "exp" -> StrictMath.exp(a);
            case "log" -> StrictMath.log(a) / StrictMath.log(b);
            case "sin" -> StrictMath.sin(radians);
            case "cos" -> StrictMath.cos(radians);
            case "tan" -> StrictMath.tan(radians);
            case "asin" -> Math.toDegrees(StrictMath.asin(a));
            case "acos" -> Math.toDegrees(StrictMath.acos(a));
            default -> Math.toDegrees(StrictMath.atan2(a, b));
        };
    }

    private static double round(String rounding, double steps) {
        boolean up = rounding.equals("up") || (rounding.equals("to-zero") && steps < 0);
        return up
                ? Math.ceil(steps)
                : Math.floor(rounding.isEmpty() || rounding.equals("nearest") ? steps + 0.5 : steps);
    }

    private static boolean isNumber(Quantity quantity) {
        return quantity.isSimple() && quantity.unit().isEmpty();
    }
}
