package dev.loopscope.js.syntax;

import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.Token;
import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.visitor.NodeVisitor;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import com.oracle.truffle.js.runtime.JSException;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.source.UnreadableSource;
import dev.loopscope.result.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A script that was parsed to be looked at. The run that follows can compile it without parsing it again. */
public final class SyntaxTree {
    public enum Goal {
        SCRIPT,
        COMMON_JS,
        MODULE
    }

    public static final List<String> COMMON_JS_PARAMETERS =
            List.of("exports", "require", "module", "__filename", "__dirname");

    private final Parses parses;
    private final Script script;
    private final Goal goal;
    private @Nullable FunctionNode root;
    private int errorOffset;
    private @Nullable UnreadableSource fault;

    private SyntaxTree(Parses parses, Script script, Goal goal) {
        this.parses = parses;
        this.script = script;
        this.goal = goal;
    }

    /** The thread must be seated. It throws nothing for code that does not parse. */
    public static SyntaxTree parse(Parses parses, Script script, Goal goal) {
        SyntaxTree tree = new SyntaxTree(parses, script, goal);
        Source source = Source.newBuilder(JavaScriptLanguage.ID, script.code(), script.name())
                .cached(false)
                .build();
        try {
            tree.root = parses.of(source, goal);
        } catch (JSException error) {
            tree.errorOffset = error.getCause() instanceof ParserException syntax ? offsetOf(syntax) : 0;
        } catch (StackOverflowError tooDeep) {
            // Compiling it reports this.
            tree.errorOffset = 0;
        }
        return tree;
    }

    /** Stands for text that did not get as far as the engine. If it is kept, compiling that text reports the fault. */
    public static SyntaxTree unreadable(Parses parses, Script script, UnreadableSource fault) {
        SyntaxTree tree = new SyntaxTree(parses, script, Goal.SCRIPT);
        tree.fault = fault;
        return tree;
    }

    /** A string's token starts inside its quote. */
    public static int offsetOf(ParserException error) {
        TokenType type = Token.descType(error.getToken());
        if (type == TokenType.STRING && error.getRawMessage().equals("Missing close quote")) {
            return openQuote(error.getSource().getContent(), Token.descPosition(error.getToken()));
        }
        boolean quoted = type == TokenType.STRING
                || type == TokenType.ESCSTRING
                || type == TokenType.TEMPLATE
                || type == TokenType.TEMPLATE_HEAD;
        return Math.max(0, quoted ? Token.descPosition(error.getToken()) - 1 : error.getPosition());
    }

    /** GraalJS reports an unclosed string at the end of its line. */
    private static int openQuote(String code, int end) {
        int open = -1;
        for (int i = code.lastIndexOf('\n', end - 1) + 1; i < end; i += code.charAt(i) == '\\' ? 2 : 1) {
            if (open < 0 && (code.charAt(i) == '"' || code.charAt(i) == '\'')) {
                open = i;
            } else if (open >= 0 && code.charAt(i) == code.charAt(open)) {
                open = -1;
            }
        }
        return open < 0 ? end : open;
    }

    public Script script() {
        return script;
    }

    public Goal goal() {
        return goal;
    }

    public boolean parsed() {
        return root != null;
    }

    /** Where in the posted text parsing failed. */
    public Location errorLocation() {
        return fault != null ? fault.location() : script.locate(errorOffset);
    }

    /** For a module: whether it has an {@code import}, an {@code export} or a top-level {@code await}. */
    public boolean hasModuleSyntax() {
        return root != null
                && goal == Goal.MODULE
                && (root.isAsync()
                        || !root.getModule().getImports().isEmpty()
                        || !root.getModule().getExports().isEmpty());
    }

    /** Walks the whole tree. */
    public FreeNames freeNames() {
        FreeNames names = new FreeNames();
        if (root != null) {
            names.collect(root);
        }
        return names;
    }

    /** Lets the next compilation of this same code, for this same goal, use this tree. */
    public void keepForCompiling() {
        parses.toCompile = this;
    }

    public void visit(NodeVisitor<LexicalContext> visitor) {
        if (root != null) {
            root.accept(visitor);
        }
    }

    public static void throwKeptFault(Parses parses, Script script) {
        SyntaxTree kept = parses.toCompile;
        if (kept != null && kept.fault != null && kept.script.code().equals(script.code())) {
            throw kept.fault;
        }
    }

    /** The kept tree, if it is of this code and goal, or else a parse. Throws a JavaScript SyntaxError. */
    public static FunctionNode toCompile(Parses parses, Source source, Goal goal) {
        SyntaxTree kept = parses.toCompile;
        if (kept == null
                || kept.root == null
                || kept.goal != goal
                || !kept.script.code().equals(source.getCharacters().toString())) {
            return parses.of(source, goal);
        }
        parses.toCompile = null;
        return kept.root;
    }
}
