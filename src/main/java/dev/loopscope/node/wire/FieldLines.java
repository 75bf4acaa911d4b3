package dev.loopscope.node.wire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Reads the headers or the trailers of a message, a byte at a time, and notes those that frame its body. */
final class FieldLines {
    static final long NO_LENGTH = -1;

    private enum State {
        LINE_START,
        NAME,
        BEFORE_VALUE,
        VALUE,
        LINE_FEED,
        LAST_LINE_FEED
    }

    private final boolean isRequest;
    private final boolean lenient;
    private final StringBuilder text = new StringBuilder();
    private State state = State.LINE_START;
    private String name = "";
    private int sizeOfFields;

    final List<String> fields = new ArrayList<>();
    long length = NO_LENGTH;
    boolean encoded;
    boolean chunked;
    boolean closes;
    boolean keepsAlive;
    private boolean asksUpgrade;
    private boolean namesProtocol;

    FieldLines(boolean isRequest, boolean lenient) {
        this.isRequest = isRequest;
        this.lenient = lenient;
    }

    int size() {
        return sizeOfFields + text.length();
    }

    boolean upgrades() {
        return asksUpgrade && namesProtocol;
    }

    /** True once the empty line has ended. */
    boolean accept(int c) throws ParseError {
        switch (state) {
            case LINE_START -> {
                return startLine(c);
            }
            case NAME -> name(c);
            case BEFORE_VALUE -> {
                if (c != ' ' && c != '\t') {
                    startValue(c);
                }
            }
            case VALUE -> value(c);
            case LINE_FEED -> {
                require(c == '\n', "LF_EXPECTED", "Missing expected LF after header value");
                state = State.LINE_START;
            }
            case LAST_LINE_FEED -> {
                require(c == '\n', "STRICT", "Expected LF after headers");
                return true;
            }
        }
        return false;
    }

    private boolean startLine(int c) throws ParseError {
        if ((c == ' ' || c == '\t') && !fields.isEmpty()) {
            unfold(c);
        } else if (c == '\r') {
            state = State.LAST_LINE_FEED;
        } else if (c == '\n') {
            require(lenient, "INVALID_HEADER_TOKEN", "Invalid header field char");
        } else {
            require(c != ' ' || lenient, "UNEXPECTED_SPACE", "Unexpected space after start line");
            state = State.NAME;
            name(c);
        }
        return c == '\n';
    }

    /** A line that begins with a space continues the value before it. */
    private void unfold(int c) throws ParseError {
        String before = fields.remove(fields.size() - 1);
        require(lenient || before.isEmpty(), "INVALID_HEADER_TOKEN", "Unexpected whitespace after header value");
        state = before.isEmpty() ? State.BEFORE_VALUE : State.VALUE;
        text.append(before.isEmpty() ? "" : before + (char) c);
    }

    private void name(int c) throws ParseError {
        if (c != ':' || text.isEmpty()) {
            require(
                    Syntax.isTokenCharacter(c) || (lenient && c == ' '),
                    "INVALID_HEADER_TOKEN",
                    "Invalid header token");
            text.append((char) c);
            return;
        }
        name = take().toLowerCase(Locale.ROOT);
        state = State.BEFORE_VALUE;
        if (!lenient) {
            require(
                    !name.equals("content-length") || !encoded,
                    "INVALID_CONTENT_LENGTH",
                    "Content-Length can't be present with Transfer-Encoding");
            require(
                    !name.equals("transfer-encoding") || length == NO_LENGTH,
                    "INVALID_TRANSFER_ENCODING",
                    "Transfer-Encoding can't be present with Content-Length");
        }
    }

    private void startValue(int c) throws ParseError {
        boolean empty = c == '\r' || c == '\n';
        if (name.equals("content-length")) {
            require(!empty, "INVALID_CONTENT_LENGTH", "Empty Content-Length");
            require(length == NO_LENGTH, "UNEXPECTED_CONTENT_LENGTH", "Duplicate Content-Length");
            length = 0;
        } else if (name.equals("transfer-encoding") && !empty) {
            refuseCodingAfter(chunked);
            encoded = true;
        }
        state = State.VALUE;
        value(c);
    }

    private void value(int c) throws ParseError {
        if (c == '\r' || c == '\n') {
            require(c == '\r' || lenient, "CR_EXPECTED", "Missing expected CR after header value");
            while (!text.isEmpty() && " \t".indexOf(text.charAt(text.length() - 1)) >= 0) {
                text.setLength(text.length() - 1);
            }
            note(take());
            state = c == '\r' ? State.LINE_FEED : State.LINE_START;
            return;
        } else if (name.equals("content-length") && c != ' ' && c != '\t') {
            boolean inDigits = text.isEmpty() || Character.isDigit(text.charAt(text.length() - 1));
            require(c >= '0' && c <= '9' && inDigits, "INVALID_CONTENT_LENGTH", "Invalid character in Content-Length");
            require(length < Long.MAX_VALUE / 10, "INVALID_CONTENT_LENGTH", "Content-Length overflow");
            length = length * 10 + c - '0';
        } else if (name.equals("transfer-encoding") && c == ',') {
            refuseCodingAfter(text.substring(text.lastIndexOf(",") + 1).strip().equalsIgnoreCase("chunked"));
        }
        require(lenient || Syntax.isValueCharacter(c), "INVALID_HEADER_TOKEN", "Invalid header value char");
        text.append((char) c);
    }

    /** In a request, chunked must be the last coding. */
    private void refuseCodingAfter(boolean isChunked) throws ParseError {
        if (isChunked && isRequest && !lenient) {
            throw new ParseError("INVALID_TRANSFER_ENCODING", "Invalid `Transfer-Encoding` header value", 1);
        }
    }

    private void note(String value) {
        switch (name) {
            case "connection", "proxy-connection" -> {
                List<String> options = items(value);
                closes |= options.contains("close");
                keepsAlive |= options.contains("keep-alive");
                asksUpgrade |= options.contains("upgrade");
            }
            case "transfer-encoding" -> {
                List<String> codings = items(value);
                chunked = value.isEmpty()
                        ? chunked
                        : codings.get(codings.size() - 1).equals("chunked");
            }
            case "upgrade" -> namesProtocol |= !value.isEmpty();
            default -> {}
        }
    }

    private String take() {
        String taken = text.toString();
        fields.add(taken);
        sizeOfFields += taken.length();
        text.setLength(0);
        return taken;
    }

    private static List<String> items(String value) {
        String[] items = value.toLowerCase(Locale.ROOT).split(",", -1);
        Arrays.setAll(items, index -> items[index].strip());
        return Arrays.asList(items);
    }

    private static void require(boolean holds, String code, String reason) throws ParseError {
        if (!holds) {
            throw new ParseError(code, reason);
        }
    }
}
