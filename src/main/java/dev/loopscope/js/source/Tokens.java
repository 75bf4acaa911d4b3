package dev.loopscope.js.source;

/**
 * Reads one token at a time. The parser says where a regular expression or a template goes on, so the end of the last
 * token is all that it takes to go back.
 */
final class Tokens {
    enum Kind {
        NAME,
        PUNCTUATOR,
        STRING,
        NUMBER,
        INVALID,
        END
    }

    /** Longest first. {@code <} and {@code >} stand alone, as they also close type arguments. */
    private static final String[] PUNCTUATORS = {
        "(", ")", "{", "}", ",", ";", ":", "...", ".", "===", "==", "=>", "=", "[", "]", "<", ">", "`", "++", "+=", "+",
        "--", "-=", "-", "!==", "!=", "!", "&&=", "&&", "&=", "&", "||=", "||", "|=", "|", "??=", "??", "?.", "?",
        "**=", "**", "*=", "*", "/=", "/", "%=", "%", "^=", "^", "~", "@"
    };

    final String code;
    Kind kind = Kind.END;

    /** Empty unless it is a name or a punctuator. */
    String text = "";

    int start;
    int end;
    int previousEnd;
    boolean onNewLine;

    /** Characters read so far, counting those read again. */
    long work;

    Tokens(String code) {
        this.code = code;
        resumeAt(code.startsWith("#!") ? lineEnd(0) : 0);
    }

    void next() {
        resumeAt(end);
    }

    void resumeAt(int offset) {
        previousEnd = offset;
        onNewLine = false;
        start = skipBlanks(offset);
        text = "";
        char c = at(start);
        if (start >= code.length()) {
            set(Kind.END, start);
        } else if (c == '"' || c == '\'') {
            string(c);
        } else if (isDigit(c) || (c == '.' && isDigit(at(start + 1)))) {
            number();
        } else if (c == '#' || isNamePart(start)) {
            set(Kind.NAME, nameEnd(c == '#' ? start + 1 : start));
            text = code.substring(start, end);
        } else {
            punctuator(c);
        }
        work += end - offset + 1;
    }

    String source() {
        return code.substring(start, end);
    }

    /** Makes the current {@code <} or {@code >} the whole operator that it starts. */
    void widenAngle() {
        while (at(end) == at(start)) {
            end++;
        }
        end += at(end) == '=' ? 1 : 0;
        text = source();
    }

    /** Goes past the regular expression that the current slash starts. False if it has no end. */
    boolean skipPattern() {
        boolean inClass = false;
        int limit = code.length();
        for (int i = start + 1; i < limit && at(i) != '\n'; i += at(i) == '\\' ? 2 : 1) {
            if (at(i) == '/' && !inClass) {
                resumeAt(nameEnd(i + 1));
                return true;
            }
            inClass = at(i) == '[' || (inClass && at(i) != ']');
        }
        return false;
    }

    /** Goes past the template text after the current backquote or brace. True if an expression follows. */
    boolean skipTemplateText() {
        int i = end;
        while (i < code.length() && at(i) != '`' && !code.startsWith("${", i)) {
            i += at(i) == '\\' ? 2 : 1;
        }
        work += i - end;
        boolean more = at(i) != '`';
        resumeAt(Math.min(code.length(), i + (more ? 2 : 1)));
        return more;
    }

    private int skipBlanks(int from) {
        int i = from;
        while (i < code.length()) {
            char c = at(i);
            if (c == '/' && at(i + 1) == '/') {
                i = lineEnd(i);
            } else if (c == '/' && at(i + 1) == '*' && code.indexOf("*/", i + 2) >= 0) {
                int close = code.indexOf("*/", i + 2) + 2;
                for (; i < close; i++) {
                    onNewLine |= isLineEnd(at(i));
                }
            } else if (c == ' '
                    || (c >= '\t' && c <= '\r')
                    || (c > 127 && (Character.isSpaceChar(c) || c == '\uFEFF'))) {
                onNewLine |= isLineEnd(c);
                i++;
            } else {
                break;
            }
        }
        return i;
    }

    private void string(char quote) {
        int i = start + 1;
        while (i < code.length() && at(i) != quote && at(i) != '\n') {
            i += at(i) == '\\' ? 2 : 1;
        }
        set(at(i) == quote ? Kind.STRING : Kind.INVALID, Math.min(code.length(), i + 1));
    }

    private void number() {
        int i = at(start) == '.' ? start : nameEnd(start);
        boolean decimal = !Character.isLetter(at(start + 1)) || Character.toLowerCase(at(start + 1)) == 'e';
        if (at(i) == '.' && decimal) {
            i = nameEnd(i + 1);
        }
        boolean signed = decimal && Character.toLowerCase(at(i - 1)) == 'e' && (at(i) == '+' || at(i) == '-');
        set(Kind.NUMBER, signed ? nameEnd(i + 1) : i);
    }

    private void punctuator(char first) {
        for (String candidate : PUNCTUATORS) {
            if (candidate.charAt(0) == first
                    && code.startsWith(candidate, start)
                    && !(candidate.equals("?.") && isDigit(at(start + 2)))) {
                set(Kind.PUNCTUATOR, start + candidate.length());
                text = candidate;
                return;
            }
        }
        set(Kind.INVALID, start + 1);
    }

    private int nameEnd(int from) {
        int i = from;
        boolean escaped = false;
        while (isNamePart(i)) {
            boolean opensEscape = code.startsWith("\\u{", i);
            escaped |= opensEscape;
            i += opensEscape ? 3 : 1;
            if (escaped && at(i) == '}') {
                escaped = false;
                i++;
            }
        }
        return i;
    }

    private boolean isNamePart(int index) {
        char c = at(index);
        if (c < 128) {
            return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_' || c == '$' || c == '\\';
        }
        return Character.isSurrogate(c) || (Character.isUnicodeIdentifierPart(c) && c != '\uFEFF');
    }

    private int lineEnd(int from) {
        int i = from;
        while (i < code.length() && !isLineEnd(at(i))) {
            i++;
        }
        return i;
    }

    static boolean isLineEnd(char c) {
        return c == '\n' || c == '\u2028' || c == '\u2029';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private void set(Kind found, int tokenEnd) {
        kind = found;
        end = tokenEnd;
    }

    private char at(int index) {
        return index < code.length() ? code.charAt(index) : '\0';
    }
}
