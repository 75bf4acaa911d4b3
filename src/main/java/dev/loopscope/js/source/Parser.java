package dev.loopscope.js.source;

import dev.loopscope.js.meter.Script;
import dev.loopscope.js.source.Tokens.Kind;
import java.util.BitSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Walks TypeScript and notes the edits that make it JavaScript. This class holds the place, and each part of the
 * grammar has a class of its own.
 *
 * <p>It builds no tree, knows no operator precedence and checks only what it needs to find the types: the engine's
 * parser then checks the JavaScript that is left, in the same places.
 */
final class Parser {
    private static final int DEEPEST = 1500;

    /** How many times over the text may be read, since a wrong guess is read again. */
    private static final int MOST_READINGS = 50;

    private static final Set<String> RESERVED = Set.of(
            "break",
            "case",
            "catch",
            "class",
            "const",
            "continue",
            "debugger",
            "default",
            "delete",
            "do",
            "else",
            "enum",
            "export",
            "extends",
            "false",
            "finally",
            "for",
            "function",
            "if",
            "import",
            "in",
            "instanceof",
            "new",
            "null",
            "return",
            "super",
            "switch",
            "this",
            "throw",
            "true",
            "try",
            "typeof",
            "var",
            "void",
            "while",
            "with");

    /** The text does not fit the grammar here. */
    static final class Mismatch extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final int offset;

        Mismatch(String reason, int offset) {
            super(reason, null, false, false);
            this.offset = offset;
        }

        UnreadableSource in(Script script) {
            return new UnreadableSource(String.valueOf(getMessage()), script.locate(offset));
        }
    }

    /** A place to go back to. */
    record Mark(int previousEnd, int start, int edits, int depth) {}

    final Tokens token;
    final Edits edits = new Edits();
    final Types types = new Types(this);
    final Expressions expressions = new Expressions(this);
    final Functions functions = new Functions(this);
    final Classes classes = new Classes(this);
    final Statements statements = new Statements(this);
    final Declarations declarations = new Declarations(this);
    final Imports imports = new Imports(this);

    /** Whether any syntax was met that only TypeScript has. */
    boolean typed;

    boolean disposes;

    /** Null where {@code <} starts a cast, and not an element. */
    @Nullable
    JsxElements jsx;

    final boolean elidesImports;

    private final Script script;
    private final BitSet wrongGuesses = new BitSet();
    private int depth;

    Parser(Script script, boolean elidesImports) {
        this.elidesImports = elidesImports;
        this.script = script;
        this.token = new Tokens(script.code());
    }

    static boolean isReserved(String name) {
        return RESERVED.contains(name);
    }

    boolean is(String text) {
        return token.text.equals(text);
    }

    boolean isIdentifier() {
        return token.kind == Kind.NAME && !isReserved(token.text);
    }

    void next() {
        token.next();
    }

    boolean eat(String text) {
        boolean found = is(text);
        if (found) {
            next();
        }
        return found;
    }

    void expect(String text) {
        if (!eat(text)) {
            throw unexpected();
        }
    }

    /** Any word, reserved or not. */
    String word() {
        String word = token.text;
        if (token.kind != Kind.NAME) {
            throw unexpected();
        }
        next();
        return word;
    }

    String identifier() {
        if (!isIdentifier()) {
            throw unexpected();
        }
        return word();
    }

    /** Reads items up to and including {@code close}. A comma may trail. */
    void list(String close, Runnable item) {
        while (!eat(close)) {
            item.run();
            if (!is(close)) {
                expect(",");
            }
        }
    }

    /** What erasing leaves could join this statement to the next, so a semicolon that was left out is then put in. */
    void endStatement() {
        if (eat(";")) {
            return;
        }
        if (!isStatementEnd()) {
            throw unexpected();
        }
        if (edits.lastEndsAt(token.previousEnd)) {
            edits.insert(token.previousEnd, ";");
        }
    }

    boolean isStatementEnd() {
        return is(";") || is("}") || token.onNewLine || token.kind == Kind.END;
    }

    Mark mark() {
        return new Mark(token.previousEnd, token.start, edits.count(), depth);
    }

    void reset(Mark mark) {
        token.resumeAt(mark.previousEnd);
        edits.keepFirst(mark.edits);
        depth = mark.depth;
    }

    /** Asks something of the tokens after the current one, without moving. */
    boolean ahead(BooleanSupplier test) {
        Mark here = mark();
        next();
        boolean holds = test.getAsBoolean();
        reset(here);
        return holds;
    }

    boolean isBeforeOnSameLine(BooleanSupplier test) {
        return ahead(() -> !token.onNewLine && test.getAsBoolean());
    }

    /** Tries one reading of what follows, and goes back if it does not fit. No guess is wrong twice at one place. */
    boolean attempt(BooleanSupplier reading) {
        if (wrongGuesses.get(token.start)) {
            return false;
        }
        Mark here = mark();
        boolean wasTyped = typed;
        boolean fits;
        try {
            fits = reading.getAsBoolean();
        } catch (Mismatch wrongGuess) {
            fits = false;
        }
        if (!fits) {
            wrongGuesses.set(here.start);
            typed = wasTyped;
            reset(here);
        }
        return fits;
    }

    void enter() {
        if (++depth > DEEPEST || token.work > MOST_READINGS * (token.code.length() + 10_000L)) {
            throw new UnreadableSource(UnreadableSource.TOO_DEEP, script.locate(token.start));
        }
    }

    void leave() {
        depth--;
    }

    /** Erases all that was read since the mark. */
    void eraseFrom(Mark mark) {
        replaceFrom(mark, "");
    }

    void replaceFrom(Mark mark, String text) {
        edits.keepFirst(mark.edits);
        edits.replace(mark.start, token.previousEnd, text);
        typed = true;
    }

    /** Erases the current token if it is that one. */
    boolean drop(String text) {
        if (!is(text)) {
            return false;
        }
        edits.erase(token.start, token.end);
        typed = true;
        next();
        return true;
    }

    Mismatch unexpected() {
        String reason =
                switch (token.kind) {
                    case END -> "Unexpected end of input";
                    case INVALID -> "Invalid or unexpected token";
                    case STRING -> "Unexpected string";
                    case NUMBER -> "Unexpected number";
                    case NAME, PUNCTUATOR ->
                        "Unexpected " + (isIdentifier() ? "identifier '" : "token '") + token.text + "'";
                };
        return new Mismatch(reason, token.start);
    }
}
