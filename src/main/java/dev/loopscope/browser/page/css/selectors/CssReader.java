package dev.loopscope.browser.page.css.selectors;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.dom.Names;

/** Reads the names and strings of <a href="https://drafts.csswg.org/css-syntax-3/#tokenization">CSS syntax</a>. */
final class CssReader {
    /** The text is no valid selector. */
    static final class Invalid extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Invalid() {
            super(null, null, false, false);
        }
    }

    private final String text;
    int at;

    CssReader(String text) {
        this.text = CssText.withoutComments(text);
    }

    boolean atEnd() {
        return at >= text.length();
    }

    /** 0 at the end. */
    char peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : 0;
    }

    boolean take(char wanted) {
        boolean found = peek(0) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    /** The end of the text closes whatever is open. */
    void close(char bracket) {
        skipSpace();
        if (!take(bracket) && !atEnd()) {
            throw new Invalid();
        }
    }

    boolean skipSpace() {
        int start = at;
        while (Names.isSpace(peek(0))) {
            at++;
        }
        return at > start;
    }

    /** The text up to the first of those characters outside brackets and strings. */
    String until(String stops) {
        int start = at;
        at = CssText.indexOfAny(text, stops, at);
        return text.substring(start, at);
    }

    boolean atName() {
        int first = peek(0) == '-' ? 1 : 0;
        return startsName(peek(first)) || (first == 1 && peek(1) == '-');
    }

    String name() {
        if (!atName()) {
            throw new Invalid();
        }
        StringBuilder name = new StringBuilder();
        while (startsName(peek(0)) || peek(0) == '-' || (peek(0) >= '0' && peek(0) <= '9')) {
            name.appendCodePoint(character());
        }
        return name.toString();
    }

    String nameOrString() {
        char quote = peek(0);
        if (!take('"') && !take('\'')) {
            return name();
        }
        StringBuilder string = new StringBuilder();
        while (!atEnd() && !take(quote)) {
            if (peek(0) == '\n') {
                throw new Invalid();
            }
            string.appendCodePoint(character());
        }
        return string.toString();
    }

    private int character() {
        if (!take('\\')) {
            return text.charAt(at++);
        }
        int start = at;
        while (at - start < 6 && peek(0) < 0x80 && Character.digit(peek(0), 16) >= 0) {
            at++;
        }
        if (at == start) {
            return atEnd() ? 0xFFFD : text.charAt(at++);
        }
        int code = Integer.parseInt(text, start, at, 16);
        at += Names.isSpace(peek(0)) ? 1 : 0;
        return code == 0 || code > Character.MAX_CODE_POINT ? 0xFFFD : code;
    }

    private static boolean startsName(char c) {
        return c >= 0x80 || c == '_' || c == '\\' || Character.isLetter(c);
    }
}
