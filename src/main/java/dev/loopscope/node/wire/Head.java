package dev.loopscope.node.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All of a message before its body.
 *
 * @param method null for a response
 * @param target a request's URL, or a response's reason phrase
 * @param fields names and values in turn, as they were written
 * @param upgrades true if the connection may go on in another protocol
 */
public record Head(
        @Nullable String method,
        String target,
        int status,
        int major,
        int minor,
        List<String> fields,
        boolean upgrades,
        boolean keepsAlive) {
    /** The first value under that name, in any case. */
    public @Nullable String field(String name) {
        for (int i = 0; i < fields.size(); i += 2) {
            if (fields.get(i).equalsIgnoreCase(name)) {
                return fields.get(i + 1);
            }
        }
        return null;
    }

    /** A 1xx response that another follows. */
    public boolean isInterim() {
        return status >= 100 && status < 200 && status != 101;
    }
}
