package dev.loopscope.browser.page.css.syntax;

import java.util.List;
import java.util.stream.IntStream;

/**
 * <a href="https://drafts.csswg.org/css-syntax-3/#tokenization">Tokenizes CSS</a>.
 *
 * <p>It is a cursor that makes no object for a token, and decodes a token's value only when asked. So stepping over the
 * bodies of a large sheet's rules, most of which are never read, is cheap.
 */
final class Tokenizer {
    /** Every character that is not in a name, as a string. */
    private static final List<String> SIGNS =
            IntStream.range(0, 0x80).mapToObj(Character::toString).toList();

    private final String text;
    private int at;
    private int valueStart;
    private int valueEnd;

    /** Whether the token has no escape and no 0. */
    private boolean isPlain;

    Kind kind = Kind.END;
    int start;

    Tokenizer(String text) {
        this.text = text;
    }

    int end() {
        return at;
    }

    /** The next token starts there. */
    void rewindTo(int position) {
        at = position;
    }

    /** True if the token is that delimiter or bracket. */
    boolean is(char sign) {
        return (kind == Kind.DELIMITER || kind == Kind.BLOCK || kind == Kind.CLOSER) && text.charAt(start) == sign;
    }

    boolean opens() {
        return kind == Kind.BLOCK || kind == Kind.FUNCTION;
    }

    /** The bracket that closes the block or function that this token opens. */
    char closer() {
        return is('{') ? '}' : is('[') ? ']' : ')';
    }

    /** The name, string, address or unit, without escapes; or the one character. */
    String value() {
        if (kind == Kind.DELIMITER || kind == Kind.BLOCK) {
            return SIGNS.get(text.charAt(start));
        }
        String raw = text.substring(valueStart, valueEnd);
        return isPlain ? raw : Escapes.unescape(raw, kind == Kind.STRING).replace('\0', Escapes.REPLACEMENT);
    }

    /** The digits of a number, percentage or dimension. */
    String digits() {
        return text.substring(start, valueStart);
    }

    /** Steps to the next token, past any comments. */
    Kind next() {
        while (peek(0) == '/' && peek(1) == '*') {
            int close = text.indexOf("*/", at + 2);
            at = close < 0 ? text.length() : close + 2;
        }
        start = at;
        valueStart = at;
        valueEnd = at;
        isPlain = true;
        kind = at < text.length() ? token(peek(0)) : Kind.END;
        return kind;
    }

    /** Steps from a token that {@link #opens} to the bracket that closes it, or else to the end. */
    void skipBlock() {
        StringBuilder awaited = new StringBuilder().append(closer());
        while (!awaited.isEmpty() && nextThatMayNest() != Kind.END) {
            if (opens()) {
                awaited.append(closer());
            } else if (is(awaited.charAt(awaited.length() - 1))) {
                awaited.setLength(awaited.length() - 1);
            }
        }
    }

    /** Steps over all that can neither be a bracket nor hide one, without telling its tokens apart. */
    private Kind nextThatMayNest() {
        int from = at;
        while (at < text.length() && !mayNest(text.charAt(at))) {
            at++;
        }
        // Whether a bracket opens a URL depends on the name before it.
        boolean endsName = peek(0) == '(' || peek(0) == '\\';
        while (endsName && at > from && (isNameCharacter(peek(-1)) || peek(-1) == '#' || peek(-1) == '@')) {
            at--;
        }
        return next();
    }

    private Kind token(char first) {
        if (first >= 'a' && first <= 'z') {
            return identLike();
        } else if (isSpace(first)) {
            skipSpace();
            return Kind.SPACE;
        } else if (first == '"' || first == '\'') {
            return string(first);
        } else if (startsNumber()) {
            return numeric();
        } else if (startsName(0)) {
            return identLike();
        } else if ((first == '#' && continuesName(1)) || (first == '@' && startsName(1))) {
            at++;
            name();
            return first == '#' ? Kind.HASH : Kind.AT_KEYWORD;
        }
        valueEnd = ++at;
        return switch (first) {
            case '(', '[', '{' -> Kind.BLOCK;
            case ')', ']', '}' -> Kind.CLOSER;
            default -> Kind.DELIMITER;
        };
    }

    private Kind string(char quote) {
        valueStart = ++at;
        while (at < text.length() && peek(0) != quote) {
            if (isNewline(peek(0))) {
                // It keeps the line break, so that its text is still bad when it is read again.
                valueEnd = at++;
                return Kind.BAD;
            }
            step();
        }
        valueEnd = at;
        at = Math.min(at + 1, text.length());
        return Kind.STRING;
    }

    private Kind numeric() {
        at += isSign(peek(0)) ? 1 : 0;
        skipDigits(0);
        if (peek(0) == '.') {
            skipDigits(1);
        }
        if (peek(0) == 'e' || peek(0) == 'E') {
            skipDigits(isSign(peek(1)) ? 2 : 1);
        }
        if (startsName(0)) {
            name();
            return Kind.DIMENSION;
        }
        valueStart = at;
        at += peek(0) == '%' ? 1 : 0;
        valueEnd = at;
        return valueEnd > valueStart ? Kind.PERCENTAGE : Kind.NUMBER;
    }

    private Kind identLike() {
        name();
        if (peek(0) != '(') {
            return Kind.IDENT;
        }
        int inside = ++at;
        if (valueEnd - valueStart == 3 && text.regionMatches(true, valueStart, "url", 0, 3)) {
            skipSpace();
            if (peek(0) != '"' && peek(0) != '\'') {
                return url();
            }
            at = inside;
        }
        return Kind.FUNCTION;
    }

    private Kind url() {
        valueStart = at;
        valueEnd = at;
        boolean bad = false;
        while (at < text.length() && peek(0) != ')') {
            if (isSpace(peek(0))) {
                at++;
            } else {
                bad |= at > valueEnd || peek(0) == '"' || peek(0) == '\'' || peek(0) == '(';
                step();
                valueEnd = at;
            }
        }
        at = Math.min(at + 1, text.length());
        return bad ? Kind.BAD : Kind.URL;
    }

    private void name() {
        valueStart = at;
        while (at < text.length() && isNameCharacter(text.charAt(at))) {
            at++;
        }
        while (continuesName(0)) {
            step();
        }
        valueEnd = at;
    }

    /** Steps over one character, or one escape. */
    private void step() {
        char next = text.charAt(at);
        isPlain &= next != '\\' && next != 0;
        at = next == '\\' ? Escapes.endOf(text, at) : at + 1;
    }

    private boolean startsNumber() {
        int ahead = isSign(peek(0)) ? 1 : 0;
        return isDigit(peek(ahead)) || (peek(ahead) == '.' && isDigit(peek(ahead + 1)));
    }

    private boolean startsName(int ahead) {
        int first = peek(ahead) == '-' ? ahead + 1 : ahead;
        return continuesName(first) && !isDigit(peek(first));
    }

    private boolean continuesName(int ahead) {
        char c = peek(ahead);
        return isNameCharacter(c) || (c == '\\' && !isNewline(peek(ahead + 1)));
    }

    /** Steps that far and over the digits there, if there are any. */
    private void skipDigits(int ahead) {
        if (isDigit(peek(ahead))) {
            at += ahead;
            while (isDigit(peek(0))) {
                at++;
            }
        }
    }

    private void skipSpace() {
        while (isSpace(peek(0))) {
            at++;
        }
    }

    /** 0 at the end. A 0 in the text counts as the replacement character. */
    private char peek(int ahead) {
        if (at + ahead >= text.length()) {
            return 0;
        }
        char c = text.charAt(at + ahead);
        return c == 0 ? Escapes.REPLACEMENT : c;
    }

    private static boolean mayNest(char c) {
        return switch (c) {
            case '(', ')', '[', ']', '{', '}', '"', '\'', '/', '\\' -> true;
            default -> false;
        };
    }

    static boolean isNameCharacter(char c) {
        return (c >= 'a' && c <= 'z') || c == '-' || isDigit(c) || (c >= 'A' && c <= 'Z') || c == '_' || c >= 0x80;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isSign(char c) {
        return c == '+' || c == '-';
    }

    static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || isNewline(c);
    }

    static boolean isNewline(char c) {
        return c == '\n' || c == '\r' || c == '\f';
    }
}
