package dev.loopscope.js.syntax;

import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.parser.GraalJSParserHelper;
import com.oracle.truffle.js.runtime.Errors;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSParserOptions;
import dev.loopscope.js.syntax.SyntaxTree.Goal;
import java.lang.ref.SoftReference;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The first half of GraalJS's compiler. It keeps the trees of large texts, so that a library is parsed once for all the
 * runs that load it.
 *
 * <p>That is safe because the parser's tree follows from the text alone, and holds nothing of a realm or a meter. The
 * translator writes only one thing to it, which functions use an outer scope, and writes the same each time. What the
 * translator makes does hold its run's meter, and is never kept.
 */
public final class Parses {
    /** In characters. A shorter text parses in under a millisecond, and is seldom seen twice. */
    private static final int SHORTEST_KEPT = 10_000;

    private static final int MOST_KEPT = 2_000_000;

    private record Key(String name, String code, Goal goal) {}

    /** The least recently used comes first. They are soft, so that a run has as much memory as without them. */
    private final Map<Key, SoftReference<FunctionNode>> kept = new LinkedHashMap<>(16, 0.75f, true);

    private final JSContext context;
    private int charactersKept;

    /** A tree of the running run's, which waits to be compiled. */
    @Nullable
    SyntaxTree toCompile;

    public Parses(JSContext context) {
        this.context = context;
    }

    public void forgetRun() {
        toCompile = null;
    }

    /** Throws a JavaScript SyntaxError if it does not parse. */
    public FunctionNode of(Source source, Goal goal) {
        if (source.getLength() < SHORTEST_KEPT || source.getLength() > MOST_KEPT) {
            return parse(source, goal);
        }
        Key key = new Key(source.getName(), source.getCharacters().toString(), goal);
        SoftReference<FunctionNode> known = kept.get(key);
        FunctionNode tree = known == null ? null : known.get();
        if (tree == null) {
            tree = parse(source, goal);
            // A direct eval is parsed inside the scopes of the tree that calls it.
            if (!tree.getBody().getScope().hasNestedEval()) {
                keep(key, tree);
            }
        }
        return tree;
    }

    private void keep(Key key, FunctionNode tree) {
        if (kept.put(key, new SoftReference<>(tree)) == null) {
            charactersKept += key.code().length();
        }
        for (Iterator<Key> oldest = kept.keySet().iterator(); charactersKept > MOST_KEPT; oldest.remove()) {
            charactersKept -= oldest.next().code().length();
        }
    }

    private FunctionNode parse(Source source, Goal goal) {
        JSParserOptions options = context.getParserOptions();
        try {
            return goal == Goal.MODULE
                    ? GraalJSParserHelper.parseModule(context, source, options.withStrict(true))
                    : GraalJSParserHelper.parseScript(
                            context,
                            source,
                            options,
                            false,
                            false,
                            null,
                            "",
                            "",
                            goal == Goal.SCRIPT ? null : SyntaxTree.COMMON_JS_PARAMETERS);
        } catch (ParserException error) {
            throw Errors.createSyntaxError(error, context);
        }
    }
}
