package dev.loopscope.js.source;

/** Turns {@code using} declarations, which GraalJS lacks, into a try statement around the rest of their block. */
final class Disposal {
    static final String OPEN = """
            ;const $stack=[],$use=(async,value)=>{if(value==null){if(async)$stack.push({async,idle:true});return value}\
            if(Object(value)!==value)throw new TypeError("An object is expected with `using` declarations");\
            const own=async?value[Symbol.asyncDispose]:undefined,method=own??value[Symbol.dispose];\
            if(typeof method!=="function")throw new TypeError((async?"Symbol(Symbol.asyncDispose)":"Symbol(Symbol.dispose)")+" is not a function");\
            $stack.push({async,value,method,own});return value};let $failed=false,$error,$waited=false;try{""";

    private static final String CLOSE = """
            ;}catch($thrown){$failed=true;$error=$thrown}finally{while($stack.length){const $top=$stack.pop();\
            try{const $result=$top.method?.call($top.value);%s}catch($thrown){\
            $error=$failed?new SuppressedError($thrown,$error,"An error was suppressed during disposal"):$thrown;$failed=true}}\
            if($failed)throw $error}""";

    /** Resources that are null share one await, and need none if another resource was awaited. */
    private static final String AWAIT =
            "if($top.async&&!($top.idle&&($waited||$stack.some($next=>$next.async)))){$waited=true;await($top.own?$result:undefined)}";

    private Disposal() {}

    static boolean isAtUsing(Parser in) {
        if (in.is("await")) {
            return in.isBeforeOnSameLine(() -> in.is("using") && isAtUsing(in));
        }
        return in.is("using") && in.isBeforeOnSameLine(() -> in.isIdentifier() && !in.is("as") && !in.is("satisfies"));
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
        if (in.ahead(() -> in.is("of"))) {
            String name = in.identifier();
            in.statements.restOfLoopHead();
            in.edits.insert(in.token.previousEnd, "{" + OPEN + "$use(" + async + "," + name + ");");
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
            scope.declare(in.identifier());
            in.types.annotation();
            in.expect("=");
            in.edits.insert(in.token.previousEnd, "$use(" + async + ",");
            in.expressions.assignment();
            in.edits.insert(in.token.previousEnd, ")");
        } while (in.eat(","));
    }

    static String closing(boolean awaits) {
        return CLOSE.replace("%s", awaits ? AWAIT : "");
    }
}
