package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One thing that the user does. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Input(
        @JsonPropertyDescription("When the user does it, in milliseconds. At most untilMs. When absent, the input waits"
                + " until the one before it has been painted, its target is displayed and the page is quiet.")
        @JsonInclude(value = JsonInclude.Include.CUSTOM, valueFilter = Untimed.class)
        double atMs,

        @JsonPropertyDescription("What the user does.") InputType type,

        @JsonPropertyDescription(
                "A CSS selector, or text=Save for the element with that text, or \"iframe selector >> selector\" for an element inside an iframe. click, dblclick, tap, hover and drag need one; type, key and paste otherwise go to what has focus.")
        @Nullable
        String target,

        @JsonPropertyDescription("For type and paste: the text.") @Nullable
        String text,

        @JsonPropertyDescription(
                "For key: the key as KeyboardEvent.key names it, such as Enter or a, after any modifiers: Control+a, Shift+Tab.")
        @Nullable
        String key,

        @JsonPropertyDescription(
                "For type: milliseconds from one key to the next, default 100. For request: from one to the next, default 0.")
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
        String to,

        @JsonPropertyDescription("For request: the HTTP method. Default GET.") @Nullable
        String method,

        @JsonPropertyDescription("For request: the path, with any query. Default /.") @Nullable
        String path,

        @JsonPropertyDescription("For request: its headers.") @Nullable
        Map<String, String> headers,

        @JsonPropertyDescription(
                "For request: its body. Any other JSON value than a string is sent as application/json.")
        @Nullable
        String body,

        @JsonPropertyDescription("For request: how many are sent, intervalMs apart. Default 1.") @Nullable
        Integer count) {

    /** In place of a time: the input waits for the one before it, for its target and for a quiet page. */
    public static final double WHEN_READY = Double.NaN;

    static final double DEFAULT_INTERVAL_MS = 100;

    public Input {
        headers = headers == null ? null : Collections.unmodifiableMap(new LinkedHashMap<>(headers));
    }

    /** Any input but a request. */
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
            double holdMs,
            @Nullable String to) {
        this(atMs, type, target, text, key, intervalMs, deltaY, tag, tab, holdMs, to, null, null, null, null, null);
    }

    /** Any input but a drag or a request. */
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

    /** That many requests with no body, for a Node program's server. */
    public static Input requests(double atMs, String method, String path, int count, double intervalMs) {
        return new Input(
                atMs,
                InputType.REQUEST,
                null,
                null,
                null,
                intervalMs,
                0,
                null,
                0,
                0,
                null,
                method,
                path,
                null,
                null,
                count);
    }

    /** True if it has no time of its own. */
    public boolean waits() {
        return Double.isNaN(atMs);
    }

    /** The same input at another time. */
    public Input at(double otherMs) {
        return with(otherMs, target);
    }

    /** The same input with another target. */
    public Input aimedAt(String other) {
        return with(atMs, other);
    }

    private Input with(double otherMs, @Nullable String otherTarget) {
        return new Input(
                otherMs,
                type,
                otherTarget,
                text,
                key,
                intervalMs,
                deltaY,
                tag,
                tab,
                holdMs,
                to,
                method,
                path,
                headers,
                body,
                count);
    }
}
