package dev.loopscope.node.wire;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the messages of one connection as their bytes arrive.
 *
 * <p>No Java library serves: programs see llhttp's error codes, get an error at the first bad byte of an unfinished line,
 * and decide in the middle of a packet whether a body or another protocol follows.
 */
public final class HttpParser {
    public static final int USUAL_MAX_HEAD = 16_384;

    /** What follows a head. */
    public enum Next {
        /** Whatever body the head announces. */
        BODY,
        NO_BODY,
        OTHER_PROTOCOL
    }

    public interface Listener {
        default void began() {}

        Next head(Head head);

        void body(byte[] bytes);

        /** The trailers are names and values in turn. */
        void completed(List<String> trailers);
    }

    private enum State {
        BETWEEN,
        START_LINE,
        HEADERS,
        COUNTED,
        UNTIL_END,
        CHUNK_LINE,
        CHUNK,
        TRAILERS,
        CLOSED
    }

    private final boolean readsRequests;
    private final boolean lenient;
    private final long maxHead;
    private final Listener listener;
    private State state = State.BETWEEN;
    private StartLine line;
    private FieldLines fields;
    private ChunkLine chunk;
    private @Nullable ParseError failure;
    private long left;
    private boolean keepsAlive;
    private boolean upgrades;
    private boolean stopped;
    private int position;

    public HttpParser(boolean readsRequests, boolean lenient, long maxHead, Listener listener) {
        this.readsRequests = readsRequests;
        this.lenient = lenient;
        this.maxHead = maxHead;
        this.listener = listener;
        this.line = new StartLine(readsRequests, lenient);
        this.fields = new FieldLines(readsRequests, lenient);
        this.chunk = new ChunkLine(false, lenient);
    }

    /** Takes all the bytes, unless another protocol begins among them. */
    public void execute(byte[] bytes) throws ParseError {
        position = 0;
        stopped = false;
        if (failure != null) {
            throw failure;
        }
        // This stands if a listener throws.
        failure = new ParseError("JS_EXCEPTION", "JS Exception");
        try {
            while (position < bytes.length && !stopped) {
                step(bytes);
            }
            failure = null;
        } catch (ParseError error) {
            failure = error;
            position += error.lateBy();
            throw error;
        }
    }

    /** How many of the last bytes it took, before an error or another protocol. */
    public int position() {
        return position;
    }

    /** The connection has ended, which ends a body that has no length. */
    public void finish() throws ParseError {
        if (failure == null && state == State.UNTIL_END) {
            complete(List.of());
        } else if (failure == null && state != State.BETWEEN && state != State.CLOSED) {
            throw new ParseError("INVALID_EOF_STATE", "Invalid EOF state");
        }
    }

    private void step(byte[] bytes) throws ParseError {
        int c = bytes[position] & 0xff;
        boolean ended = false;
        switch (state) {
            case COUNTED, UNTIL_END, CHUNK -> {
                readBody(bytes);
                return;
            }
            case BETWEEN, CLOSED -> {
                if (c != '\r' && c != '\n') {
                    begin();
                    return;
                }
            }
            case START_LINE -> ended = line.accept(c);
            case HEADERS, TRAILERS -> ended = fields.accept(c);
            case CHUNK_LINE -> ended = chunk.accept(c);
        }
        position++;
        if ((state == State.TRAILERS ? 0 : line.size()) + fields.size() >= maxHead) {
            throw new ParseError("HEADER_OVERFLOW", "Header overflow");
        } else if (ended) {
            afterLines();
        }
    }

    private void begin() throws ParseError {
        if (state == State.CLOSED) {
            position++;
            throw new ParseError("CLOSED_CONNECTION", "Data after `Connection: close`");
        }
        line = new StartLine(readsRequests, lenient);
        fields = new FieldLines(readsRequests, lenient);
        state = State.START_LINE;
        listener.began();
    }

    private void afterLines() throws ParseError {
        switch (state) {
            case START_LINE -> state = State.HEADERS;
            case HEADERS -> afterHead();
            case TRAILERS -> complete(fields.fields);
            default -> {
                left = chunk.size;
                state = left == 0 ? State.TRAILERS : State.CHUNK;
                fields = left == 0 ? new FieldLines(readsRequests, lenient) : fields;
            }
        }
    }

    private void afterHead() throws ParseError {
        boolean bodiless = !readsRequests && (line.status / 100 == 1 || line.status == 204 || line.status == 304);
        boolean unframed = !fields.chunked && (fields.encoded || fields.length == FieldLines.NO_LENGTH);
        boolean persistent = (line.major > 0 && line.minor > 0) ? !fields.closes : fields.keepsAlive;
        boolean tunnels = "CONNECT".equals(line.method);
        upgrades = tunnels || (fields.upgrades() && (readsRequests || line.status == 101));
        keepsAlive = persistent && (readsRequests || bodiless || !unframed);
        Next next = listener.head(new Head(
                line.method, line.target(), line.status, line.major, line.minor, fields.fields, upgrades, keepsAlive));
        upgrades |= next == Next.OTHER_PROTOCOL;
        left = fields.length;
        if (next != Next.BODY || bodiless || tunnels) {
            keepsAlive = persistent || line.status / 100 == 1;
            complete(List.of());
        } else if (fields.chunked) {
            chunk = new ChunkLine(false, lenient);
            state = State.CHUNK_LINE;
        } else if (fields.encoded && readsRequests && !lenient) {
            throw new ParseError("INVALID_TRANSFER_ENCODING", "Request has invalid `Transfer-Encoding`");
        } else if (unframed && (fields.encoded || !readsRequests)) {
            state = State.UNTIL_END;
        } else if (left > 0) {
            state = State.COUNTED;
        } else {
            complete(List.of());
        }
    }

    private void readBody(byte[] bytes) {
        int count = (int) Math.min(bytes.length - position, state == State.UNTIL_END ? Long.MAX_VALUE : left);
        position += count;
        left -= count;
        listener.body(Arrays.copyOfRange(bytes, position - count, position));
        if (left == 0 && state == State.COUNTED) {
            complete(List.of());
        } else if (left == 0 && state == State.CHUNK) {
            chunk = new ChunkLine(true, lenient);
            state = State.CHUNK_LINE;
        }
    }

    private void complete(List<String> trailers) {
        state = keepsAlive || lenient ? State.BETWEEN : State.CLOSED;
        stopped = upgrades;
        listener.completed(trailers);
    }
}
