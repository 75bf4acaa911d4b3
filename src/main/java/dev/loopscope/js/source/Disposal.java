package dev.loopscope.js.source;

/** Turns {@code using} declarations, which GraalJS lacks, into a try statement around the rest of their block. */
final class Disposal {
    private static final String OPEN = """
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
        int start = in.token.start;
        boolean async = in.eat("await");
        scope.firstUsing = scope.firstUsing < 0 ? start : scope.firstUsing;
        in.disposes = true;
        scope.awaitsDisposal |= async;
        in.edits.replace(start, in.token.end, "const");
        in.next();
        do {
            scope.declare(in.identifier());
            in.types.annotation();
            in.expect("=");
            in.edits.insert(in.token.previousEnd, "$use(" + async + ",");
            in.expressions.assignment();
            in.edits.insert(in.token.previousEnd, ")");
        } while (in.eat(","));
        in.endStatement();
    }

    static void wrap(Parser in, Scope scope, int end) {
        if (scope.firstUsing < 0) {
            return;
        }
        if (scope.start > scope.firstUsing) {
            throw new Parser.Mismatch(
                    "Loopscope does not support an import or export after a top-level 'using'", scope.firstUsing);
        }
        in.edits.insert(scope.start, OPEN);
        in.edits.insert(end, CLOSE.replace("%s", scope.awaitsDisposal ? AWAIT : ""));
    }
}
