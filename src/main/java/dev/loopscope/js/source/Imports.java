package dev.loopscope.js.source;

import dev.loopscope.js.source.Parser.Mark;
import dev.loopscope.js.source.Tokens.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Imports and exports. As the compiler does, it drops each import that no expression uses, since it may be a type. */
final class Imports {
    /** One name in an import or export, with the comma after it. */
    private record Specifier(String local, int start, int end) {}

    /** {@code bare} are its default and namespace imports, which stand outside the braces. */
    private record Import(int start, int end, List<Specifier> bare, List<Specifier> named) {}

    /** JSX is written for a bundler, which makes a link of an imported style sheet. */
    private static final String LINK_SHEET = ";document.head.append(Object.assign(document.createElement('link'),"
            + "{rel:'stylesheet',href:new URL(%s,import.meta.url).href}));";

    private final Parser in;
    private final Set<String> used = new HashSet<>();
    private final List<Import> imports = new ArrayList<>();
    private final List<Specifier> localExports = new ArrayList<>();

    Imports(Parser in) {
        this.in = in;
    }

    void noteUse(String name) {
        used.add(name);
    }

    boolean isUsed(String name) {
        return used.contains(name);
    }

    /** Returns false if nothing is left of it. */
    boolean importing(Scope scope, Mark statement) {
        int keyword = in.token.start;
        in.next();
        boolean typeOnly = in.is("type") && in.ahead(this::continuesTypeImport);
        if (typeOnly) {
            in.next();
        }
        if (in.isIdentifier() && in.ahead(() -> in.is("="))) {
            in.edits.replace(keyword, keyword + "import".length(), "const");
            in.typed = true;
            in.statements.variables(scope);
            in.endStatement();
            return !typeOnly;
        }
        List<Specifier> bare = new ArrayList<>();
        List<Specifier> named = new ArrayList<>();
        while (in.token.kind != Kind.STRING) {
            if (in.eat("{")) {
                specifiers(named, true);
            } else if (!(in.is("from") && in.ahead(() -> in.token.kind == Kind.STRING) && in.eat("from"))) {
                bare.add(bareSpecifier());
            }
        }
        String address = in.token.code.substring(in.token.start, in.token.end);
        source();
        scope.start = in.token.previousEnd;
        if (in.jsx != null && bare.isEmpty() && named.isEmpty() && address.matches(".[./].*\\.css.")) {
            in.replaceFrom(statement, LINK_SHEET.formatted(address));
        }
        if (typeOnly) {
            Stream.concat(bare.stream(), named.stream()).forEach(specifier -> scope.types.add(specifier.local));
        } else if (!bare.isEmpty() || !named.isEmpty()) {
            imports.add(new Import(statement.start(), in.token.previousEnd, bare, named));
        }
        return !typeOnly;
    }

    /** Returns false if nothing is left of it. */
    boolean exporting(Scope scope, Mark statement) {
        if (!scope.namespace.isEmpty()) {
            return exportingMember(scope, statement);
        }
        in.next();
        boolean hasCode = true;
        if (in.eat("=")) {
            in.replaceFrom(statement, "module.exports=");
            expression();
            return true;
        } else if (in.eat("as")) {
            in.expect("namespace");
            expression();
            return false;
        } else if (in.eat("default")) {
            hasCode = exportingDefault(scope, statement);
        } else if (in.is("{") || in.is("*") || (in.is("type") && in.ahead(() -> in.is("{") || in.is("*")))) {
            hasCode = !in.eat("type");
            exportingList(hasCode);
        } else {
            hasCode = in.declarations.declaration(scope, statement);
        }
        scope.start = hasCode ? in.token.previousEnd : scope.start;
        return hasCode;
    }

    /** Only now is it known which names are values. */
    void finish(Scope program) {
        if (!in.elidesImports) {
            return;
        }
        for (Specifier export : localExports) {
            if (program.types.contains(export.local) && !program.values.contains(export.local)) {
                in.edits.erase(export.start, export.end);
            } else {
                used.add(export.local);
            }
        }
        for (Import declaration : imports) {
            List<Specifier> unused = Stream.concat(declaration.bare.stream(), declaration.named.stream())
                    .filter(specifier -> !used.contains(specifier.local) || program.values.contains(specifier.local))
                    .toList();
            if (unused.size() == declaration.bare.size() + declaration.named.size()) {
                in.edits.replace(declaration.start, declaration.end, ";");
            } else {
                // A namespace import after a default one stays, since the comma before it would be left over.
                unused.stream()
                        .filter(specifier -> declaration.bare.size() < 2 || !specifier.equals(declaration.bare.get(1)))
                        .forEach(specifier -> in.edits.erase(specifier.start, specifier.end));
            }
        }
    }

    private boolean continuesTypeImport() {
        return in.is("{")
                || in.is("*")
                || (in.token.kind == Kind.NAME && !(in.is("from") && in.ahead(() -> in.token.kind == Kind.STRING)));
    }

    private Specifier bareSpecifier() {
        int start = in.token.start;
        if (in.eat("*")) {
            in.expect("as");
        }
        String local = in.identifier();
        in.eat(",");
        return new Specifier(local, start, in.token.previousEnd);
    }

    /** Reads up to and including the closing brace. A specifier that is marked as a type has no local name. */
    private void specifiers(List<Specifier> found, boolean importing) {
        while (!in.eat("}")) {
            int start = in.token.start;
            List<String> words = new ArrayList<>(4);
            do {
                words.add(in.token.text);
                in.expressions.propertyKey();
            } while (!in.is(",") && !in.is("}"));
            in.eat(",");
            boolean type = words.size() % 2 == 0 && words.get(0).equals("type");
            in.typed |= type;
            found.add(new Specifier(
                    type ? "type " : words.get(importing ? words.size() - 1 : 0), start, in.token.previousEnd));
        }
    }

    /** The string that names a module, and its attributes. */
    private void source() {
        in.next();
        if (in.is("with") || (in.is("assert") && !in.token.onNewLine)) {
            in.next();
            in.types.skipBracketed();
        }
        in.endStatement();
    }

    private void exportingList(boolean hasCode) {
        List<Specifier> names = new ArrayList<>();
        if (in.eat("{")) {
            specifiers(names, false);
        } else {
            in.expect("*");
            if (in.eat("as")) {
                in.expressions.propertyKey();
            }
        }
        boolean local = !in.eat("from");
        if (local) {
            in.endStatement();
        } else {
            source();
        }
        for (Specifier name : hasCode ? names : List.<Specifier>of()) {
            if (name.local.equals("type ")) {
                in.edits.erase(name.start, name.end);
            } else if (local) {
                localExports.add(name);
            }
        }
    }

    private boolean exportingDefault(Scope scope, Mark statement) {
        if (in.functions.isAtFunction()
                || in.classes.isAtClass()
                || (in.is("interface") && in.declarations.isAtDeclaration())) {
            return in.declarations.declaration(scope, statement);
        }
        String name = in.isIdentifier() && in.ahead(in::isStatementEnd) ? in.token.text : "";
        expression();
        return !scope.types.contains(name) || scope.values.contains(name);
    }

    /** A variable that can change is exported as an accessor, so that both names stay one variable. */
    private boolean exportingMember(Scope scope, Mark statement) {
        in.next();
        boolean mutable = in.is("let") || in.is("var");
        boolean merges = in.is("enum")
                || in.is("namespace")
                || in.is("module")
                || in.is("declare")
                || in.ahead(() -> in.is("enum"));
        int first = scope.declared.size();
        if (!merges) {
            in.edits.replace(statement.start(), in.token.previousEnd, ";");
        }
        if (!in.declarations.declaration(scope, statement)) {
            return false;
        }
        for (String name : scope.declared.subList(first, scope.declared.size())) {
            scope.members.names().add(name);
            String accessor =
                    "{get:()=>" + name + ",set:$value=>{" + name + "=$value},enumerable:true,configurable:true}";
            String export = mutable
                    ? "Object.defineProperty(" + scope.namespace + ",\"" + name + "\"," + accessor + ")"
                    : scope.namespace + "." + name + "=" + name;
            in.edits.insert(in.token.previousEnd, merges ? "" : ";" + export + ";");
        }
        return true;
    }

    private void expression() {
        in.expressions.assignment();
        in.endStatement();
    }
}
