package dev.loopscope.node.modules;

import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Modules;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.syntax.SyntaxTree;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code require}, {@code module} and their cache. */
final class CommonJs {
    private final Loader loader;
    private @Nullable JsValue cache;
    private JsValue main = JsValue.UNDEFINED;

    /** Null until script asks for it, so that other programs do not pay for it. */
    private @Nullable ModuleType type;

    CommonJs(Loader loader) {
        this.loader = loader;
    }

    /** The {@code module} module. */
    JsValue type() {
        if (type == null) {
            type = new ModuleType(this);
            for (String path : cache().keys()) {
                adopt(cache().get(path));
            }
        }
        return type.constructor;
    }

    JsValue main() {
        return main;
    }

    /** The file that a module requires from. Script may give none. */
    String pathOf(JsValue module) {
        return module.get("filename").isString() ? module.get("filename").toText() : loader.mainPath();
    }

    /** The exports of a file or a built-in module. An entry in the cache stands in for either. */
    JsValue exportsAt(String found, JsValue parent) {
        return found.startsWith("/") || cache().get(found).isObject() ? load(found, parent) : BuiltinModules.get(found);
    }

    void runMain(Script script) {
        String path = loader.mainPath();
        main = newModule(".", path).defineHidden("parent", null);
        cache().define(path, main);
        boolean showsWrapper = script.code().contains("arguments")
                && usesArguments(
                        SyntaxTree.parse(loader.scope().world().engine().parses(), script, SyntaxTree.Goal.COMMON_JS));
        run(loader.compileMain(() -> compile(showsWrapper ? inFunction(script) : script)), main, path);
        main.set("loaded", true);
    }

    JsValue compile(Script script) {
        return Async.orElse(() -> compileBody(script), error -> {
            if (!error.get("message").toString().equals("Illegal return statement")) {
                throw NodeErrors.raise(error);
            }
            return compileBody(inFunction(script));
        });
    }

    private static boolean usesArguments(SyntaxTree tree) {
        return tree.parsed() && tree.freeNames().uses("arguments");
    }

    private static JsValue compileBody(Script script) {
        return Realm.current().scripts().compileFunction(script, SyntaxTree.COMMON_JS_PARAMETERS);
    }

    /** The engine has no {@code return} or {@code arguments} at the top level, so such a file gets a function of its own. */
    private static Script inFunction(Script script) {
        String opening = "(function () {";
        String code = opening + script.code().replaceFirst("^\uFEFF?#!", "//")
                + "\n}).call(this, exports, require, module, __filename, __dirname);";
        return new Script(
                script.name(),
                script.url(),
                code,
                script.hidden(),
                place -> script.locate(
                        place.line(),
                        place.line() == 1 ? Math.max(1, place.column() - opening.length()) : place.column()));
    }

    /** The exports of a file that exists. A module that throws is forgotten, so that it can be tried again. */
    JsValue load(String path, JsValue parent) {
        JsValue cached = cache().get(path);
        if (cached.isObject()) {
            return cached.get("exports");
        }
        JsValue module = newModule(path, path).defineHidden("parent", parent);
        cache().set(path, module);
        Api.tryInvoke(parent.get("children"), "push", module);
        Async.attempt(() -> evaluate(module, path), error -> {
            cache().delete(path);
            JsValue siblings = parent.get("children");
            int index =
                    siblings.isArray() ? siblings.invoke("lastIndexOf", module).toInt32() : -1;
            if (index >= 0) {
                siblings.invoke("splice", index, 1);
            }
            throw NodeErrors.raise(error);
        });
        module.set("loaded", true);
        return module.get("exports");
    }

    private void evaluate(JsValue module, String path) {
        if (type != null) {
            type.checkLoaders();
        }
        if (path.endsWith(".json")) {
            module.set("exports", loader.parseJson(path));
            return;
        }
        Script script = loader.read(path);
        if (!loader.isModule(script)) {
            run(compile(script), module, path);
            return;
        }
        loader.imports().noteRequired(script.url());
        Modules.Linked linked = Realm.current().modules().link(script.url());
        JsPromise done = linked.awaits() ? null : linked.evaluate();
        if (done != null && done.state() == JsPromise.State.REJECTED) {
            throw NodeErrors.raise(done.result());
        } else if (done == null || done.state() == JsPromise.State.PENDING) {
            throw NodeErrors.raise(NodeErrors.error(
                    "ERR_REQUIRE_ASYNC_MODULE",
                    "require() cannot be used on an ESM graph with top-level await. Use import() instead."));
        }
        module.set("exports", exportsOf(linked.namespace(), script.url()));
    }

    /** A module with a default export is marked, so that code compiled from {@code import} finds that export. */
    private static JsValue exportsOf(JsValue namespace, String url) {
        if (namespace.has("module.exports")) {
            return namespace.get("module.exports");
        } else if (!namespace.has("default") || namespace.has("__esModule")) {
            return namespace;
        }
        String code = "export * from %1$s; export { default } from %1$s; export const __esModule = true;"
                .formatted(Reflection.toJson(JsValue.of(url)));
        Modules.Linked marked = Realm.current()
                .modules()
                .link(Script.of("required.mjs", url + "#required", code).asHidden());
        marked.evaluate();
        return marked.namespace();
    }

    private void run(JsValue body, JsValue module, String path) {
        JsValue exports = module.get("exports");
        JsValue require = requireFor(path, module);
        module.defineHidden("require", require);
        Site caller = Realm.current().meter().site();
        body.call(exports, exports, require, module, path, Paths.dirname(path));
        Realm.current().meter().setSite(caller);
    }

    JsValue requireFor(String path, JsValue module) {
        JsValue require = OrdinaryObjects.function(
                "require",
                call -> type == null
                        ? exportsAt(resolve(call.arg(0), path, module), module)
                        : type.constructor.get("prototype").get("require").call(module, call.arg(0)));
        return Api.on(require)
                .function("resolve", call -> {
                    if (!call.arg(1).get("paths").isUndefined()) {
                        Unsupported.note(loader.scope(), "the paths option of require.resolve");
                    }
                    return type == null
                            ? resolve(call.arg(0), path, module)
                            : type.constructor.invoke("_resolveFilename", call.arg(0), module, false);
                })
                .value("main", main)
                .lazy("extensions", () -> BuiltinModules.get("module").get("_extensions"))
                .value("cache", cache())
                .done();
    }

    String resolve(JsValue id, String from, JsValue module) {
        String specifier = Check.string(id, "id");
        if (specifier.isEmpty()) {
            throw NodeErrors.invalidValue("id", id, "must be a non-empty string");
        } else if (BuiltinModules.isBuiltin(specifier)) {
            return specifier;
        } else if (specifier.startsWith("node:")) {
            throw EsModules.unknownBuiltin(specifier);
        }
        if (!Resolver.isPath(specifier) && hasOwnSearchPaths(module, from)) {
            Unsupported.note(loader.scope(), "a changed module.paths");
        }
        String found = new Resolver(Disk.caughtUp()).resolve(specifier, Paths.dirname(from), false);
        if (found == null) {
            Set<String> stack = new LinkedHashSet<>(List.of(from));
            JsValue parent = module.get("parent");
            while (parent.isObject() && stack.add(parent.get("filename").toString())) {
                parent = parent.get("parent");
            }
            throw NodeErrors.raise(NodeErrors.plain(
                            "Cannot find module '" + specifier + "'\nRequire stack:\n- " + String.join("\n- ", stack))
                    .define("code", "MODULE_NOT_FOUND")
                    .define("requireStack", List.copyOf(stack)));
        }
        return found;
    }

    private static boolean hasOwnSearchPaths(JsValue module, String path) {
        return module.get("paths").isArray()
                && !OrdinaryObjects.elements(module.get("paths")).stream()
                        .map(JsValue::toString)
                        .toList()
                        .equals(searchPaths(Paths.dirname(path)));
    }

    JsValue newModule(String id, String path) {
        JsValue module = Api.object()
                .value("id", id)
                .value("path", Paths.dirname(path))
                .value("exports", Realm.current().newObject())
                .value("filename", path)
                .value("loaded", false)
                .value("children", List.of())
                .value("paths", searchPaths(Paths.dirname(path)))
                .done();
        if (type == null) {
            // Reading it is another way to ask for the type.
            OrdinaryObjects.defineAccessor(
                    module,
                    "constructor",
                    OrdinaryObjects.function("get constructor", call -> type()),
                    JsValue.UNDEFINED,
                    false);
        }
        adopt(module);
        return module;
    }

    private void adopt(JsValue module) {
        if (type != null && module.isObject()) {
            module.setPrototype(type.constructor.get("prototype"));
        }
    }

    static List<String> searchPaths(String directory) {
        List<String> paths = new ArrayList<>();
        for (String at = directory; at.startsWith("/"); at = at.equals("/") ? "" : Paths.dirname(at)) {
            if (!at.endsWith("/node_modules")) {
                paths.add(Paths.resolve(at, "node_modules"));
            }
        }
        return paths;
    }

    JsValue cache() {
        if (cache == null) {
            cache = OrdinaryObjects.create(JsValue.NULL);
        }
        return cache;
    }
}
