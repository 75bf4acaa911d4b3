package dev.loopscope.js;

import com.oracle.js.parser.ir.Module.ImportPhase;
import com.oracle.js.parser.ir.Module.ModuleRequest;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.objects.AbstractModuleRecord;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSModuleLoader;
import com.oracle.truffle.js.runtime.objects.JSModuleRecord;
import com.oracle.truffle.js.runtime.objects.ScriptOrModule;
import com.oracle.truffle.js.runtime.objects.SyntheticModuleRecord;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.loopscope.js.meter.Script;
import dev.loopscope.result.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A realm's module map: each URL is loaded and run once, and an error is remembered as a result is. */
public final class Modules {
    private final Realm realm;
    private final Map<String, AbstractModuleRecord> loaded = new HashMap<>();
    private final Map<String, GraalJSException> unparsable = new HashMap<>();

    /** Entry modules that were parsed for their imports, and have yet to be linked. */
    private final IdentityHashMap<Script, AbstractModuleRecord> parsedEarly = new IdentityHashMap<>(0);

    private @Nullable Script importer;
    private String specifier = "";

    final JSModuleLoader loader = new JSModuleLoader() {
        @Override
        public AbstractModuleRecord resolveImportedModule(ScriptOrModule referrer, ModuleRequest request) {
            importer = realm.scripts().scriptOf(referrer.getSource());
            specifier = request.specifier().toJavaStringUncached();
            try {
                return load(source().resolve(specifier, urlOf(referrer)), request);
            } finally {
                importer = null;
            }
        }
    };

    Modules(Realm realm) {
        this.realm = realm;
    }

    public static void install(JSContext context) {
        context.setImportModuleDynamicallyCallback((graal, referrer, request) ->
                (JSDynamicObject) Realm.current().modules().importDynamically(referrer, request).raw);
        context.setImportMetaInitializer((meta, module) -> {
            Modules modules = Realm.current().modules();
            modules.source().describe(new JsValue(meta), Objects.requireNonNull(modules.urlOf(module)));
        });
    }

    /** A module whose imports are all loaded and linked. */
    public final class Linked {
        private final AbstractModuleRecord record;

        private Linked(AbstractModuleRecord record) {
            this.record = record;
            record.loadRequestedModulesSync(realm.graal, Undefined.instance);
            record.link(realm.graal);
        }

        /** Runs it. The promise settles when its top-level awaits are done, and never counts as unhandled. */
        public JsPromise evaluate() {
            JsPromise done = new JsPromise(record.evaluate(realm.graal));
            done.markHandled();
            return done;
        }

        /** True if it has a top-level await, or a module that it leads to has. */
        public boolean awaits() {
            List<AbstractModuleRecord> graph = new ArrayList<>(List.of(record));
            Set<AbstractModuleRecord> seen = new HashSet<>(graph);
            for (int i = 0; i < graph.size(); i++) {
                if (graph.get(i) instanceof JSModuleRecord module) {
                    if (module.hasTLA()) {
                        return true;
                    }
                    module.getRequestedModules().stream()
                            .map(module::getImportedModule)
                            .filter(seen::add)
                            .forEach(graph::add);
                }
            }
            return false;
        }

        public JsValue namespace() {
            return new JsValue(record.getModuleNamespace(ImportPhase.Evaluation));
        }
    }

    /** An entry module. Throws what parsing, loading or linking it and its imports throws. */
    public Linked link(Script script) {
        AbstractModuleRecord early = parsedEarly.remove(script);
        AbstractModuleRecord record = early != null ? early : parse(script);
        loaded.putIfAbsent(script.url(), record);
        return new Linked(record);
    }

    public Linked link(String url) {
        return new Linked(load(url, null));
    }

    public boolean isLoaded(String url) {
        return loaded.containsKey(url) || loaded.containsKey("json " + url);
    }

    /** The URLs that an entry module imports. Whatever is wrong with it is left for linking to report. */
    public List<String> importsOf(Script script) {
        return importsOf(script.url(), () -> parsedEarly.computeIfAbsent(script, this::parse));
    }

    public List<String> importsOf(String url) {
        return importsOf(url, () -> load(url, null));
    }

    private List<String> importsOf(String url, Supplier<AbstractModuleRecord> parse) {
        List<String> urls = new ArrayList<>();
        Thrown.by(() -> {
            if (parse.get() instanceof JSModuleRecord module) {
                module.getRequestedModules()
                        .forEach(request -> urls.add(source().resolve(
                                        request.specifier().toJavaStringUncached(),
                                        Objects.requireNonNullElse(urlOf(module), url))));
            }
        });
        return urls;
    }

    /** The line of the {@code import} declaration that is being loaded; null if none is. The engine does not keep it. */
    public @Nullable Location declarationBeingLoaded() {
        if (importer == null) {
            return null;
        }
        Matcher quoted =
                Pattern.compile("['\"]" + Pattern.quote(specifier) + "['\"]").matcher(importer.code());
        return importer.locate(quoted.find() ? quoted.start() : 0);
    }

    private JsValue importDynamically(@Nullable ScriptOrModule referrer, ModuleRequest request) {
        Deferred result = realm.newDeferred();
        Consumer<JsValue> reject = error -> source().settleImport(() -> result.reject(error));
        orReject(reject, () -> {
            String url = source().resolveDynamic(request.specifier().toJavaStringUncached(), urlOf(referrer));
            source().afterFetching(url, () -> {
                Thrown thrown = Thrown.by(() -> {
                    Linked module = new Linked(load(url, request));
                    module.evaluate()
                            .whenModuleEnds(
                                    done -> source().settleImport(() -> result.resolve(module.namespace())), reject);
                });
                if (thrown != null) {
                    reject.accept(source().dynamicError(url, thrown));
                }
            });
        });
        return result.promise();
    }

    private static void orReject(Consumer<JsValue> reject, Runnable code) {
        Thrown thrown = Thrown.by(code);
        if (thrown != null) {
            reject.accept(thrown.value());
        }
    }

    private @Nullable String urlOf(@Nullable ScriptOrModule code) {
        Script script = code == null ? null : realm.scripts().scriptOf(code.getSource());
        return script == null ? null : script.url();
    }

    private AbstractModuleRecord load(String url, @Nullable ModuleRequest request) {
        TruffleString attribute = request == null ? null : request.attributes().get(Strings.TYPE);
        String type = attribute == null ? null : attribute.toJavaStringUncached();
        String key = type == null ? url : type + " " + url;
        if (unparsable.containsKey(key)) {
            throw unparsable.get(key);
        }
        AbstractModuleRecord record = loaded.get(key);
        if (record == null) {
            ModuleSource.Body body = source().load(url, type);
            try {
                record = body instanceof ModuleSource.Code code
                        ? parse(code.script())
                        : synthetic(url, (ModuleSource.Exports) body);
            } catch (GraalJSException error) {
                unparsable.put(key, error);
                throw error;
            }
            loaded.put(key, record);
        }
        return record;
    }

    private AbstractModuleRecord parse(Script script) {
        return new JSModuleRecord(realm.scripts().compileModule(script), loader);
    }

    private AbstractModuleRecord synthetic(String url, ModuleSource.Exports exports) {
        List<TruffleString> names =
                exports.names().stream().map(Strings::fromJavaString).toList();
        Source empty =
                Source.newBuilder(JavaScriptLanguage.ID, "", url).cached(false).build();
        return new SyntheticModuleRecord(realm.engine.context, empty, null, names, module -> {
            List<JsValue> values = exports.values().get();
            for (int i = 0; i < names.size(); i++) {
                module.setSyntheticModuleExport(names.get(i), values.get(i).raw);
            }
        });
    }

    private ModuleSource source() {
        return realm.host().moduleSource();
    }
}
