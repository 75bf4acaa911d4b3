package dev.loopscope.node.wire;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a request line or a status line, a byte at a time. */
final class StartLine {
    private static final String PROTOCOL = "HTTP/";
    private static final Set<String> VERSIONS = Set.of("0.9", "1.0", "1.1", "2.0");

    /** Every beginning of a method's name. PRI opens HTTP/2. */
    private static final Set<String> METHOD_STARTS = Stream.concat(Syntax.METHODS.stream(), Stream.of("PRI"))
            .flatMap(method -> IntStream.rangeClosed(1, method.length()).mapToObj(end -> method.substring(0, end)))
            .collect(Collectors.toUnmodifiableSet());

    private enum State {
        METHOD,
        TARGET,
        PROTOCOL,
        MAJOR,
        DOT,
        MINOR,
        AFTER_VERSION,
        STATUS,
        REASON,
        LINE_FEED
    }

    private enum UrlPart {
        START,
        SCHEME,
        SLASH,
        SECOND_SLASH,
        HOST,
        PATH,
        QUERY,
        FRAGMENT
    }

    private final boolean isRequest;
    private final boolean lenient;
    private final StringBuilder text = new StringBuilder();
    private State state;
    private UrlPart part = UrlPart.START;
    private int matched;

    @Nullable
    String method;

    int major;
    int minor;
    int status;

    StartLine(boolean isRequest, boolean lenient) {
        this.isRequest = isRequest;
        this.lenient = lenient;
        this.state = isRequest ? State.METHOD : State.PROTOCOL;
    }

    /** The URL or the reason phrase. */
    String target() {
        return text.toString();
    }

    int size() {
        return state == State.METHOD ? 0 : text.length();
    }

    /** True once the line has ended. */
    boolean accept(int c) throws ParseError {
        switch (state) {
            case METHOD -> method(c);
            case TARGET -> target(c);
            case PROTOCOL -> protocol(c);
            case MAJOR -> {
                major = digit(c, "Invalid major version");
                state = State.DOT;
            }
            case DOT -> expect(c == '.', "INVALID_VERSION", "Expected dot", State.MINOR);
            case MINOR -> {
                minor = digit(c, "Invalid minor version");
                expect(
                        lenient || VERSIONS.contains(major + "." + minor),
                        "INVALID_VERSION",
                        "Invalid HTTP version",
                        State.AFTER_VERSION);
            }
            case AFTER_VERSION -> afterVersion(c);
            case STATUS -> status(c);
            case REASON -> reason(c);
            case LINE_FEED -> {
                expect(
                        c == '\n',
                        "STRICT",
                        isRequest ? "Expected CRLF after version" : "Expected LF after CR",
                        State.LINE_FEED);
                return true;
            }
        }
        return c == '\n';
    }

    private void method(int c) throws ParseError {
        String read = text.toString();
        if (Syntax.METHODS.contains(read) || read.equals("PRI")) {
            expect(c == ' ', "INVALID_METHOD", "Expected space after method", State.TARGET);
            method = read;
            part = read.equals("CONNECT") ? UrlPart.HOST : UrlPart.START;
            text.setLength(0);
        } else {
            expect(
                    METHOD_STARTS.contains(text.append((char) c).toString()),
                    "INVALID_METHOD",
                    "Invalid method encountered",
                    State.METHOD);
        }
    }

    private void target(int c) throws ParseError {
        boolean mayEnd = part.compareTo(UrlPart.HOST) >= 0 && !text.isEmpty();
        if (c == ' ' && (mayEnd || text.isEmpty())) {
            state = mayEnd ? State.PROTOCOL : state;
        } else if ((c == '\r' || c == '\n') && mayEnd) {
            // HTTP/0.9 has no version.
            minor = 9;
            state = State.LINE_FEED;
        } else {
            part = next(c);
            text.append((char) c);
        }
    }

    private UrlPart next(int c) throws ParseError {
        boolean isLetter = c < 0x7f && Character.isLetter(c);
        boolean plain = c > ' ' && c < 0x7f;
        if (c == '\t' || c == '\f' || c == ' ' || c == '\r' || c == '\n') {
            throw new ParseError("INVALID_URL", "Invalid characters in url");
        }
        return switch (part) {
            case START ->
                c == '/' || c == '*' ? UrlPart.PATH : urlPart(isLetter, "Unexpected start char in url", UrlPart.SCHEME);
            case SCHEME -> c == ':' ? UrlPart.SLASH : urlPart(isLetter, "Unexpected char in url schema", part);
            case SLASH -> urlPart(c == '/', "Unexpected char in url schema", UrlPart.SECOND_SLASH);
            case SECOND_SLASH -> urlPart(c == '/', "Unexpected char in url schema", UrlPart.HOST);
            case HOST ->
                urlPart(
                        plain && "\"#<>\\^`{|}".indexOf(c) < 0,
                        "Unexpected char in url server",
                        c == '/' ? UrlPart.PATH : c == '?' ? UrlPart.QUERY : part);
            case PATH ->
                urlPart(
                        plain,
                        "Invalid char in url path",
                        c == '?' ? UrlPart.QUERY : c == '#' ? UrlPart.FRAGMENT : part);
            case QUERY -> urlPart(plain, "Invalid char in url query", c == '#' ? UrlPart.FRAGMENT : part);
            case FRAGMENT -> urlPart(plain, "Invalid char in url fragment start", part);
        };
    }

    private void protocol(int c) throws ParseError {
        if (c != ' ' || matched > 0 || !isRequest) {
            boolean matches = c == PROTOCOL.charAt(matched++);
            expect(
                    matches,
                    "INVALID_CONSTANT",
                    "Expected HTTP/, RTSP/ or ICE/",
                    matched == PROTOCOL.length() ? State.MAJOR : state);
        }
    }

    private void afterVersion(int c) throws ParseError {
        matched = 0;
        if (!isRequest) {
            expect(c == ' ', "INVALID_VERSION", "Expected space after version", State.STATUS);
        } else if ("PRI".equals(method)) {
            throw new ParseError("PAUSED_H2_UPGRADE", "Pause on PRI/Upgrade");
        } else if (c == '\n' && !lenient) {
            throw new ParseError("INVALID_VERSION", "Expected CRLF after version", 1);
        } else {
            expect(c == '\r' || c == '\n', "INVALID_VERSION", "Expected CRLF after version", State.LINE_FEED);
        }
    }

    private void status(int c) throws ParseError {
        if (matched++ < 3) {
            expect(c >= '0' && c <= '9', "INVALID_STATUS", "Invalid status code", state);
            status = status * 10 + c - '0';
        } else {
            expect(
                    c == ' ' || c == '\r' || (c == '\n' && lenient),
                    "INVALID_STATUS",
                    "Invalid response status",
                    c == ' ' ? State.REASON : State.LINE_FEED);
        }
    }

    private void reason(int c) throws ParseError {
        if (c == '\r' || c == '\n') {
            expect(c == '\r' || lenient, "CR_EXPECTED", "Missing expected CR after response line", State.LINE_FEED);
        } else {
            text.append((char) c);
        }
    }

    private void expect(boolean holds, String code, String reason, State next) throws ParseError {
        if (!holds) {
            throw new ParseError(code, reason);
        }
        state = next;
    }

    private static UrlPart urlPart(boolean allowed, String reason, UrlPart next) throws ParseError {
        if (!allowed) {
            throw new ParseError("INVALID_URL", reason);
        }
        return next;
    }

    private static int digit(int c, String reason) throws ParseError {
        if (c < '0' || c > '9') {
            throw new ParseError("INVALID_VERSION", reason);
        }
        return c - '0';
    }
}
