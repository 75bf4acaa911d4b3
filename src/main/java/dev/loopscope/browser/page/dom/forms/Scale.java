package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.values.Dates;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.web.DomException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The range and the steps of an input whose value is a number, a date or a time. */
final class Scale {
    /** The share of a step by which a number may miss it, so that 0.1 + 0.2 is three steps of 0.1. */
    private static final double STEP_SLACK = 0x1p-24;

    private final InputElement input;
    private final @Nullable Moment moment;
    private final double min;
    private final double max;

    /** Zero if any value will do. */
    private final double step;

    private Scale(InputElement input, @Nullable Moment moment) {
        this.input = input;
        this.moment = moment;
        boolean slider = input.type().equals("range");
        min = read(input.attribute("min", ""), slider ? 0 : -Double.MAX_VALUE);
        double given = read(input.attribute("max", ""), slider ? 100 : Double.MAX_VALUE);
        max = slider ? Math.max(min, given) : given;
        double units = Reflect.number(input.attribute("step", ""), 0);
        units = units > 0 ? units : moment == null ? 1 : moment.defaultStep;
        step = "any".equalsIgnoreCase(input.attribute("step"))
                ? 0
                : Math.min(Double.MAX_VALUE, units * (moment == null ? 1 : moment.stepUnit));
    }

    /** Null for any other type of input. */
    static @Nullable Scale of(InputElement input) {
        Moment moment = Moment.of(input.type());
        return moment != null || Names.hasWord("number range", input.type()) ? new Scale(input, moment) : null;
    }

    static void declare(Members<InputElement> members) {
        members.property("valueAsNumber", Scale::numberOf, Scale::setNumber)
                .property("valueAsDate", Scale::dateOf, Scale::setDate)
                .action("stepUp", 0, (input, call) -> step(input, call, 1))
                .action("stepDown", 0, (input, call) -> step(input, call, -1));
    }

    String sanitize(String text) {
        if (input.type().equals("range")) {
            return write(fit(read(text, min / 2 + max / 2)));
        }
        double number = read(text, Double.NaN);
        return Double.isNaN(number) ? "" : moment == Moment.DATETIME_LOCAL ? write(number) : text;
    }

    boolean isOutOfRange() {
        double number = read(input.value(), Double.NaN);
        return isTooLow(number) || isTooHigh(number);
    }

    boolean isInRange() {
        return input.value().isEmpty() || ((min > -Double.MAX_VALUE || max < Double.MAX_VALUE) && !isOutOfRange());
    }

    /** Null for a key that does not step it. */
    @Nullable
    String afterKey(String key) {
        if (!input.type().equals("range")) {
            return Names.hasWord("ArrowUp ArrowDown", key)
                    ? stepped(key.equals("ArrowUp") ? 1 : -1, step == 0 ? 1 : step)
                    : null;
        }
        double current = read(input.value(), 0);
        double small = step == 0 ? (max - min) / 100 : step;
        double large = Math.max(small, (max - min) / 10);
        return switch (key) {
            case "ArrowUp", "ArrowRight" -> stepped(1, small);
            case "ArrowDown", "ArrowLeft" -> stepped(-1, small);
            case "PageUp" -> write(fit(current + large));
            case "PageDown" -> write(fit(current - large));
            case "Home" -> write(fit(min));
            case "End" -> write(fit(max));
            default -> null;
        };
    }

    /** The value after so many steps of that size, or the one that it has if it cannot go that way. */
    private String stepped(double count, double size) {
        double current = read(input.value(), 0);
        double start = onStep(current, count > 0 ? RoundingMode.FLOOR : RoundingMode.CEILING);
        double moved = Double.isFinite(start + count * size)
                ? BigDecimal.valueOf(size)
                        .multiply(BigDecimal.valueOf(count))
                        .add(BigDecimal.valueOf(start))
                        .doubleValue()
                : start;
        double next = fit(moved);
        return min <= max && (input.value().isEmpty() || (next - current) * count > 0) ? write(next) : input.value();
    }

    void findFaults(Map<Validity.Fault, String> faults) {
        double number = read(input.value(), Double.NaN);
        if (isTooLow(number)) {
            faults.put(Validity.Fault.RANGE_UNDERFLOW, rangeMessage(min, "greater", "later"));
        }
        if (isTooHigh(number)) {
            faults.put(Validity.Fault.RANGE_OVERFLOW, rangeMessage(max, "less", "earlier"));
        }
        double slack = moment == null ? step * STEP_SLACK : 0;
        if (Math.abs(onStep(number, RoundingMode.HALF_UP) - number) > slack) {
            faults.put(Validity.Fault.STEP_MISMATCH, "Please enter a valid value. " + nearestValues(number));
        }
    }

    private boolean isTooLow(double number) {
        return number < min && !(passesMidnight() && number <= max);
    }

    private boolean isTooHigh(double number) {
        return number > max && !(passesMidnight() && number >= min);
    }

    private boolean passesMidnight() {
        return moment == Moment.TIME && max < min;
    }

    private String rangeMessage(double limit, String ofNumbers, String ofTimes) {
        if (passesMidnight()) {
            return "Value must be between " + show(min) + " and " + show(max) + ".";
        } else if (min == max) {
            return "Value must be " + show(limit) + ".";
        }
        return "Value must be "
                + (moment == null ? ofNumbers + " than or equal to " + show(limit) : show(limit) + " or " + ofTimes)
                + ".";
    }

    private String nearestValues(double number) {
        double below = onStep(number, RoundingMode.FLOOR);
        double above = onStep(number, RoundingMode.CEILING);
        return above > max
                ? "The nearest valid value is " + show(below) + "."
                : "The two nearest valid values are " + show(below) + " and " + show(above) + ".";
    }

    private static double numberOf(InputElement input) {
        Scale scale = of(input);
        return scale == null ? Double.NaN : scale.read(input.value(), Double.NaN);
    }

    private static void setNumber(InputElement input, JsValue value) {
        String failure = "Failed to set the 'valueAsNumber' property on 'HTMLInputElement': ";
        double number = value.toNumber();
        Scale scale = of(input);
        if (Double.isInfinite(number)) {
            throw JsError.typeError(failure + "The value provided is infinite.");
        } else if (scale == null) {
            throw DomException.of("InvalidStateError", failure + "This input element does not support Number values.");
        }
        input.setValue(scale.write(number));
    }

    private static @Nullable JsValue dateOf(InputElement input) {
        Moment moment = Moment.of(input.type());
        return moment == null
                        || moment == Moment.DATETIME_LOCAL
                        || input.value().isEmpty()
                ? null
                : Dates.of(moment.toEpochMs(moment.read(input.value())));
    }

    private static void setDate(InputElement input, JsValue value) {
        String failure = "Failed to set the 'valueAsDate' property on 'HTMLInputElement': ";
        Moment moment = Moment.of(input.type());
        if (!value.isNullish() && ObjectKind.of(value) != ObjectKind.DATE) {
            throw JsError.typeError(failure + "The provided value is not a Date.");
        } else if (moment == null || moment == Moment.DATETIME_LOCAL) {
            throw DomException.of("InvalidStateError", failure + "This input element does not support Date values.");
        }
        input.setValue(value.isNullish() ? "" : moment.write(moment.fromEpochMs(Dates.epochMs(value))));
    }

    private static void step(InputElement input, Call call, int direction) {
        double count = call.arg(0).isUndefined() ? 1 : call.arg(0).toInt32();
        Scale scale = of(input);
        if (scale == null || scale.step == 0) {
            throw DomException.of(
                    "InvalidStateError",
                    call.failure("This form element "
                            + (scale == null ? "is not steppable." : "does not have an allowed value step.")));
        }
        input.setValue(scale.stepped(direction * count, scale.step));
    }

    /** The nearest value that is both in range and on a step. */
    private double fit(double number) {
        double nearest = onStep(Math.max(min, Math.min(max, number)), RoundingMode.HALF_UP);
        return nearest > max ? onStep(max, RoundingMode.FLOOR) : nearest;
    }

    /** In decimal, so that 0.3 is three steps of 0.1. */
    private double onStep(double number, RoundingMode rounding) {
        if (step == 0 || !Double.isFinite(number)) {
            return number;
        }
        BigDecimal base = BigDecimal.valueOf(
                read(input.attribute("min", input.attribute("value", "")), moment == null ? 0 : moment.stepBase()));
        BigDecimal size = BigDecimal.valueOf(step);
        return BigDecimal.valueOf(number)
                .subtract(base)
                .divide(size, 0, rounding)
                .multiply(size)
                .add(base)
                .doubleValue();
    }

    private double read(String text, double whenInvalid) {
        double number = moment == null ? Reflect.number(text, Double.NaN) : moment.read(text);
        return Double.isNaN(number) ? whenInvalid : number;
    }

    private String write(double number) {
        return moment == null ? JsValue.of(number).toText() : moment.write(number);
    }

    private String show(double number) {
        return moment == null ? write(number) : moment.show(number);
    }
}
