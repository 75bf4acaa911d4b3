package dev.loopscope.js.source;

import dev.loopscope.js.source.Parser.Mark;
import dev.loopscope.js.source.Tokens.Kind;
import java.util.ArrayList;
import java.util.List;

/** The statements that JavaScript has too. */
final class Statements {
    private final Parser in;

    Statements(Parser in) {
        this.in = in;
    }

    void program() {
        Scope scope = new Scope("", true, in.token.start);
        List<ModuleDisposal.Statement> fromUsing = new ArrayList<>(0);
        boolean exports = false;
        while (in.token.kind != Kind.END) {
            int start = in.token.start;
            int known = scope.declared.size();
            exports |= in.is("export");
            if (listed(scope) && scope.firstUsing >= 0) {
                List<String> names = List.copyOf(scope.declared.subList(known, scope.declared.size()));
                fromUsing.add(new ModuleDisposal.Statement(start, in.token.previousEnd, names));
            }
        }
        if (scope.firstUsing >= 0 && (exports || scope.start > scope.firstUsing)) {
            new ModuleDisposal(in, scope).wrap(fromUsing);
        } else {
            Disposal.wrap(in, scope, in.token.previousEnd);
        }
        in.imports.finish(scope);
    }

    Scope block() {
        return block(new Scope("", false, in.token.end));
    }

    Scope block(Scope scope) {
        in.expect("{");
        while (!in.is("}")) {
            listed(scope);
        }
        Disposal.wrap(in, scope, in.token.start);
        in.next();
        return scope;
    }

    /** Returns false if nothing is left of it. */
    boolean statement(Scope scope) {
        in.enter();
        Mark start = in.mark();
        boolean hasCode = in.declarations.isAtDeclaration() ? in.declarations.declaration(scope, start) : plain(scope);
        if (!hasCode) {
            in.replaceFrom(start, ";");
        }
        in.leave();
        return hasCode;
    }

    /** The declarators after {@code var}, {@code let} or {@code const}. */
    void variables(Scope scope) {
        List<String> names = new ArrayList<>(1);
        do {
            in.functions.binding(names);
            if (!in.token.onNewLine) {
                in.drop("!");
            }
            in.types.annotation();
            in.functions.initializer();
        } while (in.eat(","));
        names.forEach(scope::declare);
    }

    boolean isAtVariables() {
        return in.is("var")
                || in.is("const")
                || (in.is("let") && in.ahead(() -> in.isIdentifier() || in.is("[") || in.is("{")));
    }

    /** Returns false if nothing is left of it. */
    private boolean listed(Scope scope) {
        boolean callsSuper = in.is("super") && in.ahead(() -> in.is("("));
        boolean directive = in.token.kind == Kind.STRING && scope.start >= in.token.previousEnd;
        boolean hasCode = statement(scope);
        scope.hasCode |= hasCode;
        scope.afterSuper = callsSuper ? in.token.previousEnd : scope.afterSuper;
        scope.start = directive ? in.token.previousEnd : scope.start;
        return hasCode;
    }

    private boolean plain(Scope scope) {
        switch (in.token.text) {
            case "{" -> block();
            case ";" -> in.next();
            case "if" -> conditional(scope);
            case "for" -> loop(scope, in.token.start);
            case "switch" -> selection();
            case "try" -> attempt();
            case "while", "with" -> {
                condition();
                statement(scope);
            }
            case "do" -> {
                in.next();
                statement(scope);
                condition();
                in.eat(";");
            }
            case "return", "throw", "break", "continue", "debugger" -> {
                in.next();
                if (!in.isStatementEnd()) {
                    in.expressions.sequence();
                }
                in.endStatement();
            }
            default -> labelledOrExpression(scope);
        }
        return true;
    }

    private void labelledOrExpression(Scope scope) {
        if (Disposal.isAtUsing(in)) {
            Disposal.declaration(in, scope);
        } else if (isAtLabel()) {
            labelled(scope);
        } else {
            in.expressions.sequence();
            in.endStatement();
        }
    }

    private boolean isAtLabel() {
        return in.isIdentifier() && in.ahead(() -> in.is(":"));
    }

    private void labelled(Scope scope) {
        int start = in.token.start;
        while (isAtLabel()) {
            in.next();
            in.next();
        }
        if (in.is("for")) {
            loop(scope, start);
        } else {
            statement(scope);
        }
    }

    /** A keyword and the expression in parentheses after it. */
    private void condition() {
        in.next();
        in.expect("(");
        in.expressions.sequence();
        in.expect(")");
    }

    /** A long chain of {@code else if} is no deep nesting. */
    private void conditional(Scope scope) {
        do {
            condition();
            statement(scope);
            if (!in.eat("else")) {
                return;
            }
        } while (in.is("if"));
        statement(scope);
    }

    /** {@code start} is before its labels. */
    private void loop(Scope scope, int start) {
        in.next();
        in.eat("await");
        in.expect("(");
        if (Disposal.isAtUsingInLoop(in)) {
            Disposal.loop(in, scope, start);
            return;
        } else if (isAtVariables()) {
            in.next();
            variables(new Scope("", false, 0));
        } else if (!in.is(";")) {
            in.expressions.sequence();
        }
        restOfLoopHead();
        statement(scope);
    }

    void restOfLoopHead() {
        while (in.eat(";") || in.eat("of") || in.eat("in")) {
            if (!in.is(";") && !in.is(")")) {
                in.expressions.sequence();
            }
        }
        in.expect(")");
    }

    private void selection() {
        condition();
        in.expect("{");
        Scope scope = new Scope("", false, 0);
        while (!in.eat("}")) {
            if (in.eat("case")) {
                do {
                    in.expressions.assignment(true);
                } while (in.eat(","));
                in.expect(":");
            } else if (in.eat("default")) {
                in.expect(":");
            } else {
                statement(scope);
            }
        }
        if (scope.firstUsing >= 0) {
            throw new Parser.Mismatch("A 'using' declaration in a case needs a block around it", scope.firstUsing);
        }
    }

    private void attempt() {
        in.next();
        block();
        if (in.eat("catch")) {
            if (in.eat("(")) {
                variables(new Scope("", false, 0));
                in.expect(")");
            }
            block();
        }
        if (in.eat("finally")) {
            block();
        }
    }
}
