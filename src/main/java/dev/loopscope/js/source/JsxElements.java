package dev.loopscope.js.source;

import dev.loopscope.js.source.Parser.Mismatch;
import dev.loopscope.js.source.Tokens.Kind;

/**
 * Turns <a href="https://facebook.github.io/jsx/">JSX</a> elements into calls, in place: {@code <a b={c}>d</a>} becomes
 * {@code createElement("a",{"b":c,},"d")}. Only the markup is edited, so each expression inside stays where it was.
 */
final class JsxElements {
    private final Parser in;
    private final JsxFactory factory;

    /** Whether a whole opening tag was read. */
    boolean found;

    JsxElements(Parser in, JsxFactory factory) {
        this.in = in;
        this.factory = factory;
    }

    /** Reads the element that the current {@code <} opens. */
    void expression() {
        element();
        if (in.is("<") && in.ahead(() -> in.token.kind == Kind.NAME)) {
            throw new Mismatch(
                    "Adjacent JSX elements must be wrapped in one element, such as <>...</>", in.token.start);
        }
    }

    private void element() {
        in.enter();
        int start = in.token.start;
        in.next();
        String name = in.is(">") ? "" : name();
        in.edits.replace(start, in.token.previousEnd, factory.create() + "(" + typeOf(name) + ",");
        if (in.is("<")) {
            in.types.arguments();
        }
        boolean hasAttributes = attributes();
        int close = in.token.start;
        boolean isEmpty = in.eat("/");
        in.expect(">");
        found = true;
        in.edits.replace(close, in.token.previousEnd, (hasAttributes ? "}" : "null") + (isEmpty ? ")" : ""));
        if (!isEmpty) {
            children(name, in.token.previousEnd - 1);
        }
        in.leave();
    }

    private String typeOf(String name) {
        boolean isTag = name.matches("[a-z][^.]*|.*[-:].*") && !name.equals("this");
        if (!isTag) {
            in.imports.noteUse(name.replaceFirst("\\..*", ""));
        }
        return name.isEmpty() ? factory.fragment() : isTag ? JsxText.quoted(name) : name;
    }

    /** Unlike an identifier, a name may hold hyphens, dots and a colon. */
    private String name() {
        if (in.token.kind != Kind.NAME) {
            throw in.unexpected();
        }
        String code = in.token.code;
        int start = in.token.start;
        int end = in.token.end;
        while (end < code.length()
                && (Character.isJavaIdentifierPart(code.charAt(end)) || "-.:".indexOf(code.charAt(end)) >= 0)) {
            end++;
        }
        in.token.resumeAt(end);
        return code.substring(start, end);
    }

    private boolean attributes() {
        boolean any = false;
        for (; !in.is(">") && !in.is("/"); any = true) {
            String opening = any ? "" : "{";
            if (in.is("{")) {
                if (!in.ahead(() -> in.is("..."))) {
                    throw new Mismatch("An attribute in braces must be a spread, such as {...props}", in.token.start);
                }
                braced(opening, ",");
            } else {
                attribute(opening);
            }
        }
        return any;
    }

    private void attribute(String opening) {
        int start = in.token.start;
        String name = name();
        if (factory.isVue() && name.matches("v(-|[A-Z]).*")) {
            throw new Mismatch(name + " needs Vue's own JSX compiler. Build the app, and post its dist folder", start);
        }
        String key = opening + JsxText.quoted(name) + ":";
        if (!in.eat("=")) {
            in.edits.replace(start, in.token.previousEnd, key + "true,");
            return;
        }
        in.edits.replace(start, in.token.previousEnd, key);
        if (in.is("{")) {
            braced("", ",");
        } else if (in.is("<")) {
            element();
            in.edits.insert(in.token.previousEnd, ",");
        } else {
            string();
        }
    }

    /** It has no escapes, and may span lines. */
    private void string() {
        String code = in.token.code;
        int start = in.token.start;
        boolean isQuote = code.startsWith("\"", start) || code.startsWith("'", start);
        int end = isQuote ? code.indexOf(code.charAt(start), start + 1) : -1;
        if (end < 0) {
            throw new Mismatch("A JSX attribute's value must be in quotes or in braces", start);
        }
        in.edits.replace(start, end + 1, JsxText.ofAttribute(code.substring(start + 1, end)) + ",");
        in.token.resumeAt(end + 1);
    }

    /** An expression in braces, which give way to these texts. */
    private void braced(String before, String after) {
        in.edits.replace(in.token.start, in.token.end, before);
        in.next();
        in.eat("...");
        in.expressions.assignment();
        in.edits.replace(in.token.start, in.token.end, after);
        in.expect("}");
    }

    private void children(String name, int openingEnd) {
        while (true) {
            text();
            int start = in.token.start;
            if (in.token.kind == Kind.END) {
                throw new Mismatch("The JSX element <" + name + "> is never closed", openingEnd);
            } else if (in.is("{") && in.ahead(() -> in.is("}"))) {
                in.next();
                in.next();
                in.edits.erase(start, in.token.previousEnd);
            } else if (in.is("{")) {
                braced(",", "");
            } else if (in.token.code.startsWith("</", start)) {
                closingTag(name);
                return;
            } else {
                in.edits.insert(start, ",");
                element();
            }
        }
    }

    /** Text is no tokens, so it is read from the end of the last one. */
    private void text() {
        String code = in.token.code;
        int start = in.token.previousEnd;
        int end = start;
        while (end < code.length() && code.charAt(end) != '<' && code.charAt(end) != '{') {
            end++;
        }
        String text = JsxText.ofChild(code.substring(start, end));
        in.edits.replace(start, end, text.isEmpty() ? "" : "," + JsxText.quoted(text));
        in.token.work += end - start;
        in.token.resumeAt(end);
    }

    private void closingTag(String name) {
        int start = in.token.start;
        in.token.resumeAt(start + "</".length());
        if (!(in.is(">") ? "" : name()).equals(name)) {
            throw new Mismatch("Expected the JSX closing tag </" + name + ">", start);
        }
        in.expect(">");
        in.edits.replace(start, in.token.previousEnd, ")");
    }
}
