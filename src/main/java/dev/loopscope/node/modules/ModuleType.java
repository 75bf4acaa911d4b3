package dev.loopscope.node.modules;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.Unsupported;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The {@code Module} constructor, through whose functions {@code require} goes once script has it. Tracers, mocks and
 * aliases work by replacing them.
 */
final class ModuleType {
    final JsValue constructor;

    private final CommonJs commonJs;
    private final JsValue compile = Api.refusal("Module", "_compile");
    private final Map<String, JsValue> loaders = new LinkedHashMap<>();
    private final JsValue extensions = OrdinaryObjects.create(JsValue.NULL);

    ModuleType(CommonJs commonJs) {
        this.commonJs = commonJs;
        this.constructor = OrdinaryObjects.constructor("Module", call -> construct(call.text(0, ""), call.arg(1)));
        for (String extension : List.of(".js", ".json", ".node")) {
            loaders.put(extension, Api.refusal("require", "extensions"));
        }
        loaders.forEach(extensions::define);
        Api.prototypeOf(constructor)
                .function("require", call -> constructor.invoke("_load", call.arg(0), call.self(), false))
                .value("_compile", compile);
        Api.on(constructor)
                .value("_cache", commonJs.cache())
                .value("_extensions", extensions)
                .function(
                        "_load",
                        call -> commonJs.exportsAt(
                                constructor
                                        .invoke("_resolveFilename", call.arg(0), call.arg(1), false)
                                        .toText(),
                                call.arg(1)))
                .function(
                        "_resolveFilename",
                        call -> commonJs.resolve(call.arg(0), commonJs.pathOf(call.arg(1)), call.arg(1)))
                .function(
                        "_nodeModulePaths",
                        call -> CommonJs.searchPaths(
                                Paths.resolve(OsProcess.current().directory(), call.text(0))))
                .function("createRequire", call -> createRequire(call.arg(0)))
                .function("isBuiltin", call -> BuiltinModules.isBuiltin(call.text(0)))
                .value("builtinModules", BuiltinModules.names())
                .value("Module", constructor);
    }

    /** Reports a change to how files are compiled, which would have applied to the one that is being loaded. */
    void checkLoaders() {
        if (!constructor.get("prototype").get("_compile").equals(compile)
                || extensions.keys().stream()
                        .anyMatch(key -> !extensions.get(key).equals(loaders.get(key)))) {
            Unsupported.note(NodeScope.current(), "a changed require.extensions or Module.prototype._compile");
        }
    }

    /** It has no file until script gives it one. */
    private JsValue construct(String id, JsValue parent) {
        JsValue module = commonJs.newModule(id, id).define("filename", null).defineHidden("parent", parent);
        module.delete("paths");
        Api.tryInvoke(parent.get("children"), "push", module);
        return module;
    }

    private JsValue createRequire(JsValue given) {
        String place = given.toText();
        String path = place.startsWith("file:") ? Disk.pathOf(place) : place;
        if (!path.startsWith("/")) {
            throw NodeErrors.invalidValue(
                    "filename", given, "must be a file URL object, file URL string, or absolute path string");
        }
        String file = path.endsWith("/") ? path + "index.js" : path;
        return commonJs.requireFor(file, commonJs.newModule(file, file));
    }
}
