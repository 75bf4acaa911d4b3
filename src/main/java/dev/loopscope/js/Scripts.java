package dev.loopscope.js;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import com.oracle.truffle.js.nodes.ScriptNode;
import com.oracle.truffle.js.runtime.Errors;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSModuleData;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.internals.Translator;
import dev.loopscope.js.maps.ScriptOrigin;
import dev.loopscope.js.meter.Captions;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.ScriptFunction;
import dev.loopscope.js.source.SourceText;
import dev.loopscope.js.source.UnreadableSource;
import dev.loopscope.js.syntax.SyntaxTree;
import dev.loopscope.js.syntax.SyntaxTree.Goal;
import dev.loopscope.result.Location;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compiles all of a realm's scripts and modules, and maps the engine's places back to what was posted. */
public final class Scripts {
    private final Realm realm;
    private IdentityHashMap<Source, Script> bySource = new IdentityHashMap<>(4);
    private final IdentityHashMap<JSFunctionData, String> originalNames = new IdentityHashMap<>(0);
    private boolean hasMaps;

    Scripts(Realm realm) {
        this.realm = realm;
    }

    /** A function of either realm may be compiled, or show in a stack, while the other is running. */
    void shareWith(Scripts other) {
        bySource = other.bySource;
    }

    public interface Compiled {
        /** Returns the script's completion value, to which a loop adds nothing. */
        JsValue run();
    }

    /** Throws a JavaScript SyntaxError if it does not parse. */
    public Compiled compile(Script script) {
        ScriptNode compiled = compile(script, null);
        return () -> new JsValue(compiled.run(realm.graal));
    }

    /** Compiles the script as the body of a function, as CommonJS and inline event handlers do. */
    public JsValue compileFunction(Script body, List<String> parameters) {
        try {
            ScriptNode plain = compile(body, parameters);
            // Compiled that way, it cannot see a global let, const or class, such as those of setup.
            // And if its top level calls eval, its functions are made without the scope that they then look in.
            if (realm.graal.getGlobalScope().getShape().getKeyList().isEmpty()
                    && !body.code().contains("eval")) {
                return new JsValue(JSFunction.create(realm.graal, plain.getFunctionData()));
            }
        } catch (JSException error) {
            if (!"Invalid return statement".equals(error.getRawMessage())) {
                throw error;
            }
        }
        // GraalJS takes parameters for a script, but not a return. A wrapper allows it, and blurs errors at the very
        // end.
        String head = "(function(" + String.join(",", parameters) + "){";
        Script script = body.withCode(body.code().replaceFirst("^\\uFEFF?#!", "//"));
        JSContext context = realm.engine.context;
        Source source = sourceOf(script, JavaScriptLanguage.TEXT_MIME_TYPE);
        ScriptNode wrapper = realm.meter()
                .untraced(() -> reportingSyntax(source, head.length(), () -> context.getEvaluator()
                        .parseScript(context, source, head, "\n})", false, null)));
        return new JsValue(wrapper.run(realm.graal));
    }

    /** Compiles as a page does, where the message of a SyntaxError names the host call that came upon the code. */
    public <T> T blamingHostCall(Supplier<T> compile) {
        try {
            return compile.get();
        } catch (JSException error) {
            if (!realm.failure().isEmpty()) {
                JsValue thrown = new JsValue(error.getErrorObject());
                // The stack keeps the message that it was first read with.
                thrown.get("stack");
                thrown.set("message", realm.failure() + thrown.get("message").toText());
            }
            throw error;
        }
    }

    JSModuleData compileModule(Script script) {
        JSContext context = realm.engine.context;
        Source source = sourceOf(script, JavaScriptLanguage.MODULE_MIME_TYPE);
        return reportingSyntax(
                source,
                0,
                () -> Translator.module(
                        context, source, SyntaxTree.toCompile(realm.engine.parses(), source, Goal.MODULE)));
    }

    @Nullable
    @SuppressWarnings("ReferenceEquality") // A sourceURL comment makes GraalJS copy the source, but not its text.
    Script scriptOf(Source source) {
        Script script = bySource.get(source);
        return script != null
                        || source.getName().startsWith("eval at")
                        || source.getName().startsWith("<")
                ? script
                : bySource.values().stream()
                        .filter(other -> other.code() == source.getCharacters())
                        .findAny()
                        .orElse(null);
    }

    /** The name that a function of this realm has in its original source. */
    String originalName(JSFunctionObject function) {
        String built = Captions.ofFunction(function.getFunctionData().getName());
        return !hasMaps
                ? built
                : originalNames.computeIfAbsent(
                        function.getFunctionData(),
                        unused -> realm.compute(() -> {
                            ScriptFunction written = ScriptFunction.of(function);
                            return written == null ? built : written.name();
                        }));
    }

    /** In the original source, if there is a map. Null in code that the user does not see. */
    @Nullable
    public Location locate(Source source, int offset) {
        Script script = scriptOf(source);
        return script == null || script.hidden()
                ? null
                : script.origin()
                        .of(script.locate(source.getLineNumber(offset), source.getColumnNumber(offset)))
                        .location();
    }

    private ScriptNode compile(Script script, @Nullable List<String> parameters) {
        JSContext context = realm.engine.context;
        Source source = sourceOf(script, JavaScriptLanguage.TEXT_MIME_TYPE);
        Goal goal = parameters == null ? Goal.SCRIPT : Goal.COMMON_JS;
        return reportingSyntax(
                source,
                0,
                () -> parameters == null || parameters.equals(SyntaxTree.COMMON_JS_PARAMETERS)
                        ? Translator.script(
                                context, source, SyntaxTree.toCompile(realm.engine.parses(), source, goal), parameters)
                        : context.getEvaluator().parseScript(context, source, "", "", false, parameters));
    }

    /** Never cached: that would leak never-seen scripts, and share one run's meter with the next. */
    private Source sourceOf(Script posted, String mimeType) {
        Script script;
        try {
            SyntaxTree.throwKeptFault(realm.engine.parses(), posted);
            script = SourceText.runnable(posted).from(originOf(posted));
        } catch (UnreadableSource fault) {
            throw syntaxError(fault.reason(), fault.location());
        }
        realm.engine.prepare(realm, script.code());
        realm.meter().charge(Cost.SCRIPT_CHARACTER, script.code().stripLeading().length());
        Source source = Source.newBuilder(JavaScriptLanguage.ID, script.code(), script.name())
                .mimeType(mimeType)
                .cached(false)
                .build();
        bySource.put(source, script);
        return source;
    }

    private ScriptOrigin originOf(Script posted) {
        ScriptOrigin origin = posted.hidden()
                ? posted.origin()
                : realm.host().sourceMaps().attach(posted.origin(), posted.name(), posted.code());
        hasMaps |= origin.hasMap();
        return origin;
    }

    private <T> T reportingSyntax(Source source, int prefix, Supplier<T> compile) {
        Script script = Objects.requireNonNull(bySource.get(source));
        try {
            return compile.get();
        } catch (JSException error) {
            if (error.getCause() instanceof com.oracle.js.parser.ParserException syntax) {
                realm.engine.reword(realm, error, null, null);
                markAt(error, script.locate(Math.max(0, SyntaxTree.offsetOf(syntax) - prefix)));
            }
            throw error;
        } catch (StackOverflowError tooDeep) {
            throw syntaxError(UnreadableSource.TOO_DEEP, script.locate(0));
        }
    }

    private static JSException syntaxError(String message, Location place) {
        JSException error = Errors.createSyntaxError(message);
        markAt(error, place);
        return error;
    }

    private static void markAt(JSException error, Location place) {
        JSObject object = (JSObject) error.getErrorObject();
        Stacks.setPlace(object, place);
        Thrown.markAsParseError(object);
    }
}
