package dev.loopscope.js;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import com.oracle.truffle.js.nodes.ScriptNode;
import com.oracle.truffle.js.runtime.Evaluator;
import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Script;
import dev.loopscope.result.Location;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles a realm's classic scripts, and maps the engine's places back to what was posted. */
public final class Scripts {
    private final Realm realm;
    private final IdentityHashMap<Source, Script> bySource = new IdentityHashMap<>(4);

    Scripts(Realm realm) {
        this.realm = realm;
    }

    public interface Compiled {
        /** Returns the script's completion value. */
        JsValue run();
    }

    /** Throws a JavaScript SyntaxError if it does not parse. */
    public Compiled compile(Script script) {
        ScriptNode compiled =
                evaluator().parseScript(realm.engine.context, sourceOf(script, JavaScriptLanguage.TEXT_MIME_TYPE));
        return () -> new JsValue(compiled.run(realm.graal));
    }

    /** Compiles the script as the body of a function, as CommonJS and inline event handlers do. */
    public JsValue compileFunction(Script body, List<String> parameters) {
        ScriptNode compiled = evaluator()
                .parseScript(
                        realm.engine.context,
                        sourceOf(body, JavaScriptLanguage.TEXT_MIME_TYPE),
                        "",
                        "",
                        false,
                        parameters);
        return new JsValue(JSFunction.create(realm.graal, compiled.getFunctionData()));
    }

    /** Never cached: that would leak never-seen scripts, and share one run's meter with the next. */
    Source sourceOf(Script script, String mimeType) {
        realm.meter().charge(Cost.SCRIPT_CHARACTER, script.code().stripLeading().length());
        Source source = Source.newBuilder(JavaScriptLanguage.ID, script.code(), script.name())
                .mimeType(mimeType)
                .cached(false)
                .build();
        bySource.put(source, script);
        return source;
    }

    @Nullable
    Script scriptOf(Source source) {
        return bySource.get(source);
    }

    /** The innermost place in visible code on an exception's stack, or the place of a syntax error. */
    @Nullable
    Location locate(GraalJSException exception) {
        if (exception.getCause() instanceof com.oracle.js.parser.ParserException parse && parse.getFileName() != null) {
            Location place = locate(parse.getFileName(), parse.getLineNumber(), parse.getColumnNumber() + 1);
            if (place != null) {
                return place;
            }
        }
        for (GraalJSException.JSStackTraceElement frame : exception.getJSStackTrace()) {
            Location place = frame.getFileName() == null
                    ? null
                    : locate(
                            frame.getFileName().toJavaStringUncached(), frame.getLineNumber(), frame.getColumnNumber());
            if (place != null) {
                return place;
            }
        }
        return null;
    }

    private @Nullable Location locate(String file, int line, int column) {
        for (Script script : bySource.values()) {
            if (script.name().equals(file) && !script.hidden() && line > 0) {
                return script.locate(line, Math.max(1, column));
            }
        }
        return null;
    }

    private Evaluator evaluator() {
        return realm.engine.context.getEvaluator();
    }
}
