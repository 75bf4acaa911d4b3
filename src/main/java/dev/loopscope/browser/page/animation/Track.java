package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.animation.values.Interpolation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The keyframes of one property, with their values worked out for one element. */
final class Track {
    /** @param value null for the value that the property would have without this effect */
    record Stop(
            double offset,
            Easing easing,
            String composite,
            @Nullable String value) {}

    private final List<Stop> stops = new ArrayList<>(2);

    /** @param opening the easing from the underlying value, for a property that has no keyframe at the start */
    static Map<String, Track> allOf(List<Keyframe> keyframes, Easing opening, Underlying element) {
        Map<String, Track> tracks = new LinkedHashMap<>();
        double[] offsets = Keyframe.offsetsOf(keyframes);
        for (int i = 0; i < offsets.length; i++) {
            Keyframe keyframe = keyframes.get(i);
            double offset = offsets[i];
            element.resolve(keyframe.declarations())
                    .forEach((property, value) -> tracks.computeIfAbsent(property, unused -> new Track())
                            .stops
                            .add(new Stop(offset, keyframe.easing(), keyframe.composite(), value)));
        }
        tracks.values().forEach(track -> track.fillEnds(opening));
        return tracks;
    }

    private void fillEnds(Easing opening) {
        if (stops.get(0).offset > 0) {
            stops.add(0, new Stop(0, opening, "auto", null));
        }
        if (stops.get(stops.size() - 1).offset < 1) {
            stops.add(new Stop(1, Easing.LINEAR, "auto", null));
        }
    }

    /** <a href="https://drafts.csswg.org/web-animations-1/#the-effect-value-of-a-keyframe-animation-effect">The effect value</a>. */
    String valueAt(double progress, String underlying, String composite, Interpolation interpolation) {
        int index = 0;
        while (index < stops.size() - 2 && stops.get(index + 1).offset <= progress) {
            index++;
        }
        Stop from = stops.get(index);
        Stop to = stops.get(index + 1);
        String start = valueOf(from, underlying, composite, interpolation);
        String end = valueOf(to, underlying, composite, interpolation);
        if (from.offset == to.offset) {
            return progress < 0 ? start : end;
        }
        return interpolation.between(
                start, end, from.easing.apply((progress - from.offset) / (to.offset - from.offset), false));
    }

    private static String valueOf(Stop stop, String underlying, String effectComposite, Interpolation interpolation) {
        String composite = stop.composite.equals("auto") ? effectComposite : stop.composite;
        if (stop.value == null || composite.equals("replace")) {
            return Objects.toString(stop.value, underlying);
        }
        return interpolation.add(underlying, stop.value, composite.equals("accumulate"));
    }
}
