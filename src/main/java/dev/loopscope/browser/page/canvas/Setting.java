package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.JsValue;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The parts of a context's state that are plain values, each with its default and the way it reads a new value. */
enum Setting {
    GLOBAL_ALPHA("globalAlpha", 1.0, value -> number(value, alpha -> alpha >= 0 && alpha <= 1, false)),
    COMPOSITE("globalCompositeOperation", "source-over", Setting::composite),
    FILTER("filter", "none", Setting::filter),
    SMOOTHING("imageSmoothingEnabled", true, JsValue::toBoolean),
    SMOOTHING_QUALITY("imageSmoothingQuality", "low medium high"),
    SHADOW_X("shadowOffsetX", 0.0, value -> number(value, any -> true, true)),
    SHADOW_Y("shadowOffsetY", 0.0, value -> number(value, any -> true, true)),
    SHADOW_BLUR("shadowBlur", 0.0, value -> number(value, blur -> blur >= 0, true)),
    LINE_WIDTH("lineWidth", 1.0, value -> number(value, width -> width > 0, true)),
    LINE_CAP("lineCap", "butt round square"),
    LINE_JOIN("lineJoin", "miter round bevel"),
    MITER_LIMIT("miterLimit", 10.0, value -> number(value, limit -> limit > 0, true)),
    DASH_OFFSET("lineDashOffset", 0.0, value -> number(value, any -> true, true)),
    TEXT_ALIGN("textAlign", "start end left right center"),
    TEXT_BASELINE("textBaseline", "alphabetic top hanging middle ideographic bottom"),
    DIRECTION("direction", "inherit ltr rtl"),
    KERNING("fontKerning", "auto normal none"),
    STRETCH(
            "fontStretch",
            "normal ultra-condensed extra-condensed condensed semi-condensed semi-expanded expanded extra-expanded ultra-expanded"),
    VARIANT_CAPS(
            "fontVariantCaps", "normal small-caps all-small-caps petite-caps all-petite-caps unicase titling-caps"),
    LETTER_SPACING("letterSpacing", "0px", Setting::spacing),
    WORD_SPACING("wordSpacing", "0px", Setting::spacing),
    TEXT_RENDERING("textRendering", "auto optimizeSpeed optimizeLegibility geometricPrecision"),
    LANG("lang", "inherit", JsValue::toText);

    private static final String COMPOSITES =
            "source-over source-in source-out source-atop destination-over destination-in"
                    + " destination-out destination-atop lighter copy xor clear multiply screen overlay darken lighten color-dodge"
                    + " color-burn hard-light soft-light difference exclusion hue saturation color luminosity";
    private static final Pattern FILTERS =
            Pattern.compile("(?i)none|(?:\\s*+(?:blur|brightness|contrast|drop-shadow|grayscale"
                    + "|hue-rotate|invert|opacity|saturate|sepia|url)\\((?:[^()]++|\\([^()]*+\\))*+\\)\\s*+)++");
    private static final Pattern LENGTH =
            Pattern.compile("\\s*+([-+]?\\d*+\\.?\\d*+(?<=\\d))(px|pt|pc|in|cm|mm|em|rem|ex|ch)\\s*+");

    final String property;

    @SuppressWarnings("ImmutableEnumChecker") // A string, a number or a boolean.
    final Object initial;

    /** Gives null for a value that is to be ignored. */
    @SuppressWarnings("ImmutableEnumChecker") // It has no state.
    final Function<JsValue, @Nullable Object> read;

    Setting(String property, Object initial, Function<JsValue, @Nullable Object> read) {
        this.property = property;
        this.initial = initial;
        this.read = read;
    }

    /** The first keyword is the default. */
    Setting(String property, String keywords) {
        this(property, Names.words(keywords).get(0), value -> keyword(value.toText(), keywords));
    }

    private static @Nullable String keyword(String text, String keywords) {
        return Names.words(keywords).contains(text) ? text : null;
    }

    /** DEPARTURE: Chromium keeps most numbers in single precision. */
    private static @Nullable Double number(JsValue value, DoublePredicate allowed, boolean single) {
        double number = value.toNumber();
        return Double.isFinite(number) && allowed.test(number) ? (single ? single(number) : number) : null;
    }

    static double single(double number) {
        return (float) Math.max(-Float.MAX_VALUE, Math.min(number, Float.MAX_VALUE));
    }

    private static @Nullable String composite(JsValue value) {
        String text = value.toText();
        return text.equals("normal") ? "source-over" : keyword(text, COMPOSITES);
    }

    private static @Nullable String filter(JsValue value) {
        String text = value.toText();
        return FILTERS.matcher(text).matches() ? text : null;
    }

    private static @Nullable String spacing(JsValue value) {
        Matcher length = LENGTH.matcher(Names.lower(value.toText()));
        return length.matches() ? Values.format(single(Double.parseDouble(length.group(1)))) + length.group(2) : null;
    }
}
