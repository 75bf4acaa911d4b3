package dev.loopscope.js.source;

import dev.loopscope.js.source.Parser.Mark;
import dev.loopscope.js.source.Tokens.Kind;
import java.util.List;
import java.util.Set;

/** Erases what only types a class, and turns parameter properties into fields. */
final class Classes {
    private static final Set<String> ERASED =
            Set.of("public", "private", "protected", "readonly", "override", "abstract", "declare");
    private static final Set<String> KEPT = Set.of("static", "async", "get", "set", "accessor");

    private final Parser in;

    Classes(Parser in) {
        this.in = in;
    }

    boolean isAtClass() {
        return in.is("class") || in.is("@") || (in.is("abstract") && in.isBeforeOnSameLine(() -> in.is("class")));
    }

    /** Returns its name, which may be empty. */
    String definition() {
        in.enter();
        decorators();
        in.drop("abstract");
        in.expect("class");
        String name = in.isIdentifier() && !in.is("implements") ? in.word() : "";
        in.types.parameters();
        if (in.eat("extends")) {
            in.expressions.chain(true);
            in.types.arguments();
        }
        if (in.is("implements")) {
            Mark start = in.mark();
            do {
                in.next();
                in.types.type();
            } while (in.is(","));
            in.eraseFrom(start);
        }
        in.expect("{");
        int bodyStart = in.token.previousEnd;
        while (!in.eat("}")) {
            if (!in.eat(";")) {
                member(bodyStart);
            }
        }
        in.leave();
        return name;
    }

    void decorators() {
        while (in.eat("@")) {
            in.expressions.chain(false);
        }
    }

    private void member(int bodyStart) {
        Mark start = in.mark();
        decorators();
        if (in.is("static") && in.ahead(() -> in.is("{"))) {
            in.next();
            in.statements.block();
            return;
        }
        boolean exists = true;
        while (isModifier()) {
            exists &= !in.is("abstract") && !in.is("declare");
            if (!ERASED.contains(in.token.text) || !in.drop(in.token.text)) {
                in.next();
            }
        }
        in.eat("*");
        if (in.is("[") && in.ahead(() -> in.token.kind == Kind.NAME && in.ahead(() -> in.is(":")))) {
            in.types.skipBracketed();
            exists = false;
        } else {
            in.expressions.propertyKey();
        }
        if (!in.drop("?") && !in.token.onNewLine) {
            in.drop("!");
        }
        boolean hasCode = (in.is("(") || in.is("<")) ? method(bodyStart) : field();
        if (!exists || !hasCode) {
            in.replaceFrom(start, ";");
        }
    }

    private boolean isModifier() {
        boolean spansLines = in.is("static") || in.is("get") || in.is("set");
        return (ERASED.contains(in.token.text) || KEPT.contains(in.token.text))
                && in.ahead(() -> (spansLines || !in.token.onNewLine) && in.expressions.startsPropertyKey());
    }

    /** Without a semicolon, a field could run into the next member once that has lost its modifiers. */
    private boolean field() {
        in.types.annotation();
        in.functions.initializer();
        if (!in.is(";")) {
            in.edits.insert(in.token.previousEnd, "");
        }
        in.endStatement();
        return true;
    }

    private boolean method(int bodyStart) {
        List<String> properties = in.functions.signature();
        if (!in.is("{")) {
            in.endStatement();
            return false;
        }
        Scope body = in.statements.block();
        for (String name : properties) {
            in.edits.insert(bodyStart, name + ";");
            in.edits.insert(body.afterSuper, ";this." + name + "=" + name + ";");
        }
        return true;
    }
}
