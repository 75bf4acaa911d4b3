package dev.loopscope.js.syntax;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.IndexNode;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.Scope;
import com.oracle.js.parser.ir.Symbol;
import com.oracle.js.parser.ir.UnaryNode;
import com.oracle.js.parser.ir.visitor.NodeVisitor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The globals that a program relies on: names that it uses, does not declare, and does not first test for. */
public final class FreeNames {
    private final Set<String> used = new HashSet<>();
    private final Set<String> accessed = new HashSet<>();
    private final Set<String> tested = new HashSet<>();
    private final Set<String> declared = new HashSet<>();
    private final List<String> imports = new ArrayList<>();

    FreeNames() {}

    public boolean uses(String name) {
        return used.contains(name) && !tested.contains(name);
    }

    /** As {@link #uses}, but only where a member of it is read, as in {@code process.nextTick}. */
    public boolean usesMemberOf(String name) {
        return accessed.contains(name) && !tested.contains(name);
    }

    /** Whether it makes that global itself, by a declaration at its top level or by assignment. */
    public boolean declares(String name) {
        return declared.contains(name);
    }

    /** The specifiers that it imports, statically or by {@code import()} of a literal. */
    public List<String> imports() {
        return imports;
    }

    void collect(FunctionNode root) {
        if (root.isModule()) {
            root.getModule()
                    .getRequestedModules()
                    .forEach(request -> imports.add(request.specifier().toString()));
        }
        root.getVarDeclarationBlock().getScope().getSymbols().forEach(symbol -> {
            if (!symbol.isParam()) {
                declared.add(symbol.getName());
            }
        });
        root.accept(new Collector(root));
    }

    private final class Collector extends NodeVisitor<LexicalContext> {
        private final FunctionNode root;

        Collector(FunctionNode root) {
            super(new LexicalContext());
            this.root = root;
        }

        @Override
        public boolean enterIdentNode(IdentNode name) {
            if (!name.isPropertyName()) {
                addIfFree(name, used);
            }
            return false;
        }

        @Override
        public boolean enterAccessNode(AccessNode access) {
            addIfFree(access.getBase(), accessed);
            return true;
        }

        @Override
        public boolean enterIndexNode(IndexNode index) {
            addIfFree(index.getBase(), accessed);
            return true;
        }

        @Override
        public boolean enterUnaryNode(UnaryNode unary) {
            return !(unary.isTokenType(TokenType.TYPEOF) && unary.getExpression() instanceof IdentNode);
        }

        @Override
        public boolean enterBinaryNode(BinaryNode binary) {
            if (binary.isComparison()) {
                noteTest(binary.getLhs());
                noteTest(binary.getRhs());
            } else if (binary.isTokenType(TokenType.ASSIGN)
                    && binary.getLhs() instanceof AccessNode access
                    && access.getBase() instanceof IdentNode owner
                    && (owner.getName().equals("globalThis") || owner.getName().equals("window"))) {
                declared.add(access.getProperty());
            }
            return true;
        }

        @Override
        public boolean enterCallNode(CallNode call) {
            if (call.isImport() && call.getArgs().get(0) instanceof LiteralNode<?> literal && literal.isString()) {
                imports.add(literal.getString());
            }
            return true;
        }

        private void noteTest(Expression operand) {
            if (operand instanceof UnaryNode unary && unary.isTokenType(TokenType.TYPEOF)) {
                addIfFree(unary.getExpression(), tested);
            }
        }

        /** The parameters that CommonJS gives the whole file are not the program's own. */
        private void addIfFree(Expression expression, Set<String> names) {
            if (!(expression instanceof IdentNode name)) {
                return;
            }
            for (Scope scope = lc.getCurrentScope(); scope != null; scope = scope.getParent()) {
                Symbol symbol = scope.getExistingSymbol(name.getName());
                if (symbol != null
                        && !(symbol.isParam() && scope == root.getBody().getScope())) {
                    return;
                }
            }
            names.add(name.getName());
        }
    }
}
