package dev.loopscope.node.modules;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.ModuleSource;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.values.Intrinsics;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.builtins.NodeApis;
import dev.loopscope.node.builtins.StandIns;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.result.Location;
import dev.loopscope.web.fetch.Body;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.text.MimeType;
import dev.loopscope.web.url.Percent;
import dev.loopscope.web.url.Url;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where {@code import} gets its modules: files, built-ins, JSON, and CommonJS with the names that Node would detect.
 *
 * <p>The engine links and evaluates; this only resolves and loads. Anything that is not an ES module becomes a
 * synthetic module, whose export names must be known before it runs. {@link ExportNames} reads a CommonJS file's.
 */
final class EsModules implements ModuleSource {
    private static final String DATA = "data:";
    private static final String WHOLE = "module.exports";
    private static final Pattern KNOWN_EXTENSION = Pattern.compile("\\.([cm]?[jt]s|[jt]sx|json)|");

    private final Loader loader;

    EsModules(Loader loader) {
        this.loader = loader;
    }

    static RuntimeException unknownBuiltin(String specifier) {
        return NodeErrors.raise(
                NodeErrors.error("ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: " + specifier));
    }

    @Override
    public String resolve(String specifier, @Nullable String referrerUrl) {
        if (BuiltinModules.isBuiltin(specifier)) {
            if (!BuiltinModules.isSimulated(specifier)) {
                throw NodeErrors.unsupported(BuiltinModules.urlOf(specifier), placeOfImport());
            }
            return BuiltinModules.urlOf(specifier);
        } else if (specifier.startsWith("node:")) {
            throw unknownBuiltin(specifier);
        } else if (specifier.startsWith(DATA)) {
            return specifier;
        } else if (specifier.startsWith("http:") || specifier.startsWith("https:")) {
            throw NodeErrors.raise(NodeErrors.error(
                    "ERR_UNSUPPORTED_ESM_URL_SCHEME",
                    "Only URLs with a scheme in: file and data are supported by the default ESM loader. Received protocol '"
                            + specifier.substring(0, specifier.indexOf(':') + 1) + "'"));
        }
        String from =
                referrerUrl == null || referrerUrl.startsWith(DATA) ? loader.mainPath() : Disk.pathOf(referrerUrl);
        String suffix = specifier.replaceFirst("^#?[^?#]*", "");
        String name = specifier.startsWith("file:")
                ? Disk.pathOf(specifier)
                : Percent.decode(specifier.substring(0, specifier.length() - suffix.length()));
        String found = new Resolver(Disk.current()).resolve(name, Paths.dirname(from), true);
        if (found == null) {
            throw NodeErrors.raise(notFound(name, from));
        }
        return found.startsWith("/") ? Disk.urlOf(found) + suffix : resolve(found, referrerUrl);
    }

    private static JsValue notFound(String name, String from) {
        String path = Paths.resolve(Paths.dirname(from), name);
        if (name.startsWith("#")) {
            String manifest =
                    Paths.resolve(new Resolver(Disk.current()).packageOf(Paths.dirname(from)), "package.json");
            return NodeErrors.typeError(
                    "ERR_PACKAGE_IMPORT_NOT_DEFINED",
                    "Package import specifier \"" + name + "\" is not defined"
                            + (Disk.current().isFile(manifest) ? " in package " + manifest : "") + " imported from "
                            + from);
        } else if (Resolver.isPath(name) && Disk.current().isDirectory(path)) {
            return NodeErrors.error(
                    "ERR_UNSUPPORTED_DIR_IMPORT",
                    "Directory import '" + path + "' is not supported resolving ES modules imported from " + from);
        }
        String missing = Resolver.isPath(name) ? "module '" + path : "package '" + Resolver.packageName(name);
        return NodeErrors.error("ERR_MODULE_NOT_FOUND", "Cannot find " + missing + "' imported from " + from);
    }

    @Override
    public Body load(String url, @Nullable String type) {
        if (BuiltinModules.isBuiltin(url)) {
            return builtin(BuiltinModules.bare(url));
        } else if (url.startsWith(DATA)) {
            return inline(url);
        }
        String path = Disk.pathOf(url);
        if (path.endsWith(".json") && !"json".equals(type)) {
            throw NodeErrors.raise(NodeErrors.typeError(
                    "ERR_IMPORT_ATTRIBUTE_MISSING",
                    "Module \"" + url + "\" needs an import attribute of \"type: json\""));
        }
        if (!KNOWN_EXTENSION.matcher(Paths.extname(path)).matches()) {
            throw NodeErrors.raise(NodeErrors.typeError(
                    "ERR_UNKNOWN_FILE_EXTENSION",
                    "Unknown file extension \"" + Paths.extname(path) + "\" for " + path));
        }
        Supplier<JsValue> required = () -> loader.commonJs().load(path, JsValue.UNDEFINED);
        if (path.endsWith(".json")) {
            return exporting(List.of(), required);
        }
        Script file = loader.read(path);
        if (!loader.isModule(file)) {
            return exporting(
                    Stream.concat(Stream.of(WHOLE), ExportNames.of(path).stream())
                            .toList(),
                    required);
        }
        return new Code(new Script(file.name(), url, file.code(), false, file.toPosted()));
    }

    @Override
    public void afterFetching(String url, Runnable rest) {
        loader.imports().schedule(url, rest);
    }

    @Override
    public void settleImport(Runnable step) {
        loader.imports().settle(step);
    }

    @Override
    public void describe(JsValue importMeta, String url) {
        String path = url.startsWith(DATA) ? "" : Disk.pathOf(url);
        if (!path.isEmpty()) {
            importMeta.define("dirname", Paths.dirname(path)).define("filename", path);
        }
        importMeta.define("main", path.equals(loader.mainPath()));
        // Unlike import, it does not ask whether the file is there.
        Api.on(importMeta)
                .function(
                        "resolve",
                        call -> Resolver.isPath(call.text(0))
                                ? Api.builtin("URL").construct(call.arg(0), url).toText()
                                : resolve(call.text(0), url))
                .value("url", url);
    }

    private Body inline(String url) {
        Resource data = Resources.load(loader.scope(), Url.of(url), "import");
        MimeType parsed = MimeType.parse(data.header("content-type"));
        String type = parsed == null ? "" : parsed.essence();
        if (type.equals("application/json")) {
            return exporting(List.of(), () -> Intrinsics.parseJson(data.text()));
        } else if (!type.matches("(text|application)/javascript")) {
            throw NodeErrors.raise(NodeErrors.rangeError(
                    "ERR_UNKNOWN_MODULE_FORMAT", "Unknown module format: " + type + " for URL " + url));
        }
        return new Code(Script.of(data.name(), url, data.text()));
    }

    private static Exports builtin(String name) {
        JsValue module = BuiltinModules.get(name);
        Set<String> own = new LinkedHashSet<>(module.keys());
        List<String> names = Stream.of(Stream.of("default"), own.stream(), NodeApis.exportsOf(name))
                .flatMap(some -> some)
                .distinct()
                .toList();
        return new Exports(names, () -> names.stream()
                .map(member -> member.equals("default")
                        ? module
                        : own.contains(member) ? module.get(member) : StandIns.of(name, member))
                .toList());
    }

    private static Exports exporting(List<String> detected, Supplier<JsValue> module) {
        List<String> names = Stream.concat(Stream.of("default"), detected.stream())
                .distinct()
                .toList();
        return new Exports(names, () -> {
            JsValue exports = module.get();
            return names.stream()
                    .map(name -> name.equals("default") || name.equals(WHOLE) ? exports : exports.get(name))
                    .toList();
        });
    }

    /** A static import has no running statement. */
    private @Nullable Location placeOfImport() {
        Location declaration = loader.scope().realm().modules().declarationBeingLoaded();
        return declaration != null
                ? declaration
                : Site.locationOf(loader.scope().meter().site());
    }
}
