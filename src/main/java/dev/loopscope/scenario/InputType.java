package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The things that a user can do to a page, and a request to a Node server. */
public enum InputType {
    CLICK,
    TYPE,
    KEY,
    PASTE,
    WHEEL,
    SCROLL,
    BACK,
    FORWARD,
    HIDE,
    SHOW,
    CLOSE,
    SYNC,
    TAP,
    HOVER,
    DBLCLICK,
    DRAG,
    REQUEST;

    /** The name in JSON. */
    @JsonValue
    public String jsonName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
