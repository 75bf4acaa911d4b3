package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.animation.values.AnimationType;
import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.idl.Dictionary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** <a href="https://drafts.csswg.org/web-animations-1/#processing-a-keyframes-argument">Keyframes as script gives them</a>, and gets them back. */
final class KeyframeArguments {
    private static final List<String> COMPOSITES = List.of("auto", "replace", "add", "accumulate");
    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");
    private static final Pattern DASHED = Pattern.compile("-([a-z])");

    private final Call call;

    private KeyframeArguments(Call call) {
        this.call = call;
    }

    static List<Keyframe> read(Call call, int index) {
        JsValue given = call.arg(index);
        if (given.isNullish()) {
            return List.of();
        }
        if (!given.isObject()) {
            throw call.typeError("parameter " + (index + 1) + " is not of type 'object'.");
        }
        KeyframeArguments reader = new KeyframeArguments(call);
        List<Keyframe> keyframes = isSequence(given)
                ? given.toList().stream().map(reader::keyframe).toList()
                : reader.byProperty(given);
        reader.checkOffsets(keyframes.stream().map(Keyframe::offset).toList());
        return keyframes;
    }

    static List<Map<String, Object>> write(List<Keyframe> keyframes) {
        double[] offsets = Keyframe.offsetsOf(keyframes);
        List<Map<String, Object>> all = new ArrayList<>();
        for (Keyframe keyframe : keyframes) {
            Map<String, Object> members = new LinkedHashMap<>();
            members.put("offset", TimingOptions.orNull(keyframe.offset()));
            members.put("easing", keyframe.easing().text());
            members.put("composite", keyframe.composite());
            keyframe.values().forEach((property, value) -> members.put(memberOf(property), value));
            members.put("computedOffset", offsets[all.size()]);
            all.add(members);
        }
        return all;
    }

    private Keyframe keyframe(JsValue given) {
        if (!given.isObject() && !given.isNullish()) {
            throw call.typeError("Keyframes must be objects, or null or undefined");
        }
        Dictionary base = new Dictionary(call, given, "BaseKeyframe");
        String composite = base.choice("composite", "CompositeOperationOrAuto", COMPOSITES, "auto");
        Easing easing = TimingOptions.easingOf(call, base.text("easing", "linear"));
        Keyframe keyframe = new Keyframe(offsetOf(given.get("offset")), easing, composite, new LinkedHashMap<>());
        membersOf(given).forEach((member, property) -> put(keyframe.values(), property, given.get(member)));
        return keyframe;
    }

    /**
     * From an object with a list of values for each property.
     *
     * <p>DEPARTURE: where lists differ in length the standard spaces each by itself. Chromium spaces the merged keyframes.
     */
    private List<Keyframe> byProperty(JsValue given) {
        List<String> composites =
                listOf(given.get("composite")).stream().map(this::compositeOf).toList();
        List<Easing> easings = listOf(given.get("easing")).stream()
                .map(easing -> TimingOptions.easingOf(call, easing.toText()))
                .toList();
        List<Double> offsets =
                listOf(given.get("offset")).stream().map(this::offsetOf).toList();
        Map<Double, Map<String, String>> merged = new TreeMap<>();
        membersOf(given).forEach((member, property) -> {
            List<JsValue> values = listOf(given.get(member));
            for (int i = 0; i < values.size(); i++) {
                double place = values.size() == 1 ? 1 : i / (values.size() - 1.0);
                put(merged.computeIfAbsent(place, unused -> new LinkedHashMap<>()), property, values.get(i));
            }
        });
        List<Keyframe> keyframes = new ArrayList<>();
        for (Map<String, String> values : merged.values()) {
            int i = keyframes.size();
            keyframes.add(new Keyframe(
                    i < offsets.size() ? offsets.get(i) : Double.NaN,
                    easings.isEmpty() ? Easing.LINEAR : easings.get(i % easings.size()),
                    composites.isEmpty() ? "auto" : composites.get(i % composites.size()),
                    values));
        }
        return keyframes;
    }

    /** A value that the property does not take is left out. */
    private void put(Map<String, String> values, String property, JsValue given) {
        String text = given.toText();
        call.realm().meter().charge(Cost.MARKUP_CHARACTER, property.length() + text.length());
        String value = Keyframe.declare(property, text).get(property);
        if (!value.isEmpty()) {
            values.put(property, value);
        }
    }

    /** Those that name a property which can be animated, in alphabetical order, each with that property. */
    private static Map<String, String> membersOf(JsValue given) {
        Map<String, String> members = new TreeMap<>();
        for (String member : given.isObject() ? given.keys() : List.<String>of()) {
            String property = member.startsWith("--")
                    ? member
                    : CAPITAL.matcher(member)
                            .replaceAll(capital -> "-" + Names.lower(capital.group()))
                            .replaceFirst("^css-", "");
            if (Properties.exists(property)
                    && memberOf(property).equals(member)
                    && AnimationType.of(property) != AnimationType.NOT_ANIMATABLE) {
                members.put(member, property);
            }
        }
        return members;
    }

    private static String memberOf(String property) {
        String name = property.equals("float") || property.equals("offset") ? "css-" + property : property;
        return name.startsWith("--")
                ? name
                : DASHED.matcher(name).replaceAll(dash -> dash.group(1).toUpperCase(Locale.ROOT));
    }

    private double offsetOf(JsValue given) {
        if (given.isString() && Double.isNaN(given.toNumber())) {
            ComponentValue percentage = Cursor.over(given.toText()).next();
            if (percentage.kind() == Kind.PERCENTAGE) {
                return percentage.number() / 100;
            }
            throw call.typeError("timeline offset must be of the form [timeline-range-name] <percentage>");
        }
        return given.isNullish() ? Double.NaN : call.finite(given);
    }

    private String compositeOf(JsValue given) {
        String composite = given.toText();
        if (!COMPOSITES.contains(composite)) {
            throw call.typeError(
                    "Failed to read the 'composite' property from 'BasePropertyIndexedKeyframe': The provided value '"
                            + composite + "' is not a valid enum value of type CompositeOperationOrAuto.");
        }
        return composite;
    }

    private void checkOffsets(List<Double> offsets) {
        double previous = 0;
        for (double offset : offsets) {
            if (offset < 0 || offset > 1) {
                throw call.typeError("Offsets must be null or in the range [0,1].");
            }
            if (offset < previous) {
                throw call.typeError("Offsets must be monotonically non-decreasing.");
            }
            previous = Double.isNaN(offset) ? previous : offset;
        }
    }

    private static List<JsValue> listOf(JsValue given) {
        return given.isUndefined() ? List.of() : isSequence(given) ? given.toList() : List.of(given);
    }

    private static boolean isSequence(JsValue given) {
        return given.isObject() && !given.get(JsValue.ITERATOR).isNullish();
    }
}
