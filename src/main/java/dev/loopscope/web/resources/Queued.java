package dev.loopscope.web.resources;

import dev.loopscope.result.Location;
import dev.loopscope.web.url.Url;
import org.jspecify.annotations.Nullable;

/** A request cannot be sent at once. */
public record Queued(Download download, Cause cause) {
    /** What it waits for. */
    public enum Cause {
        /** An earlier request for the same address has yet to be answered. */
        SAME_ADDRESS,
        /** Every connection to its host is busy. */
        CONNECTIONS,
        /** Every connection to its host is held by an event stream. */
        STREAMS
    }

    public Url url() {
        return download.url;
    }

    public @Nullable Location location() {
        return download.location;
    }
}
