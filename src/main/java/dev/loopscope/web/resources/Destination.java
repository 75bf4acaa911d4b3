package dev.loopscope.web.resources;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a request is for. Those that wait for a connection get one in this order. */
public enum Destination {
    /** The parser must know at once when these three will come, so they do not stand in line. */
    STYLE,
    SCRIPT,
    MODULE,
    FETCH,
    FONT,
    IMAGE,
    /** A prefetch, which only fills the HTTP cache. */
    LATER;

    public boolean isUrgent() {
        return compareTo(MODULE) <= 0;
    }

    /** What a preload's {@code as} names. Null if a browser preloads no such thing. */
    public static @Nullable Destination ofPreload(String as) {
        return switch (as.toLowerCase(Locale.ROOT)) {
            case "style" -> STYLE;
            case "script" -> SCRIPT;
            case "fetch" -> FETCH;
            case "font", "track" -> FONT;
            case "image" -> IMAGE;
            default -> null;
        };
    }
}
