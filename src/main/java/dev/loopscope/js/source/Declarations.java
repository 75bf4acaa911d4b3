package dev.loopscope.js.source;

import dev.loopscope.js.source.Parser.Mark;
import dev.loopscope.js.source.Tokens.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Declarations, of which TypeScript's own are erased or, for enums and namespaces, become the objects that it emits. */
final class Declarations {
    private static final Set<String> AMBIENT = Set.of(
            "var",
            "let",
            "const",
            "function",
            "async",
            "class",
            "abstract",
            "enum",
            "namespace",
            "module",
            "global",
            "type",
            "interface");

    /** Words that an enum may have as members, but that strict code cannot declare. */
    private static final Set<String> UNDECLARABLE = Set.of(
            "arguments",
            "await",
            "eval",
            "implements",
            "interface",
            "let",
            "package",
            "private",
            "protected",
            "public",
            "static",
            "yield");

    private record Member(String key, String name, int start, int nameEnd, int valueStart, int end) {}

    private final Parser in;

    Declarations(Parser in) {
        this.in = in;
    }

    boolean isAtDeclaration() {
        return switch (in.token.text) {
            case "export", "enum" -> true;
            case "import" -> in.ahead(() -> !in.is("(") && !in.is("."));
            case "type", "interface", "namespace" -> in.isBeforeOnSameLine(this::isDeclaredName);
            case "module" -> in.isBeforeOnSameLine(() -> isDeclaredName() || in.token.kind == Kind.STRING);
            case "declare" -> in.isBeforeOnSameLine(() -> AMBIENT.contains(in.token.text));
            default -> in.statements.isAtVariables() || in.functions.isAtFunction() || in.classes.isAtClass();
        };
    }

    /** Returns false if nothing is left of it. {@code statement} is before any {@code export}. */
    boolean declaration(Scope scope, Mark statement) {
        boolean exported = statement.start() != in.token.start;
        switch (in.token.text) {
            case "import" -> {
                return in.imports.importing(scope, statement);
            }
            case "export" -> {
                return in.imports.exporting(scope, statement);
            }
            case "type", "interface" -> {
                typeOnly(scope);
                return false;
            }
            case "namespace", "module" -> {
                in.next();
                return namespace(scope, statement, exported);
            }
            case "declare" -> {
                return ambient(scope, statement, exported);
            }
            default -> {
                return value(scope, statement, exported);
            }
        }
    }

    private boolean isDeclaredName() {
        return in.isIdentifier()
                && !((in.is("as") || in.is("satisfies")) && in.ahead(() -> in.token.kind == Kind.NAME));
    }

    private boolean isAtEnum() {
        return in.is("enum") || (in.is("const") && in.ahead(() -> in.is("enum")));
    }

    private boolean value(Scope scope, Mark statement, boolean exported) {
        if (isAtEnum()) {
            enumeration(scope, statement, exported);
        } else if (in.statements.isAtVariables()) {
            in.next();
            in.statements.variables(scope);
            in.endStatement();
        } else if (in.functions.isAtFunction()) {
            Functions.Header function = in.functions.function();
            if (!function.hasBody()) {
                in.endStatement();
                return false;
            }
            scope.declare(function.name());
        } else {
            in.classes.decorators();
            if (in.eat("export")) {
                in.eat("default");
            }
            scope.declare(in.classes.definition());
        }
        return true;
    }

    private void typeOnly(Scope scope) {
        boolean alias = in.word().equals("type");
        scope.types.add(in.identifier());
        in.types.parameters();
        if (alias) {
            in.expect("=");
            in.types.type();
            in.endStatement();
            return;
        }
        while (in.eat("extends") || in.eat(",")) {
            in.types.type();
        }
        if (!in.is("{")) {
            throw in.unexpected();
        }
        in.types.skipBracketed();
    }

    /** Only a const enum leaves anything: the compiler would copy its values into the code that uses them. */
    private boolean ambient(Scope scope, Mark statement, boolean exported) {
        in.next();
        if (in.is("const") && isAtEnum()) {
            return value(scope, statement, exported);
        }
        if (in.is("global") || in.is("module") || in.is("namespace")) {
            while (!in.is("{") && (in.token.kind == Kind.NAME || in.token.kind == Kind.STRING || in.is("."))) {
                boolean quoted = in.token.kind == Kind.STRING;
                in.next();
                if (quoted && !in.is("{")) {
                    in.endStatement();
                    return false;
                }
            }
            in.types.skipBracketed();
        } else {
            Scope unreal = new Scope("", false, 0);
            declaration(unreal, in.mark());
            scope.types.addAll(unreal.types);
        }
        return false;
    }

    private boolean namespace(Scope scope, Mark statement, boolean exported) {
        in.enter();
        String name = in.identifier();
        int headEnd = in.token.start;
        Scope body = new Scope(name, false, in.token.end);
        body.members = scope.members.of(name);
        if (in.is(".")) {
            Mark dot = in.mark();
            in.next();
            body.hasCode = namespace(body, dot, true);
            body.members.names().addAll(body.values);
        } else {
            in.statements.block(body);
            in.edits.erase(headEnd, headEnd + 1);
            in.edits.erase(in.token.previousEnd - 1, in.token.previousEnd);
        }
        if (body.hasCode) {
            String known = knownMembers(scope, name, body.values);
            in.edits.replace(statement.start(), headEnd, opening(scope, name, exported) + known);
            in.edits.insert(in.token.previousEnd, closing(scope, name, exported));
        } else {
            scope.types.add(name);
        }
        in.leave();
        return body.hasCode;
    }

    private void enumeration(Scope scope, Mark statement, boolean exported) {
        in.eat("const");
        in.expect("enum");
        String name = in.identifier();
        in.expect("{");
        int headEnd = in.token.previousEnd;
        List<Member> members = new ArrayList<>();
        in.list("}", () -> members.add(member()));
        boolean computed = members.stream().anyMatch(member -> member.valueStart >= 0 && !isLiteral(member));
        Set<String> names = members.stream().map(Member::name).collect(Collectors.toSet());
        in.edits.replace(
                statement.start(),
                headEnd,
                opening(scope, name, exported) + (computed ? knownMembers(scope, name, names) : ""));
        String previous = null;
        for (Member member : members) {
            String slot = name + "[" + member.key + "]";
            boolean named = !member.name.isEmpty() && !member.name.equals(name);
            String value = member.valueStart >= 0 ? "" : previous == null ? "=0" : "=" + previous + "+1";
            in.edits.replace(member.start, member.nameEnd, slot + value);
            in.edits.insert(
                    member.end,
                    ";" + reverseMapping(name, slot, member)
                            + (computed && named ? "const " + member.name + "=" + slot + ";" : ""));
            if (named) {
                scope.members.of(name).names().add(member.name);
            }
            previous = slot;
        }
        in.edits.replace(in.token.previousEnd - 1, in.token.previousEnd, closing(scope, name, exported));
    }

    private Member member() {
        int start = in.token.start;
        boolean quoted = in.token.kind == Kind.STRING;
        String key = quoted ? in.token.source() : '"' + in.token.text + '"';
        String name = in.isIdentifier() && !UNDECLARABLE.contains(in.token.text) ? in.token.text : "";
        if (quoted) {
            in.next();
        } else {
            in.word();
        }
        int nameEnd = in.token.previousEnd;
        int valueStart = in.eat("=") ? in.token.start : -1;
        if (valueStart >= 0) {
            in.expressions.assignment();
        }
        if (in.is(",")) {
            in.edits.erase(in.token.start, in.token.end);
        }
        return new Member(key, name, start, nameEnd, valueStart, in.token.previousEnd);
    }

    /** A member that is no string can also be looked up by its value. */
    private String reverseMapping(String name, String slot, Member member) {
        String mapping = name + "[" + slot + "]=" + member.key + ";";
        if (member.valueStart < 0) {
            return mapping;
        }
        return isLiteral(member) && !Character.isDigit(in.token.code.charAt(member.valueStart))
                ? ""
                : "if(typeof " + slot + "!=\"string\")" + mapping;
    }

    private boolean isLiteral(Member member) {
        Tokens value = new Tokens(in.token.code.substring(member.valueStart, member.end));
        return (value.kind == Kind.STRING || (value.kind == Kind.NUMBER && Character.isDigit(value.code.charAt(0))))
                && value.end == value.code.length();
    }

    /** What earlier declarations of the same name put in it is in scope in this one. */
    private String knownMembers(Scope scope, String name, Set<String> own) {
        String known = scope.members.of(name).names().stream()
                .filter(member -> !own.contains(member) && !member.equals(name))
                .collect(Collectors.joining(","));
        // Each declaration lists them all again, so this counts against the bound on reading.
        in.token.work += known.length();
        return known.isEmpty() ? "" : "var{" + known + "}=" + name + ";";
    }

    private String opening(Scope scope, String name, boolean exported) {
        in.typed = true;
        String keyword = scope.topLevel ? (exported ? "export var " : "var ") : "let ";
        return (scope.declare(name) ? keyword + name : "") + ";(function(" + name + "){";
    }

    private static String closing(Scope scope, String name, boolean exported) {
        String home = scope.namespace + "." + name;
        return exported && !scope.topLevel
                ? "})(" + name + "=" + home + "||=" + name + "||{});"
                : "})(" + name + "||={});";
    }
}
