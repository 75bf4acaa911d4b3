package dev.loopscope.node.modules;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.source.SourceText;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.support.NodeErrors;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the file that a specifier names: by path, or in {@code node_modules} through {@code package.json}. */
record Resolver(Disk disk) {
    private static final Pattern PATH = Pattern.compile("\\.{0,2}/|\\.\\.?$");

    static boolean isPath(String specifier) {
        return PATH.matcher(specifier).lookingAt();
    }

    static String packageName(String specifier) {
        int end = specifier.indexOf('/', specifier.startsWith("@") ? specifier.indexOf('/') + 1 : 0);
        return end < 0 ? specifier : specifier.substring(0, end);
    }

    /**
     * A path, or the name of a built-in module that {@code imports} leads to. {@code require} guesses extensions and index
     * files; {@code import} does so only for a package's main file.
     */
    @Nullable
    String resolve(String specifier, String directory, boolean importing) {
        if (isPath(specifier)) {
            String path = Paths.resolve(directory, specifier);
            boolean namesDirectory = specifier.endsWith("/") || specifier.endsWith(".");
            return importing ? exactly(path) : namesDirectory ? entryOf(path) : guess(path);
        } else if (!specifier.startsWith("#")) {
            return inPackage(specifier, directory, importing);
        }
        String root = packageOf(directory);
        String target = new PackageMap(manifest(root).get("imports"), importing).targetOf(specifier);
        if (target == null) {
            return null;
        }
        return BuiltinModules.isBuiltin(target)
                ? target
                : isPath(target) ? exactly(Paths.resolve(root, target)) : inPackage(target, root, importing);
    }

    /** The {@code type} of the nearest package; empty if it has none. */
    String packageType(String path) {
        JsValue type = manifest(packageOf(Paths.dirname(path))).get("type");
        return type.isString() ? type.toText() : "";
    }

    /** The nearest directory that has a {@code package.json}, or else the root. */
    String packageOf(String directory) {
        String parent = directory;
        while (!parent.equals("/") && !disk.isFile(parent + "/package.json")) {
            parent = Paths.dirname(parent);
        }
        return parent;
    }

    private @Nullable String inPackage(String specifier, String directory, boolean importing) {
        String name = packageName(specifier);
        String rest = specifier.substring(name.length());
        JsValue own = manifest(packageOf(directory));
        if (own.get("name").equals(JsValue.of(name)) && !own.get("exports").isNullish()) {
            return exported(packageOf(directory), "." + rest, importing);
        }
        for (String parent = directory; ; parent = Paths.dirname(parent)) {
            String root = Paths.resolve(parent, "node_modules", name);
            if (!manifest(root).get("exports").isNullish()) {
                return exported(root, "." + rest, importing);
            }
            String path = Paths.resolve(root + rest);
            String found = importing && !rest.isEmpty() ? exactly(path) : guess(path);
            if (found != null || parent.equals("/")) {
                return found;
            }
        }
    }

    private @Nullable String exported(String root, String subpath, boolean importing) {
        String target = new PackageMap(manifest(root).get("exports"), importing).targetOf(subpath);
        if (target == null) {
            String problem = subpath.equals(".")
                    ? "No \"exports\" main defined"
                    : "Package subpath '" + subpath + "' is not defined by \"exports\"";
            throw NodeErrors.raise(
                    NodeErrors.error("ERR_PACKAGE_PATH_NOT_EXPORTED", problem + " in " + root + "/package.json"));
        }
        return exactly(Paths.resolve(root, target));
    }

    private @Nullable String exactly(String path) {
        return firstFile(Stream.of(path, SourceText.typeScriptFor(path)));
    }

    private @Nullable String guess(String path) {
        String file = firstFile(withExtensions(path));
        return file != null ? file : entryOf(path);
    }

    private @Nullable String entryOf(String directory) {
        JsValue main = manifest(directory).get("main");
        String entry = main.isString() ? Paths.resolve(directory, main.toText()) : directory + "/index";
        return firstFile(
                Stream.of(entry, entry + "/index", directory + "/index").flatMap(Resolver::withExtensions));
    }

    private static Stream<String> withExtensions(String stem) {
        return Stream.of(stem, stem + ".js", stem + ".json", SourceText.typeScriptFor(stem));
    }

    private @Nullable String firstFile(Stream<String> paths) {
        return paths.filter(disk::isFile).findFirst().orElse(null);
    }

    private JsValue manifest(String directory) {
        String path = Paths.resolve(directory, "package.json");
        return disk.isFile(path) ? Loader.of(NodeScope.current()).parseJson(path) : JsValue.UNDEFINED;
    }
}
