package dev.loopscope.js.maps;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of maps and their sources. They are only ever labels, and keys into a scenario's files. */
final class SourcePaths {
    private static final int LONGEST = 300;
    private static final Pattern ORIGIN = Pattern.compile("https?://[^/]*");

    /** What bundlers put before a path from the project's root: webpack://app/, turbopack:///[project]/ and the like. */
    private static final Pattern NAMESPACE =
            Pattern.compile("[a-zA-Z][\\w+.-]*://(?:@[^/]*/)?(?!\\.)[^/]*/(?:\\[project]/)?");

    private SourcePaths() {}

    /** A source as its author knows it: "../../src/App.tsx" in assets/index.js.map is "src/App.tsx". */
    static String shown(String map, String root, String source) {
        String given = source.contains("://") ? source : root + source;
        String path = given.substring(Math.max(0, given.length() - LONGEST)).replace('\\', '/');
        Matcher namespace = NAMESPACE.matcher(path);
        if (!ORIGIN.matcher(path).lookingAt() && namespace.lookingAt()) {
            return resolve("", path.substring(namespace.end()));
        }
        return resolve(map, path);
    }

    /** Without a query, a leading slash, or steps up past the root. An address keeps its origin. */
    static String resolve(String base, String reference) {
        String path = withoutQuery(reference);
        String whole = ORIGIN.matcher(path).lookingAt()
                ? path
                : path.startsWith("/")
                        ? originOf(base) + path
                        : base.substring(0, withoutQuery(base).lastIndexOf('/') + 1) + path;
        String origin = originOf(whole);
        Deque<String> steps = new ArrayDeque<>();
        for (String step : whole.substring(origin.length()).split("/", -1)) {
            if (step.equals("..")) {
                steps.pollLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return (origin.isEmpty() ? "" : origin + "/") + String.join("/", steps);
    }

    private static String originOf(String path) {
        Matcher origin = ORIGIN.matcher(path);
        return origin.lookingAt() ? origin.group() : "";
    }

    private static String withoutQuery(String path) {
        int query = path.indexOf('?');
        return query < 0 ? path : path.substring(0, query);
    }
}
