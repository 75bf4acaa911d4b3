package dev.loopscope.browser.dom.forms;

import dev.loopscope.browser.dom.Names;
import dev.loopscope.browser.dom.Reflect;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.web.DomException;
import dev.loopscope.web.url.Url;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What each <a href="https://html.spec.whatwg.org/#states-of-the-type-attribute">type of input</a> takes as a value. */
final class InputValues {
    private static final Pattern EMAIL_USER = Pattern.compile("[\\w.!#$%&'*+/=?^`{|}~-]+");
    private static final Pattern DOMAIN_LABEL = Pattern.compile("[a-zA-Z\\d](?:[a-zA-Z\\d-]{0,61}[a-zA-Z\\d])?");
    private static final String MONTH = "\\d{4,6}-(?:0[1-9]|1[0-2])";
    private static final String DATE = MONTH + "-(?:0[1-9]|[12]\\d|3[01])";
    private static final String TIME = "(?:[01]\\d|2[0-3]):[0-5]\\d(?::[0-5]\\d(?:\\.\\d{1,3})?)?";

    /** Values of these types sort as text. */
    private static final Map<String, Pattern> MOMENTS = Map.of(
            "date",
            Pattern.compile(DATE),
            "month",
            Pattern.compile(MONTH),
            "time",
            Pattern.compile(TIME),
            "week",
            Pattern.compile("\\d{4,6}-W[0-5]\\d"),
            "datetime-local",
            Pattern.compile(DATE + "T" + TIME));

    private InputValues() {}

    static boolean isNumeric(InputElement input) {
        return input.type().equals("number") || input.type().equals("range");
    }

    static double asNumber(InputElement input) {
        return isNumeric(input) ? Reflect.number(input.value(), Double.NaN) : Double.NaN;
    }

    static String sanitize(InputElement input, String text) {
        String line = text.replace("\n", "").replace("\r", "");
        Pattern moment = MOMENTS.get(input.type());
        return switch (input.type()) {
            case "url", "email" -> line.strip();
            case "number" -> Double.isNaN(Reflect.number(text, Double.NaN)) ? "" : text;
            case "range" -> write(fit(input, Reflect.number(text, min(input) / 2 + max(input) / 2)));
            case "color" -> text.matches("#\\p{XDigit}{6}") ? Names.lower(text) : "#000000";
            case "file" -> "";
            default -> moment == null || moment.matcher(text).matches() ? line : "";
        };
    }

    static void step(InputElement input, Call call, int direction) {
        if (!isNumeric(input) || stepOf(input) == 0) {
            throw DomException.of("InvalidStateError", call.failure("This form element is not steppable."));
        }
        stepBy(input, direction * (call.arg(0).isUndefined() ? 1.0 : call.arg(0).toInt32()));
    }

    static void stepBy(InputElement input, double count) {
        double current = Reflect.number(input.value(), 0);
        double start = onStep(input, current, count > 0 ? RoundingMode.FLOOR : RoundingMode.CEILING);
        input.setValue(write(fit(input, start + count * stepOf(input))));
    }

    static void findFaults(InputElement input, Map<Validity.Fault, String> faults) {
        String value = input.value();
        if (value.isEmpty()) {
            if (input.type().equals("number") && !input.shownText().isEmpty()) {
                faults.put(Validity.Fault.BAD_INPUT, "Please enter a number.");
            }
        } else if (isNumeric(input)) {
            double number = asNumber(input);
            checkRange(input, number < min(input), number > max(input), faults);
            if (onStep(input, number, RoundingMode.HALF_UP) != number) {
                faults.put(
                        Validity.Fault.STEP_MISMATCH,
                        "Please enter a valid value. The two nearest valid values are "
                                + write(onStep(input, number, RoundingMode.FLOOR)) + " and "
                                + write(onStep(input, number, RoundingMode.CEILING)) + ".");
            }
        } else if (MOMENTS.containsKey(input.type())) {
            String latest = sanitize(input, input.attribute("max", ""));
            checkRange(
                    input,
                    value.compareTo(sanitize(input, input.attribute("min", ""))) < 0,
                    !latest.isEmpty() && value.compareTo(latest) > 0,
                    faults);
        } else {
            checkText(input, value, faults);
        }
    }

    private static void checkRange(
            InputElement input, boolean under, boolean over, Map<Validity.Fault, String> faults) {
        if (under) {
            faults.put(
                    Validity.Fault.RANGE_UNDERFLOW,
                    "Value must be greater than or equal to " + input.attribute("min") + ".");
        }
        if (over) {
            faults.put(
                    Validity.Fault.RANGE_OVERFLOW,
                    "Value must be less than or equal to " + input.attribute("max") + ".");
        }
    }

    private static void checkText(InputElement input, String value, Map<Validity.Fault, String> faults) {
        boolean email = input.type().equals("email");
        List<String> parts = email && input.hasAttribute("multiple")
                ? Stream.of(value.split(",", -1)).map(String::strip).toList()
                : List.of(value);
        if (email && !parts.stream().allMatch(InputValues::isEmail)) {
            faults.put(
                    Validity.Fault.TYPE_MISMATCH,
                    value.contains("@")
                            ? "Please enter an email address."
                            : "Please include an '@' in the email address. '" + value + "' is missing an '@'.");
        } else if (input.type().equals("url") && Url.parse(value) == null) {
            faults.put(Validity.Fault.TYPE_MISMATCH, "Please enter a URL.");
        }
        String pattern = input.attribute("pattern");
        if (pattern != null) {
            // A pattern that does not compile is ignored.
            Thrown.by(() -> {
                JsValue regExp = input.scope().realm().global().get("RegExp").construct("^(?:" + pattern + ")$", "v");
                if (!parts.stream().allMatch(part -> regExp.invoke("test", part).toBoolean())) {
                    faults.put(Validity.Fault.PATTERN_MISMATCH, "Please match the requested format.");
                }
            });
        }
    }

    private static boolean isEmail(String text) {
        int at = text.indexOf('@');
        return at > 0
                && EMAIL_USER.matcher(text.substring(0, at)).matches()
                && Stream.of(text.substring(at + 1).split("\\.", -1))
                        .allMatch(label -> DOMAIN_LABEL.matcher(label).matches());
    }

    private static double min(InputElement input) {
        return Reflect.number(input.attribute("min", ""), input.type().equals("range") ? 0 : -Double.MAX_VALUE);
    }

    private static double max(InputElement input) {
        return Math.max(
                min(input),
                Reflect.number(input.attribute("max", ""), input.type().equals("range") ? 100 : Double.MAX_VALUE));
    }

    /** Zero if any value will do. */
    private static double stepOf(InputElement input) {
        double step = Reflect.number(input.attribute("step", ""), 1);
        return "any".equalsIgnoreCase(input.attribute("step")) ? 0 : step > 0 ? step : 1;
    }

    /** The nearest value that is both in range and on a step. */
    private static double fit(InputElement input, double number) {
        double nearest = onStep(input, Math.max(min(input), Math.min(max(input), number)), RoundingMode.HALF_UP);
        return nearest > max(input) ? onStep(input, max(input), RoundingMode.FLOOR) : nearest;
    }

    /** In decimal, so that 0.3 is three steps of 0.1. */
    private static double onStep(InputElement input, double number, RoundingMode rounding) {
        if (stepOf(input) == 0) {
            return number;
        }
        BigDecimal base = BigDecimal.valueOf(Reflect.number(input.attribute("min", input.attribute("value", "")), 0));
        BigDecimal step = BigDecimal.valueOf(stepOf(input));
        return BigDecimal.valueOf(number)
                .subtract(base)
                .divide(step, 0, rounding)
                .multiply(step)
                .add(base)
                .doubleValue();
    }

    private static String write(double number) {
        return JsValue.of(number).toText();
    }
}
