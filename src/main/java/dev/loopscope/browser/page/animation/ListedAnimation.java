package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.cascade.Longhands;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * One item of a style's list of transitions or of animations. Its longhands are lists that repeat as far as needed.
 *
 * @param kind "transition" or "animation"
 * @param name of the property, or of the keyframes
 */
record ListedAnimation(Style style, String kind, int index, String name) {
    private static final String TRANSITION = "transition";
    private static final String ANIMATION = "animation";
    private static final double LONGEST_MS = 1e12;

    /** False for the many styles that can start nothing. */
    static boolean anyIn(Style style) {
        return style.declares("transition-duration")
                || style.declares("transition-delay")
                || style.declares("animation-name");
    }

    static List<ListedAnimation> transitionsOf(Style style) {
        return allOf(style, TRANSITION, "property");
    }

    static List<ListedAnimation> animationsOf(Style style) {
        return allOf(style, ANIMATION, "name");
    }

    private static List<ListedAnimation> allOf(Style style, String kind, String naming) {
        List<ComponentValue> names = listOf(style, kind, naming);
        return IntStream.range(0, names.size())
                .filter(index -> !names.get(index).is("none"))
                .mapToObj(index ->
                        new ListedAnimation(style, kind, index, names.get(index).value()))
                .toList();
    }

    /** DEPARTURE: in the standard {@code all} covers custom properties too. */
    boolean covers(String property) {
        String listed = Properties.canonical(name);
        return (listed.equals("all") && !Properties.isCustom(property))
                || Properties.includes(listed, property)
                || Longhands.standsFor(listed, property);
    }

    boolean takesTime() {
        return milliseconds("duration") + milliseconds("delay") > 0;
    }

    boolean allowsDiscrete() {
        return part("behavior").is("allow-discrete");
    }

    boolean paused() {
        return part("play-state").is("paused");
    }

    /** True if scrolling drives it, and not time. */
    boolean hasOwnTimeline() {
        return !part("timeline").is("auto");
    }

    String composite() {
        return part("composition").is("add") || part("composition").is("accumulate")
                ? part("composition").keyword()
                : "replace";
    }

    Easing easing() {
        return Objects.requireNonNullElse(Easing.parse(part("timing-function").text()), Easing.EASE);
    }

    Timing transitionTiming(double shortening) {
        double delay = milliseconds("delay");
        double duration = Math.max(0, milliseconds("duration"));
        return new Timing(
                delay < 0 ? delay * shortening : delay,
                0,
                "backwards",
                0,
                1,
                duration * shortening,
                "normal",
                easing());
    }

    /** Its easing belongs to each keyframe, and not to the whole. */
    Timing animationTiming() {
        ComponentValue count = part("iteration-count");
        double iterations = count.is("infinite") ? Double.POSITIVE_INFINITY : count.number() >= 0 ? count.number() : 1;
        return new Timing(
                milliseconds("delay"),
                0,
                part("fill-mode").keyword(),
                0,
                iterations,
                Math.max(0, milliseconds("duration")),
                part("direction").keyword(),
                Easing.LINEAR);
    }

    private double milliseconds(String longhand) {
        double ms = Lengths.milliseconds(part(longhand).text());
        return Double.isNaN(ms) ? 0 : Math.max(-LONGEST_MS, Math.min(ms, LONGEST_MS));
    }

    private ComponentValue part(String longhand) {
        List<ComponentValue> list = listOf(style, kind, longhand);
        return list.isEmpty() ? ComponentValue.END : list.get(index % list.size());
    }

    private static List<ComponentValue> listOf(Style style, String kind, String longhand) {
        return style.values(kind + "-" + longhand).stream()
                .filter(part -> !part.is(','))
                .toList();
    }
}
