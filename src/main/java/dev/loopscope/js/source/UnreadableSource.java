package dev.loopscope.js.source;

import dev.loopscope.result.Location;

/** Text that cannot become JavaScript. To script it is a SyntaxError. */
public final class UnreadableSource extends RuntimeException {
    public static final String TOO_DEEP = "The code is nested too deeply";

    private static final long serialVersionUID = 1L;

    private final transient Location location;

    UnreadableSource(String reason, Location location) {
        super(reason, null, false, false);
        this.location = location;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    public Location location() {
        return location;
    }
}
