package dev.loopscope.node.modules;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.source.SourceText;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the file that a specifier names: by path, or in {@code node_modules} through {@code package.json}. */
record Resolver(Disk disk) {
    private static final int MAX_CONDITION_DEPTH = 16;

    static boolean isPath(String specifier) {
        return specifier.matches("(?s)\\.{0,2}/.*|\\.\\.?");
    }

    /** {@code require} guesses extensions and index files; {@code import} does so only for a package's main file. */
    @Nullable
    String resolve(String specifier, String directory, boolean importing) {
        if (isPath(specifier)) {
            return file(Paths.resolve(directory, specifier), importing);
        }
        int nameEnd = specifier.indexOf('/', specifier.startsWith("@") ? specifier.indexOf('/') + 1 : 0);
        String name = nameEnd < 0 ? specifier : specifier.substring(0, nameEnd);
        for (String parent = directory; ; parent = Paths.dirname(parent)) {
            String root = Paths.resolve(parent, "node_modules", name);
            JsValue exports = manifest(root).get("exports");
            String rest = specifier.substring(name.length());
            String found = exports.isNullish()
                    ? file(Paths.resolve(root + rest), importing && !rest.isEmpty())
                    : exported(root, exports, "." + rest, importing);
            if (found != null || parent.equals("/")) {
                return found;
            }
        }
    }

    /** The {@code type} of the nearest package; empty if it has none. */
    String packageType(String path) {
        for (String parent = Paths.dirname(path); !parent.equals("/"); parent = Paths.dirname(parent)) {
            JsValue manifest = manifest(parent);
            if (!manifest.isUndefined()) {
                return manifest.get("type").isString() ? manifest.get("type").toText() : "";
            }
        }
        return "";
    }

    private @Nullable String file(String path, boolean exact) {
        String typed = disk.isFile(SourceText.typeScriptFor(path)) ? SourceText.typeScriptFor(path) : null;
        if (exact) {
            return disk.isFile(path) ? path : typed;
        }
        JsValue main = manifest(path).get("main");
        String entry = main.isString() ? Paths.resolve(path, main.toText()) : path;
        return Stream.of(path, entry, entry + "/index", path + "/index")
                .flatMap(stem -> Stream.of("", ".js", ".json", ".ts").map(extension -> stem + extension))
                .filter(disk::isFile)
                .findFirst()
                .orElse(typed);
    }

    private @Nullable String exported(String root, JsValue exports, String subpath, boolean importing) {
        boolean byPath = exports.isObject() && exports.keys().stream().anyMatch(key -> key.startsWith("."));
        for (String key : byPath ? exports.keys() : List.of(".")) {
            int star = key.indexOf('*');
            boolean matches = star < 0
                    ? key.equals(subpath)
                    : subpath.length() >= key.length()
                            && subpath.startsWith(key.substring(0, star))
                            && subpath.endsWith(key.substring(star + 1));
            String target = matches ? target(byPath ? exports.get(key) : exports, importing, 0) : null;
            if (target != null) {
                String matched = star < 0 ? "*" : subpath.substring(star, subpath.length() - key.length() + star + 1);
                return file(Paths.resolve(root, target.replace("*", matched)), true);
            }
        }
        return null;
    }

    private static @Nullable String target(JsValue choice, boolean importing, int depth) {
        if (!choice.isObject() || depth > MAX_CONDITION_DEPTH) {
            return choice.isString() ? choice.toText() : null;
        }
        List<String> conditions = List.of("node", "default", importing ? "import" : "require");
        for (String key : choice.keys()) {
            String found =
                    choice.isArray() || conditions.contains(key) ? target(choice.get(key), importing, depth + 1) : null;
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private JsValue manifest(String directory) {
        String path = Paths.resolve(directory, "package.json");
        return disk.isFile(path) ? NodeScope.current().loader().parseJson(path) : JsValue.UNDEFINED;
    }
}
