package dev.loopscope.js.source;

import dev.loopscope.js.source.Parser.Mark;
import dev.loopscope.js.source.Tokens.Kind;
import java.util.Set;

/** Erases assertions and type arguments from expressions. */
final class Expressions {
    private static final Set<String> BINARY = Set.of(
            "+",
            "-",
            "*",
            "/",
            "%",
            "**",
            "==",
            "===",
            "!=",
            "!==",
            "<",
            ">",
            "<=",
            ">=",
            "<<",
            ">>",
            ">>>",
            "&",
            "|",
            "^",
            "&&",
            "||",
            "??",
            "in",
            "instanceof");
    private static final Set<String> ASSIGNING = Set.of(
            "=", "+=", "-=", "*=", "/=", "%=", "**=", "<<=", ">>=", ">>>=", "&=", "|=", "^=", "&&=", "||=", "??=");
    private static final Set<String> PREFIX = Set.of("!", "-", "+", "~", "++", "--", "typeof", "void", "delete");
    private static final Set<String> OPENING = Set.of("(", "[", "{", "`", "/", "/=", "<", "@");
    private static final Set<String> VALUE_WORDS = Set.of("this", "super", "null", "true", "false", "import");

    private final Parser in;

    Expressions(Parser in) {
        this.in = in;
    }

    void sequence() {
        do {
            assignment();
        } while (in.eat(","));
    }

    void assignment() {
        assignment(false);
    }

    /** {@code beforeColon} is true where a colon must follow, so that {@code (a) : b => c} is no typed arrow. */
    void assignment(boolean beforeColon) {
        in.enter();
        if (in.is("yield") && in.isBeforeOnSameLine(() -> in.is("*") || startsExpression())) {
            in.next();
            in.eat("*");
            assignment(beforeColon);
        } else if (!in.functions.arrow(beforeColon)) {
            operations();
            if (in.eat("?")) {
                assignment(true);
                in.expect(":");
                assignment(beforeColon);
            } else if (ASSIGNING.contains(in.token.text)) {
                in.next();
                assignment(beforeColon);
            }
        }
        in.leave();
    }

    void template(Runnable substitution) {
        while (in.token.skipTemplateText()) {
            substitution.run();
            if (!in.is("}")) {
                throw in.unexpected();
            }
        }
    }

    /** Reads the key of a property, with its brackets if it is computed. */
    void propertyKey() {
        if (in.eat("[")) {
            assignment();
            in.expect("]");
        } else if (in.token.kind == Kind.STRING || in.token.kind == Kind.NUMBER) {
            in.next();
        } else {
            in.word();
        }
    }

    boolean startsPropertyKey() {
        return in.is("[") || in.is("*") || (in.token.kind != Kind.PUNCTUATOR && in.token.kind != Kind.END);
    }

    /** An operand with all its calls and members. A decorator has no index, as a computed key may follow it. */
    void chain(boolean indexes) {
        primary();
        while (link(indexes)) {
            in.enter();
            in.leave();
        }
    }

    private void operations() {
        unary();
        while (true) {
            if (in.is("<") || in.is(">")) {
                in.token.widenAngle();
            }
            if ((in.is("as") || in.is("satisfies")) && !in.token.onNewLine) {
                Mark start = in.mark();
                in.next();
                in.types.type();
                in.eraseFrom(start);
            } else if (BINARY.contains(in.token.text)) {
                in.next();
                unary();
            } else {
                return;
            }
        }
    }

    private void unary() {
        while (PREFIX.contains(in.token.text) || (in.is("await") && in.ahead(this::startsExpression))) {
            in.next();
        }
        if (in.is("<")) {
            if (in.jsx != null) {
                in.jsx.expression();
            } else {
                cast();
            }
            return;
        }
        chain(true);
        if ((in.is("++") || in.is("--")) && !in.token.onNewLine) {
            in.next();
        }
    }

    /** {@code <T>x} becomes {@code (x)}, which stays an expression even if it starts with a brace or a line break. */
    private void cast() {
        in.enter();
        Mark start = in.mark();
        in.types.arguments();
        in.replaceFrom(start, "(");
        unary();
        in.edits.insert(in.token.previousEnd, ")");
        in.leave();
    }

    private boolean link(boolean indexes) {
        if (in.eat(".")) {
            in.word();
        } else if (in.eat("?.")) {
            if (in.token.kind == Kind.NAME) {
                in.next();
            }
        } else if (in.eat("(")) {
            in.list(")", this::element);
        } else if (indexes && in.eat("[")) {
            sequence();
            in.expect("]");
        } else if (in.is("`")) {
            template(this::sequence);
        } else if (in.is("<")) {
            return in.attempt(this::typeArguments);
        } else {
            return !in.token.onNewLine && in.drop("!");
        }
        return true;
    }

    /** What follows tells {@code f<T>(x)} from {@code a < b > c}. */
    private boolean typeArguments() {
        in.types.arguments();
        if (in.is("(") || in.is("`")) {
            return true;
        }
        boolean joined = in.token.start == in.token.previousEnd && in.token.text.startsWith("=");
        return !joined
                && !in.is("+")
                && !in.is("-")
                && !in.is("<")
                && !in.is(">")
                && (in.token.onNewLine
                        || BINARY.contains(in.token.text)
                        || in.is("as")
                        || in.is("satisfies")
                        || !startsExpression());
    }

    private boolean startsExpression() {
        if (in.token.kind == Kind.NAME) {
            return !in.is("in") && !in.is("instanceof");
        }
        return in.token.kind == Kind.STRING
                || in.token.kind == Kind.NUMBER
                || OPENING.contains(in.token.text)
                || PREFIX.contains(in.token.text);
    }

    private void primary() {
        while (in.eat("new")) {
            if (in.is(".")) {
                return;
            }
        }
        if (in.token.kind == Kind.STRING || in.token.kind == Kind.NUMBER || VALUE_WORDS.contains(in.token.text)) {
            in.next();
        } else if (in.functions.isAtFunction()) {
            in.functions.function();
        } else if (in.isIdentifier()) {
            in.imports.noteUse(in.word());
        } else if (in.eat("(")) {
            sequence();
            in.expect(")");
        } else if (in.eat("[")) {
            in.list("]", this::element);
        } else if (in.eat("{")) {
            in.list("}", this::property);
        } else if (in.is("`")) {
            template(this::sequence);
        } else if (in.is("class") || in.is("@")) {
            in.classes.definition();
        } else if (!(in.is("/") || in.is("/=")) || !in.token.skipPattern()) {
            throw in.unexpected();
        }
    }

    private void element() {
        if (!in.is(",")) {
            in.eat("...");
            assignment();
        }
    }

    private void property() {
        if (in.eat("...")) {
            assignment();
            return;
        }
        if ((in.is("async") || in.is("get") || in.is("set")) && in.ahead(this::startsPropertyKey)) {
            in.next();
        }
        in.eat("*");
        String key = in.token.text;
        propertyKey();
        if (in.is("(") || in.is("<")) {
            in.functions.signature();
            in.statements.block();
        } else if (in.eat(":")) {
            assignment();
        } else {
            in.imports.noteUse(key);
            in.functions.initializer();
        }
    }
}
