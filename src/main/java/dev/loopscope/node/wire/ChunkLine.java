package dev.loopscope.node.wire;

/** Reads what comes between the data of two chunks, a byte at a time: a line end, the size, and any extensions. */
final class ChunkLine {
    private static final int MAX_EXTENSIONS = 16_384;

    private enum State {
        DATA_RETURN,
        DATA_LINE_FEED,
        FIRST_DIGIT,
        SIZE,
        EXTENSIONS,
        LINE_FEED
    }

    private final boolean lenient;
    private State state;
    private int extensionBytes;
    private boolean quoted;

    long size;

    ChunkLine(boolean followsData, boolean lenient) {
        this.state = followsData ? State.DATA_RETURN : State.FIRST_DIGIT;
        this.lenient = lenient;
    }

    /** True once the size's line has ended. */
    boolean accept(int c) throws ParseError {
        boolean inSizeLine = state.compareTo(State.SIZE) >= 0;
        switch (state) {
            case DATA_RETURN ->
                expect(
                        c == '\r' || (lenient && c == '\n'),
                        "STRICT",
                        "Expected LF after chunk data",
                        c == '\r' ? State.DATA_LINE_FEED : State.FIRST_DIGIT);
            case DATA_LINE_FEED -> expect(c == '\n', "STRICT", "Expected LF after chunk data", State.FIRST_DIGIT);
            case FIRST_DIGIT, SIZE -> size(c);
            case EXTENSIONS -> extension(c);
            case LINE_FEED -> expect(c == '\n', "STRICT", "Expected LF after chunk size", state);
        }
        return inSizeLine && c == '\n';
    }

    private void size(int c) throws ParseError {
        int digit = c < 0x7f ? Character.digit(c, 16) : -1;
        if (digit >= 0) {
            expect(size < Long.MAX_VALUE / 16, "INVALID_CHUNK_SIZE", "Chunk size overflow", State.SIZE);
            size = size * 16 + digit;
            return;
        }
        boolean blank = state == State.SIZE && (c == ' ' || c == '\t');
        if (blank && !lenient) {
            throw new ParseError("INVALID_CHUNK_SIZE", "Invalid character in chunk size", 1);
        }
        boolean allowed = blank || (state == State.SIZE && (c == '\r' || c == '\n' || c == ';'));
        expect(
                allowed,
                "INVALID_CHUNK_SIZE",
                "Invalid character in chunk size",
                c == '\r' ? State.LINE_FEED : State.EXTENSIONS);
        expect(c != '\n' || lenient, "CR_EXPECTED", "Missing expected CR after chunk size", state);
    }

    private void extension(int c) throws ParseError {
        quoted ^= c == '"';
        boolean allowed = c == '\r'
                || c == '"'
                || c == '='
                || c == ';'
                || (quoted ? Syntax.isValueCharacter(c) : Syntax.isTokenCharacter(c));
        if (!allowed && !lenient) {
            throw new ParseError("STRICT", "Invalid character in chunk extensions name", 1);
        }
        state = c == '\r' ? State.LINE_FEED : state;
        extensionBytes += c == '\r' || c == '=' || c == ';' ? 0 : 1;
        expect(extensionBytes <= MAX_EXTENSIONS, "CHUNK_EXTENSIONS_OVERFLOW", "Chunk extensions overflow", state);
    }

    private void expect(boolean holds, String code, String reason, State next) throws ParseError {
        if (!holds) {
            throw new ParseError(code, reason);
        }
        state = next;
    }
}
