package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.RegisteredProperty;
import dev.loopscope.browser.page.dom.Names;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/web-animations-1/#animating-properties">How a property's values combine</a>. */
public enum AnimationType {
    /** Those that steer animations, or that the meaning of other properties rests on. */
    NOT_ANIMATABLE("contain container-name container-type direction text-combine-upright text-orientation unicode-bidi"
            + " will-change writing-mode interpolate-size"),

    /** Flips half way. Every property that is not listed is so. */
    DISCRETE(""),

    /** Numbers, lengths and colours, each with its counterpart in a value of the same form. */
    BY_COMPONENT("""
            top right bottom left margin-top margin-right margin-bottom margin-left letter-spacing word-spacing
            text-indent vertical-align outline-offset text-underline-offset text-decoration-thickness
            background-position-x background-position-y -webkit-mask-position-x -webkit-mask-position-y object-position
            baseline-shift offset-position offset-path -webkit-text-fill-color -webkit-text-stroke-color row-rule-color
            transform-origin perspective-origin offset-distance offset-rotate offset-anchor clip clip-path
            shape-outside stroke-dashoffset cx cy x y d font-variation-settings
            color background-color border-top-color border-right-color border-bottom-color border-left-color
            outline-color text-decoration-color text-emphasis-color caret-color accent-color column-rule-color
            scrollbar-color fill stroke stop-color flood-color lighting-color"""),
    NON_NEGATIVE("""
            width height min-width min-height max-width max-height padding-top padding-right padding-bottom padding-left
            border-top-width border-right-width border-bottom-width border-left-width outline-width
            border-top-left-radius border-top-right-radius border-bottom-right-radius border-bottom-left-radius
            -webkit-border-horizontal-spacing -webkit-border-vertical-spacing
            border-image-outset border-image-slice border-image-width contain-intrinsic-width contain-intrinsic-height
            column-height row-rule-width font-size-adjust text-size-adjust zoom
            row-gap column-gap column-width column-rule-width flex-grow flex-shrink flex-basis
            grid-template-rows grid-template-columns font-size font-weight font-stretch line-height tab-size
            background-size mask-size perspective shape-margin stroke-width stroke-dasharray stroke-miterlimit r rx ry"""),
    FRACTION("opacity fill-opacity stroke-opacity stop-opacity flood-opacity"),
    INTEGER("z-index order column-count orphans widows reading-order"),
    /** Fades, if both ends are files. */
    IMAGE("background-image list-style-image border-image-source"),
    RATIO("aspect-ratio"),
    TRANSFORM("transform"),
    TRANSLATE("translate"),
    SCALE("scale"),
    ROTATE("rotate"),
    FILTER("filter backdrop-filter"),
    SHADOW("box-shadow text-shadow"),

    /** Visible all the way, if either end is. */
    VISIBILITY("visibility"),

    /** Discrete, but shown all the way if either end is. */
    PRESENCE("display content-visibility overlay");

    private static final Map<String, AnimationType> BY_PROPERTY = Stream.of(values())
            .flatMap(type -> Names.words(type.properties).stream().map(name -> Map.entry(name, type)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private final String properties;

    AnimationType(String properties) {
        this.properties = properties;
    }

    /** A custom property that is registered goes by its syntax. */
    public static AnimationType of(String property, @Nullable RegisteredProperty registration) {
        if (registration == null || registration.grammar() == null) {
            return of(property);
        }
        String syntax = registration.syntax();
        return syntax.contains("<transform") ? TRANSFORM : syntax.strip().equals("<integer>") ? INTEGER : BY_COMPONENT;
    }

    public static AnimationType of(String property) {
        return property.startsWith("animation") || property.startsWith("transition")
                ? NOT_ANIMATABLE
                : BY_PROPERTY.getOrDefault(property, DISCRETE);
    }
}
