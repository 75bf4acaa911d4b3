package dev.loopscope.js.source;

import dev.loopscope.js.source.Parser.Mark;
import dev.loopscope.js.source.Tokens.Kind;
import java.util.Set;

/** Finds where a type ends. */
final class Types {
    private static final Set<String> OPERATORS = Set.of("keyof", "readonly", "unique");

    /** They take no arguments, so the {@code <} of {@code n as number < 2} compares. */
    private static final Set<String> KEYWORDS =
            Set.of("any", "unknown", "never", "number", "bigint", "string", "boolean", "const");

    private final Parser in;

    Types(Parser in) {
        this.in = in;
    }

    /** Erases {@code : Type}, if that is next. */
    void annotation() {
        if (in.is(":")) {
            Mark start = in.mark();
            in.next();
            type();
            in.eraseFrom(start);
        }
    }

    /** Erases {@code <T extends U = V>}, if that is next. */
    void parameters() {
        if (!in.is("<")) {
            return;
        }
        Mark start = in.mark();
        in.next();
        in.list(">", () -> {
            while ((in.is("const") || in.is("in") || in.is("out"))
                    && in.ahead(() -> in.token.kind == Kind.NAME && !in.is("extends"))) {
                in.next();
            }
            in.identifier();
            if (in.eat("extends")) {
                type();
            }
            if (in.eat("=")) {
                type();
            }
        });
        in.eraseFrom(start);
    }

    /** Erases {@code <A, B>}, if that is next. */
    void arguments() {
        if (in.is("<")) {
            Mark start = in.mark();
            in.next();
            do {
                type();
            } while (in.eat(",") && !in.is(">"));
            in.expect(">");
            in.eraseFrom(start);
        }
    }

    void type() {
        type(true);
    }

    /** Goes past a bracket and all up to its partner. No more is needed of an object type, a tuple or a signature. */
    void skipBracketed() {
        in.enter();
        String close = in.is("{") ? "}" : in.is("[") ? "]" : ")";
        in.next();
        while (!in.eat(close)) {
            if (in.is("{") || in.is("[") || in.is("(")) {
                skipBracketed();
            } else if (in.is("`")) {
                in.expressions.template(this::type);
            } else if (in.token.kind == Kind.END
                    || in.token.kind == Kind.INVALID
                    || in.is("}")
                    || in.is("]")
                    || in.is(")")) {
                throw in.unexpected();
            } else {
                in.next();
            }
        }
        in.leave();
    }

    private void type(boolean mayBeConditional) {
        in.enter();
        do {
            while (in.is("|") || in.is("&")) {
                in.next();
            }
            operand(mayBeConditional);
        } while (in.is("|") || in.is("&"));
        if (mayBeConditional && !in.token.onNewLine && in.eat("extends")) {
            type(false);
            in.expect("?");
            type();
            in.expect(":");
            type();
        }
        in.leave();
    }

    private void operand(boolean mayBeConditional) {
        while (OPERATORS.contains(in.token.text) && in.ahead(this::startsType)) {
            in.next();
        }
        if (in.is("abstract") && in.ahead(() -> in.is("new"))) {
            in.next();
        }
        if (in.eat("new") || in.is("<") || (in.is("(") && in.ahead(this::isInsideSignature))) {
            parameters();
            if (!in.is("(")) {
                throw in.unexpected();
            }
            skipBracketed();
            in.expect("=>");
            type();
        } else if (in.is("infer") && in.ahead(in::isIdentifier)) {
            in.next();
            in.next();
            inferredBound(mayBeConditional);
        } else {
            primary();
            while (!in.token.onNewLine && in.eat("[")) {
                in.list("]", this::type);
            }
        }
    }

    /** In {@code infer U extends X ? A : B} the bound belongs to the condition. */
    private void inferredBound(boolean mayBeConditional) {
        if (in.is("extends")) {
            in.attempt(() -> {
                in.next();
                type(false);
                return !mayBeConditional || !in.is("?");
            });
        }
    }

    private void primary() {
        if (in.is("{") || in.is("[")) {
            skipBracketed();
        } else if (in.eat("(")) {
            type();
            in.expect(")");
        } else if (in.is("`")) {
            in.expressions.template(this::type);
        } else if (in.token.kind == Kind.STRING || in.token.kind == Kind.NUMBER) {
            in.next();
        } else if (in.is("-") && in.ahead(() -> in.token.kind == Kind.NUMBER)) {
            in.next();
            in.next();
        } else {
            reference();
        }
    }

    /** A name, {@code typeof x}, {@code import("m").T}, or a predicate such as {@code asserts x is T}. */
    private void reference() {
        if (in.is("typeof") || (in.is("asserts") && in.isBeforeOnSameLine(() -> in.isIdentifier() || in.is("this")))) {
            in.next();
        }
        String name = in.word();
        if (name.equals("import") && in.is("(")) {
            skipBracketed();
        }
        while (in.eat(".")) {
            in.word();
        }
        if (!in.token.onNewLine && in.eat("is")) {
            type();
        } else if (!KEYWORDS.contains(name)
                && !in.token.onNewLine
                && in.is("<")
                && !in.token.code.startsWith("<=", in.token.start)) {
            arguments();
        }
    }

    private boolean startsType() {
        return in.token.kind != Kind.PUNCTUATOR || in.is("(") || in.is("[") || in.is("{") || in.is("`");
    }

    /** Just after a parenthesis: whether it opens the parameters of a function type, rather than a type in brackets. */
    private boolean isInsideSignature() {
        if (in.is(")") || in.is("...")) {
            return true;
        } else if (in.is("{") || in.is("[")) {
            skipBracketed();
        } else if (in.token.kind == Kind.NAME) {
            in.next();
        } else {
            return false;
        }
        return in.is(":") || in.is(",") || in.is("?") || in.is("=") || (in.eat(")") && in.is("=>"));
    }
}
