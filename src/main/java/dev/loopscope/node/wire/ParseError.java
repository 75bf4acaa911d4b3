package dev.loopscope.node.wire;

import java.util.Map;
import java.util.Objects;

/** A message that breaks the protocol. Its code and its reason are llhttp's, since programs read both. */
public final class ParseError extends Exception {
    private static final long serialVersionUID = 1;

    /** llhttp finds these only that many bytes after the one that is at fault. */
    private static final Map<String, Integer> LATE = Map.of(
            "Invalid characters in url", 1,
            "Invalid HTTP version", 1,
            "Invalid header field char", 1,
            "Unexpected space after start line", 1,
            "Missing expected CR after response line", 1,
            "Missing expected CR after chunk size", 1,
            "Transfer-Encoding can't be present with Content-Length", 1,
            "Content-Length can't be present with Transfer-Encoding", 1,
            "Empty Content-Length", 2,
            "Pause on PRI/Upgrade", 10);

    private final String code;
    private final int lateBy;

    ParseError(String code, String reason) {
        this(code, reason, LATE.getOrDefault(reason, 0));
    }

    ParseError(String code, String reason, int lateBy) {
        super(reason, null, false, false);
        this.code = "HPE_" + code;
        this.lateBy = lateBy;
    }

    int lateBy() {
        return lateBy;
    }

    public String code() {
        return code;
    }

    public String reason() {
        return Objects.requireNonNull(getMessage());
    }
}
