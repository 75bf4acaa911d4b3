package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The simulated machine. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Device(
        @JsonPropertyDescription(
                "Scales computed work, not waits on the clock. 4 is a mid-range phone. Default: the preset's, or 1.")
        double cpuSlowdown,

        @JsonPropertyDescription("The screen's frames a second. Default 60.")
        double refreshHz,

        @JsonPropertyDescription(
                "The size of the page's window and of the screen. Default: the preset's, or 1280 by 720.")
        @Nullable
        Viewport viewport,

        @JsonPropertyDescription("True for a touch screen. Default: the preset's, or false.") @Nullable
        Boolean touch,

        @JsonPropertyDescription(
                "Gives the other fields their defaults: desktop, mid-phone (412 by 823, touch, 4x slowdown) or low-phone (360 by 640, touch, 8x).")
        @Nullable
        Preset preset) {
    public static final Device DEFAULT = new Device(1, 60);

    /** A size in CSS pixels. */
    public record Viewport(
            @JsonPropertyDescription("CSS pixels across.") int width,
            @JsonPropertyDescription("CSS pixels down.") int height) {}

    /** Common machines. */
    public enum Preset {
        DESKTOP(1, 1280, 720, false),
        MID_PHONE(4, 412, 823, true),
        LOW_PHONE(8, 360, 640, true);

        private final double cpuSlowdown;
        private final int width;
        private final int height;
        private final boolean touch;

        Preset(double cpuSlowdown, int width, int height, boolean touch) {
            this.cpuSlowdown = cpuSlowdown;
            this.width = width;
            this.height = height;
            this.touch = touch;
        }

        /** The name in JSON. */
        @JsonValue
        public String jsonName() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** A desktop of that speed. */
    public Device(double cpuSlowdown, double refreshHz) {
        this(cpuSlowdown, refreshHz, null, null, null);
    }

    public static Device of(Preset preset) {
        return new Device(preset.cpuSlowdown, DEFAULT.refreshHz, null, null, preset);
    }

    /** Its {@link #viewport}, or else its preset's. */
    public Viewport screenSize() {
        Preset base = Objects.requireNonNullElse(preset, Preset.DESKTOP);
        return viewport != null ? viewport : new Viewport(base.width, base.height);
    }

    /** Its {@link #touch}, or else its preset's. */
    public boolean hasTouchScreen() {
        return touch != null ? touch : preset != null && preset.touch;
    }
}
