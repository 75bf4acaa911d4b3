package dev.loopscope.browser.page.animation;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.idl.Dictionary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** An effect's timing as script gives it and reads it. */
final class TimingOptions {
    private static final List<String> DIRECTIONS = List.of("normal", "reverse", "alternate", "alternate-reverse");
    private static final List<String> FILLS = List.of("none", "forwards", "backwards", "both", "auto");

    private TimingOptions() {}

    /** From a duration or a dictionary. */
    static Timing read(Call call, JsValue options) {
        boolean isDictionary = options.isObject() || options.isNullish();
        JsValue given = isDictionary ? options : JsValue.of(Map.of("duration", options.toNumber()));
        return update(Timing.DEFAULT, new Dictionary(call, given, "EffectTiming"));
    }

    /** What the dictionary leaves out stays as it is. */
    static Timing update(Timing old, Dictionary given) {
        Call call = given.call();
        double delay = finite(given, "delay", old.delay());
        String direction = given.choice("direction", "PlaybackDirection", DIRECTIONS, old.direction());
        JsValue duration = given.value().get("duration");
        String easing = given.text("easing", old.easing().text());
        double endDelay = finite(given, "endDelay", old.endDelay());
        String fill = given.choice("fill", "FillMode", FILLS, old.fill());
        double start = finite(given, "iterationStart", old.iterationStart());
        double iterations = given.number("iterations", old.iterations());
        if (start < 0 || !(iterations >= 0)) {
            throw call.typeError((start < 0 ? "iterationStart" : "iterationCount") + " must be non-negative");
        }
        double length = duration.isUndefined() ? old.givenDuration() : durationOf(call, duration);
        return new Timing(delay, endDelay, fill, start, iterations, length, direction, easingOf(call, easing));
    }

    static Easing easingOf(Call call, String text) {
        call.realm().meter().charge(Cost.MARKUP_CHARACTER, text.length());
        Easing easing = Easing.parse(text);
        if (easing == null) {
            throw call.typeError(
                    text.isEmpty()
                            ? "Easing may not be the empty string"
                            : "'" + text + "' is not a valid value for easing");
        }
        return easing;
    }

    static Map<String, Object> specified(Timing timing) {
        return new TreeMap<>(Map.of(
                "delay", timing.delay(),
                "direction", timing.direction(),
                "duration", Double.isNaN(timing.givenDuration()) ? "auto" : timing.givenDuration(),
                "easing", timing.easing().text(),
                "endDelay", timing.endDelay(),
                "fill", timing.fill(),
                "iterationStart", timing.iterationStart(),
                "iterations", timing.iterations()));
    }

    static Map<String, Object> computed(Timing timing, double localTime, Timing.Sample sample) {
        Map<String, Object> all = new LinkedHashMap<>(specified(timing));
        all.put("duration", timing.duration());
        all.put("fill", timing.fill().equals("auto") ? "none" : timing.fill());
        all.put("activeDuration", timing.activeDuration());
        all.put("currentIteration", orNull(sample.iteration()));
        all.put("endTime", timing.end());
        all.put("localTime", orNull(localTime));
        all.put("progress", orNull(sample.progress()));
        return all;
    }

    /** Script sees an unresolved time as null, and never a negative zero. */
    static JsValue orNull(double time) {
        return Double.isNaN(time) ? JsValue.NULL : JsValue.of(time + 0.0);
    }

    private static double durationOf(Call call, JsValue given) {
        if (given.isNumber() ? !(given.toNumber() >= 0) : !given.toText().equals("auto")) {
            throw call.typeError("duration must be non-negative or auto");
        }
        return given.isNumber() ? given.toNumber() : Double.NaN;
    }

    static double finite(Dictionary given, String name, double whenAbsent) {
        double number = given.number(name, whenAbsent);
        if (!Double.isFinite(number)) {
            throw given.failure(name, "The provided double value is non-finite.");
        }
        return number;
    }
}
