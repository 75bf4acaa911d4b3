package dev.loopscope.node.fs;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Node's {@code path} module, for POSIX. These are only strings: no real path is ever touched. */
public final class Paths {
    private Paths() {}

    public static JsValue module() {
        Api path = Api.object()
                .function(
                        "resolve",
                        call -> resolve(OsProcess.current().directory(), texts(call, index -> "paths[" + index + "]")))
                .function("normalize", call -> normalize(text(call)))
                .function("isAbsolute", call -> text(call).startsWith("/"))
                .function(
                        "join",
                        call -> normalize(Stream.of(texts(call, index -> "path"))
                                .filter(part -> !part.isEmpty())
                                .collect(Collectors.joining("/"))))
                .function(
                        "relative",
                        call -> relative(Check.string(call.arg(0), "from"), Check.string(call.arg(1), "to")))
                .function("toNamespacedPath", call -> call.arg(0))
                .function("dirname", call -> dirname(text(call)))
                .function(
                        "basename",
                        call -> basename(
                                text(call), call.arg(1).isUndefined() ? "" : Check.string(call.arg(1), "suffix")))
                .function("extname", call -> extname(text(call)))
                .function("format", call -> format(call.arg(0)))
                .function("parse", call -> parse(text(call)))
                .value("sep", "/")
                .value("delimiter", ":");

        return path.value("posix", path.done()).done();
    }

    /** The absolute path that the parts lead to from an absolute one, with no final slash. */
    public static String resolve(String from, String... parts) {
        StringBuilder path = new StringBuilder(from);
        for (String part : parts) {
            if (part.startsWith("/")) {
                path.setLength(0);
            }
            path.append('/').append(part);
        }
        return "/" + String.join("/", segments(path.toString()));
    }

    public static String dirname(String path) {
        int slash = withoutFinalSlashes(path).lastIndexOf('/');
        if (slash <= 0) {
            return path.startsWith("/") ? "/" : ".";
        }
        return slash == 1 && path.startsWith("/") ? "//" : path.substring(0, slash);
    }

    public static String basename(String path) {
        String trimmed = withoutFinalSlashes(path);
        return trimmed.substring(trimmed.lastIndexOf('/') + 1);
    }

    public static String extname(String path) {
        String base = basename(path);
        int dot = base.lastIndexOf('.');
        return dot <= 0 || base.equals("..") ? "" : base.substring(dot);
    }

    public static String relative(String from, String to) {
        List<String> start = segments(resolve(OsProcess.current().directory(), from));
        List<String> end = segments(resolve(OsProcess.current().directory(), to));
        int shared = 0;
        while (shared < Math.min(start.size(), end.size()) && start.get(shared).equals(end.get(shared))) {
            shared++;
        }
        List<String> steps = new ArrayList<>(Collections.nCopies(start.size() - shared, ".."));
        steps.addAll(end.subList(shared, end.size()));
        return String.join("/", steps);
    }

    static String normalize(String path) {
        String body = String.join("/", segments(path));
        if (path.startsWith("/") && body.isEmpty()) {
            return "/";
        }
        return (path.startsWith("/") ? "/" : "") + (body.isEmpty() ? "." : body) + (path.endsWith("/") ? "/" : "");
    }

    private static List<String> segments(String path) {
        List<String> kept = new ArrayList<>();
        for (String segment : path.split("/", -1)) {
            boolean up = segment.equals("..");
            if (up && !kept.isEmpty() && !kept.get(kept.size() - 1).equals("..")) {
                kept.remove(kept.size() - 1);
            } else if (up ? !path.startsWith("/") : !segment.isEmpty() && !segment.equals(".")) {
                kept.add(segment);
            }
        }
        return kept;
    }

    /** A suffix that is the whole name stays, unless it is the whole path. */
    private static String basename(String path, String suffix) {
        String base = basename(path);
        return base.equals(suffix) && !path.equals(suffix) ? base : withoutSuffix(base, suffix);
    }

    private static JsValue parse(String path) {
        String root = path.startsWith("/") ? "/" : "";
        return Api.object()
                .value("root", root)
                .value("dir", withoutFinalSlashes(path).contains("/") ? dirname(path) : root)
                .value("base", basename(path))
                .value("ext", extname(path))
                .value("name", withoutSuffix(basename(path), extname(path)))
                .done();
    }

    private static String format(JsValue parts) {
        if (!parts.isObject()) {
            throw NodeErrors.invalidType("pathObject", "of type object", parts);
        }
        Function<String, String> part =
                name -> parts.get(name).toBoolean() ? parts.get(name).toText() : "";
        String directory = part.apply(part.apply("dir").isEmpty() ? "root" : "dir");
        String extension = part.apply("ext");
        String base = !part.apply("base").isEmpty()
                ? part.apply("base")
                : part.apply("name") + (extension.isEmpty() || extension.startsWith(".") ? "" : ".") + extension;
        return directory + (directory.equals(part.apply("root")) ? "" : "/") + base;
    }

    private static String withoutSuffix(String base, String suffix) {
        return base.endsWith(suffix) ? base.substring(0, base.length() - suffix.length()) : base;
    }

    private static String withoutFinalSlashes(String path) {
        int end = path.length();
        while (end > 0 && path.charAt(end - 1) == '/') {
            end--;
        }
        return path.substring(0, end);
    }

    private static String text(Call call) {
        return Check.string(call.arg(0), "path");
    }

    private static String[] texts(Call call, IntFunction<String> name) {
        return IntStream.range(0, call.count())
                .mapToObj(index -> Check.string(call.arg(index), name.apply(index)))
                .toArray(String[]::new);
    }
}
