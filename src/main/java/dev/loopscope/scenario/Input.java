package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.jspecify.annotations.Nullable;

/** One thing that the user does. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Input(
        @JsonPropertyDescription("When the user does it, in milliseconds. At most untilMs.")
        double atMs,

        @JsonPropertyDescription("What the user does.") InputType type,

        @JsonPropertyDescription(
                "A CSS selector, or \"iframe selector >> selector\" for an element inside an iframe. click, dblclick, tap, hover and drag need one; type, key and paste otherwise go to what has focus.")
        @Nullable
        String target,

        @JsonPropertyDescription("For type and paste: the text.") @Nullable
        String text,

        @JsonPropertyDescription(
                "For key: the key as KeyboardEvent.key names it, such as Enter or a, after any modifiers: Control+a, Shift+Tab.")
        @Nullable
        String key,

        @JsonPropertyDescription("For type: milliseconds from one key to the next. Default 100.")
        double intervalMs,

        @JsonPropertyDescription("For wheel and scroll: pixels down, or up when negative.")
        double deltaY,

        @JsonPropertyDescription("For sync: the tag that the service worker's sync event carries.") @Nullable
        String tag,

        @JsonPropertyDescription("The tab that gets the input. Default 0, the first page.")
        int tab,

        @JsonPropertyDescription(
                "Milliseconds from a press to its release. Default 0: they arrive together. For drag, 0 means 200.")
        double holdMs,

        @JsonPropertyDescription("For drag: a CSS selector for where it ends, in the target's frame.") @Nullable
        String to) {

    static final double DEFAULT_INTERVAL_MS = 100;

    /** Any input but a drag. */
    public Input(
            double atMs,
            InputType type,
            @Nullable String target,
            @Nullable String text,
            @Nullable String key,
            double intervalMs,
            double deltaY,
            @Nullable String tag,
            int tab,
            double holdMs) {
        this(atMs, type, target, text, key, intervalMs, deltaY, tag, tab, holdMs, null);
    }

    public static Input tap(double atMs, String target) {
        return new Input(atMs, InputType.TAP, target, null, null, DEFAULT_INTERVAL_MS, 0, null, 0, 0);
    }

    public static Input drag(double atMs, String target, String to) {
        return new Input(atMs, InputType.DRAG, target, null, null, DEFAULT_INTERVAL_MS, 0, null, 0, 0, to);
    }

    public static Input click(double atMs, String target) {
        return new Input(atMs, InputType.CLICK, target, null, null, DEFAULT_INTERVAL_MS, 0, null, 0, 0);
    }

    public static Input type(double atMs, String target, String text) {
        return new Input(atMs, InputType.TYPE, target, text, null, DEFAULT_INTERVAL_MS, 0, null, 0, 0);
    }

    public static Input key(double atMs, String target, String key) {
        return new Input(atMs, InputType.KEY, target, null, key, DEFAULT_INTERVAL_MS, 0, null, 0, 0);
    }

    /** The same input with another target. */
    public Input aimedAt(String other) {
        return new Input(atMs, type, other, text, key, intervalMs, deltaY, tag, tab, holdMs, to);
    }
}
