package dev.loopscope.browser.page.dom.xpath;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.regex.Pattern;

/** How XPath turns one kind of value into another, and compares them. */
final class Conversions {
    private static final Pattern NUMBER = Pattern.compile("-?(\\d++\\.?\\d*+|\\.\\d++)");

    /** DEPARTURE: the standard writes every digit of a number, and Chromium six. */
    private static final MathContext DIGITS = new MathContext(6);

    private Conversions() {}

    static boolean truth(Object value) {
        if (value instanceof NodeSet set) {
            return !set.nodes().isEmpty();
        } else if (value instanceof Double number) {
            return number != 0 && !number.isNaN();
        }
        return value instanceof String text ? !text.isEmpty() : (Boolean) value;
    }

    static double number(Object value) {
        if (value instanceof Double number) {
            return number;
        } else if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        String text = text(value).strip();
        return NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    static String text(Object value) {
        if (value instanceof NodeSet set) {
            return set.first().map(Conversions::textOf).orElse("");
        } else if (value instanceof Double number && Double.isFinite(number)) {
            return JsValue.of(new BigDecimal(number).round(DIGITS).doubleValue())
                    .toText();
        }
        return value.toString();
    }

    static String textOf(Node node) {
        Node holder = node instanceof Document document ? document.documentElement() : node;
        return holder == null ? "" : holder.textContent();
    }

    /** A set of nodes passes if any one of them does. */
    static boolean compare(String operator, Object left, Object right, Meter meter) {
        boolean byTruth = left instanceof Boolean || right instanceof Boolean;
        List<Object> rights = operands(right, byTruth);
        for (Object one : operands(left, byTruth)) {
            meter.charge(Cost.ELEMENT_SCANNED, rights.size());
            if (rights.stream().anyMatch(other -> holds(operator, one, other))) {
                return true;
            }
        }
        return false;
    }

    private static List<Object> operands(Object value, boolean byTruth) {
        if (!(value instanceof NodeSet set)) {
            return List.of(value);
        }
        return byTruth
                ? List.of(truth(set))
                : set.nodes().stream().<Object>map(Conversions::textOf).toList();
    }

    private static boolean holds(String operator, Object left, Object right) {
        return switch (operator) {
            case "=" -> areEqual(left, right);
            case "!=" -> !areEqual(left, right);
            case "<" -> number(left) < number(right);
            case "<=" -> number(left) <= number(right);
            case ">" -> number(left) > number(right);
            default -> number(left) >= number(right);
        };
    }

    private static boolean areEqual(Object left, Object right) {
        if (left instanceof Boolean || right instanceof Boolean) {
            return truth(left) == truth(right);
        }
        return (left instanceof Double || right instanceof Double) ? number(left) == number(right) : left.equals(right);
    }
}
