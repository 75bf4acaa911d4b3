package dev.loopscope.js.source;

import dev.loopscope.js.source.Parser.Mark;
import dev.loopscope.js.source.Tokens.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Erases the types of functions, their parameters and other bindings. */
final class Functions {
    private static final Set<String> PROPERTY_MODIFIERS =
            Set.of("public", "private", "protected", "readonly", "override");

    /** A function that was read. An overload has no body, and an expression may have no name. */
    record Header(String name, boolean hasBody) {}

    private final Parser in;

    Functions(Parser in) {
        this.in = in;
    }

    boolean isAtFunction() {
        return in.is("function") || (in.is("async") && in.isBeforeOnSameLine(() -> in.is("function")));
    }

    Header function() {
        in.eat("async");
        in.expect("function");
        in.eat("*");
        String name = in.token.kind == Kind.NAME ? in.word() : "";
        signature();
        boolean hasBody = in.is("{");
        if (hasBody) {
            in.statements.block();
        }
        return new Header(name, hasBody);
    }

    /** Returns the names of its parameter properties. */
    List<String> signature() {
        in.types.parameters();
        List<String> properties = parameters();
        in.types.annotation();
        return properties;
    }

    /** Reads an arrow function, if one starts here. */
    boolean arrow(boolean beforeColon) {
        if (in.isIdentifier() && in.ahead(() -> in.is("=>"))) {
            in.next();
        } else if (in.is("async") && in.isBeforeOnSameLine(() -> in.isIdentifier() && in.ahead(() -> in.is("=>")))) {
            in.next();
            in.next();
        } else if (!mayStartHead()) {
            return false;
        } else if (beforeColon) {
            return in.attempt(this::arrowBeforeColon);
        } else if (!in.attempt(() -> head() != Head.NONE)) {
            return false;
        }
        body(beforeColon);
        return true;
    }

    /** A name or a pattern. The names that it binds are added to the list. */
    void binding(List<String> names) {
        in.enter();
        if (in.eat("[")) {
            in.list("]", () -> {
                if (!in.is(",")) {
                    in.eat("...");
                    binding(names);
                    initializer();
                }
            });
        } else if (in.eat("{")) {
            in.list("}", () -> bindingProperty(names));
        } else {
            names.add(in.identifier());
        }
        in.leave();
    }

    void initializer() {
        if (in.eat("=")) {
            in.expressions.assignment();
        }
    }

    private enum Head {
        NONE,
        PLAIN,
        WITH_RETURN_TYPE
    }

    private boolean mayStartHead() {
        if (in.is("async")) {
            return in.isBeforeOnSameLine(() -> in.is("(") || in.is("<"));
        }
        return in.is("<") || (in.is("(") && in.ahead(this::mayStartParameters));
    }

    private boolean mayStartParameters() {
        if (in.token.kind != Kind.NAME) {
            return in.is(")") || in.is("...") || in.is("{") || in.is("[");
        }
        in.next();
        return in.is(":") || in.is(",") || in.is(")") || in.is("?") || in.is("=");
    }

    private boolean arrowBeforeColon() {
        Head head = head();
        if (head != Head.NONE) {
            body(true);
        }
        return head == Head.PLAIN || (head == Head.WITH_RETURN_TYPE && in.is(":"));
    }

    /** No line may end after {@code async} or before the arrow, so the parentheses move out over the erased types. */
    private Head head() {
        in.eat("async");
        Mark start = in.mark();
        in.types.parameters();
        if (in.token.start != start.start() && in.is("(")) {
            in.replaceFrom(start, "(");
            in.edits.erase(in.token.start, in.token.end);
        }
        parameters();
        if (!in.is(":")) {
            return in.is("=>") ? Head.PLAIN : Head.NONE;
        }
        int close = in.token.previousEnd - 1;
        Mark type = in.mark();
        in.types.annotation();
        in.edits.keepFirst(type.edits());
        in.edits.erase(close, in.token.previousEnd - 1);
        in.edits.replace(in.token.previousEnd - 1, in.token.previousEnd, ")");
        return in.is("=>") ? Head.WITH_RETURN_TYPE : Head.NONE;
    }

    private void body(boolean beforeColon) {
        in.expect("=>");
        if (in.is("{")) {
            in.statements.block();
        } else {
            in.expressions.assignment(beforeColon);
        }
    }

    private List<String> parameters() {
        List<String> properties = new ArrayList<>(0);
        in.expect("(");
        if (in.is("this")) {
            Mark start = in.mark();
            in.next();
            in.types.annotation();
            in.eat(",");
            in.eraseFrom(start);
        }
        in.list(")", () -> parameter(properties));
        return properties;
    }

    private void parameter(List<String> properties) {
        if (in.is("@")) {
            throw new Parser.Mismatch(
                    "Parameter decorators need experimentalDecorators, which Loopscope does not have", in.token.start);
        }
        boolean property = false;
        while (PROPERTY_MODIFIERS.contains(in.token.text) && in.ahead(() -> in.token.kind == Kind.NAME)) {
            property = in.drop(in.token.text);
        }
        in.eat("...");
        binding(property ? properties : new ArrayList<>(1));
        in.drop("?");
        in.types.annotation();
        initializer();
    }

    private void bindingProperty(List<String> names) {
        if (!in.eat("...") && !(in.token.kind == Kind.NAME && in.ahead(() -> !in.is(":")))) {
            in.expressions.propertyKey();
            in.expect(":");
        }
        binding(names);
        initializer();
    }
}
