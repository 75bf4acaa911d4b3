package dev.loopscope.js.source;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A top-level {@code using} among imports and exports, which cannot stand in a try statement. They and the functions
 * stay where they are, with a try statement around each run of statements between them. What those declare becomes a
 * {@code var}, as with {@code tsc}, so that the whole module sees it.
 */
final class ModuleDisposal {
    record Statement(int start, int end, List<String> names) {}

    /** How declarations start that stay outside, besides those of imports. */
    private static final Set<String> OUTSIDE =
            Set.of("function", "async", "enum", "namespace", "module", "declare", "@");

    private final Parser in;
    private final Scope scope;
    private final Set<String> exports = new LinkedHashSet<>();

    ModuleDisposal(Parser in, Scope scope) {
        this.in = in;
        this.scope = scope;
    }

    /** Takes the statements from the first {@code using} on. */
    void wrap(List<Statement> statements) {
        String closing = Disposal.closing(scope.awaitsDisposal);
        Disposal.declareAs(in, scope, "var");
        in.edits.insert(statements.get(0).start, Disposal.OPEN + "$$resources.hoisted();");
        boolean open = true;
        for (Statement statement : statements) {
            boolean inside = !staysOutside(statement);
            if (inside != open) {
                in.edits.insert(statement.start, inside ? ";try{" : Disposal.closingOnFailure(scope.awaitsDisposal));
                open = inside;
            }
            if (inside) {
                hoist(statement);
            }
        }
        in.edits.insert(
                in.token.previousEnd, (open ? "" : ";try{") + closing + "export{" + String.join(",", exports) + "};");
    }

    private boolean staysOutside(Statement statement) {
        Tokens words = wordsOf(statement);
        if (eat(words, "import")) {
            return !eat(words, "(") && !eat(words, ".");
        } else if (eat(words, "export") && !eat(words, "default") && (eat(words, "{") || eat(words, "*"))) {
            return true;
        }
        return !statement.names.isEmpty() && (eat(words, "const") ? eat(words, "enum") : OUTSIDE.contains(words.text));
    }

    private void hoist(Statement statement) {
        Tokens words = wordsOf(statement);
        boolean exported = eat(words, "export");
        boolean byDefault = exported && eat(words, "default");
        int start = statement.start;
        List<String> names =
                statement.names.stream().filter(name -> !name.isEmpty()).toList();
        if (names.isEmpty() && byDefault) {
            // As a property's value, a function without a name is called "default".
            in.edits.replace(start, start + words.start, "var{default:$default}={default:");
            in.edits.insert(statement.end - (words.code.endsWith(";") ? 1 : 0), "};");
            exports.add("$default as default");
        } else if (names.isEmpty()) {
            return;
        } else if (words.text.equals("class") || words.text.equals("abstract")) {
            in.edits.replace(start, start + words.start, "var " + names.get(0) + "=");
            in.edits.insert(statement.end, ";");
        } else if (Set.of("const", "let", "var").contains(words.text)) {
            in.edits.replace(start, start + words.end, "var");
        }
        if (exported) {
            names.forEach(name -> exports.add(byDefault ? name + " as default" : name));
        }
    }

    private Tokens wordsOf(Statement statement) {
        return new Tokens(in.token.code.substring(statement.start, statement.end));
    }

    private static boolean eat(Tokens words, String word) {
        boolean found = words.text.equals(word);
        if (found) {
            words.next();
        }
        return found;
    }
}
