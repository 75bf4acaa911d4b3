package dev.loopscope.js.source;

/** Turns {@code using} declarations, which GraalJS lacks, into a try statement around the rest of their block. */
public final class Disposal {
    /** The global function that makes a block's list of resources. No program is likely to have such names. */
    public static final String RUNTIME = "$$loopscopeUsing";

    static final String OPEN = ";const $$resources=" + RUNTIME + "();try{";

    private static final String CATCH = "catch($$thrown){$$resources.fail($$thrown)}";
    private static final String FINISH = "$$resources.finish()";
    private static final String AWAIT_ALL =
            "while($$resources.disposeUntilAwait())try{await $$resources.awaited()}" + CATCH;

    private Disposal() {}

    static boolean isAtUsing(Parser in) {
        if (in.is("await")) {
            return in.isBeforeOnSameLine(() -> in.is("using") && isAtUsing(in));
        }
        return in.is("using") && in.isBeforeOnSameLine(() -> in.isIdentifier() && !isAtTypeOperator(in));
    }

    /** In a loop's head {@code using of} mostly starts a for-of over a variable called using. */
    static boolean isAtUsingInLoop(Parser in) {
        return isAtUsing(in) && in.ahead(() -> !in.is("of") || in.ahead(() -> in.is("=") || in.is(":")));
    }

    private static boolean isAtTypeOperator(Parser in) {
        return (in.is("as") || in.is("satisfies")) && !in.ahead(() -> in.is("=") || in.is(":") || in.is("of"));
    }

    static void declaration(Parser in, Scope scope) {
        scope.firstUsing = scope.firstUsing < 0 ? in.token.start : scope.firstUsing;
        boolean async = keyword(in, scope);
        scope.awaitsDisposal |= async;
        resources(in, scope, async);
        in.endStatement();
    }

    /** From a {@code using} in a loop's head. With {@code of}, each turn disposes of its own; else the loop's end does. */
    static void loop(Parser in, Scope scope, int start) {
        Scope head = new Scope("", false, 0);
        boolean async = keyword(in, head);
        declareAs(in, head, "const");
        if (in.ahead(() -> in.is("in"))) {
            throw new Parser.Mismatch("Invalid 'using' in for-in loop", in.token.start);
        } else if (in.ahead(() -> in.is("of"))) {
            String name = in.identifier();
            in.statements.restOfLoopHead();
            in.edits.insert(in.token.previousEnd, "{" + OPEN + use(name, async) + ";");
        } else {
            // Unlike an insertion, this follows what the enclosing block may later insert at the same place.
            in.edits.replace(start, start + 1, "{" + OPEN + in.token.code.charAt(start));
            resources(in, head, async);
            in.statements.restOfLoopHead();
        }
        in.statements.statement(scope);
        in.edits.insert(in.token.previousEnd, closing(async) + "}");
    }

    static void wrap(Parser in, Scope scope, int end) {
        if (scope.firstUsing < 0) {
            return;
        }
        declareAs(in, scope, "const");
        in.edits.insert(scope.start, OPEN);
        in.edits.insert(end, closing(scope.awaitsDisposal));
    }

    static void declareAs(Parser in, Scope scope, String keyword) {
        scope.usingKeywords.forEach((start, end) -> in.edits.replace(start, end, keyword));
    }

    /** Returns true for {@code await using}. */
    private static boolean keyword(Parser in, Scope scope) {
        int start = in.token.start;
        boolean async = in.eat("await");
        in.disposes = true;
        scope.usingKeywords.put(start, in.token.end);
        in.next();
        return async;
    }

    private static void resources(Parser in, Scope scope, boolean async) {
        do {
            int start = in.token.start;
            String name = in.identifier();
            scope.declare(name);
            in.types.annotation();
            if (!in.eat("=")) {
                throw new Parser.Mismatch("Missing initializer in using declaration", start);
            }
            in.expressions.assignment();
            // A declarator of its own leaves the initializer as it is, so that a function there takes the name.
            in.edits.insert(in.token.previousEnd, ",{}=" + use(name, async));
        } while (in.eat(","));
        if (in.is("of") && !in.token.onNewLine) {
            throw new Parser.Mismatch("for-of loop variable declaration may not have an initializer.", in.token.start);
        }
    }

    static String closing(boolean awaits) {
        return ";}" + CATCH + "finally{" + (awaits ? AWAIT_ALL : "") + FINISH + "}";
    }

    /** For a part of a block, after which the resources stay open unless it threw. */
    static String closingOnFailure(boolean awaits) {
        return ";}" + CATCH + "if($$resources.hasFailed()){" + (awaits ? AWAIT_ALL : "") + FINISH + "}";
    }

    private static String use(String name, boolean async) {
        return "$$resources." + (async ? "useAsync(" : "use(") + name + ")";
    }
}
