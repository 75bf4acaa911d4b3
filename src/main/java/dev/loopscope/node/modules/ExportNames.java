package dev.loopscope.node.modules;

import dev.loopscope.js.Thrown;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The names that {@code import} finds in a CommonJS file. Node reads the code for them, so it misses any that are computed. */
final class ExportNames {
    private static final String NAME = "[\\p{L}_$][\\p{L}\\d_$]*+";
    private static final String GAP = "(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+";
    private static final String FILE_ARGUMENT = "\\(\\s*+['\"]([^'\"\\n]++)['\"]\\s*+\\)";
    private static final String REQUIRE = "require" + FILE_ARGUMENT;

    /** Comments that start a line. Telling any other from a string or a pattern would take a parser. */
    private static final Pattern COMMENT = Pattern.compile("(?m)^[ \\t]*+(?://.*+|/\\*(?s:.*?)(?:\\*/|\\z))");

    private static final Pattern ASSIGNED =
            Pattern.compile("\\bexports(?:\\.(" + NAME + ")|\\[['\"]([^'\"\\n]++)['\"]])\\s*+=(?!=)"
                    + "|defineProperty\\(\\s*+(?:module\\.)?exports,\\s*+['\"]([^'\"\\n]++)['\"]");

    private static final Pattern REPLACED = Pattern.compile("\\bmodule\\.exports\\s*+=\\s*+(?:\\{|" + REQUIRE + ")");

    /** The groups: a file that is spread, a name, a quoted name, and the comma that lets another member follow. */
    private static final Pattern MEMBER = Pattern.compile(GAP + "(?:\\.\\.\\.(?:" + REQUIRE + "|" + NAME + ")"
            + "|(" + NAME + ")" + GAP + "(?::" + GAP + NAME + "|(?!:))"
            + "|['\"]([^'\"\\n]*+)['\"]" + GAP + ":" + GAP + NAME + ")" + GAP + "(,?)");

    /** The rest of a member whose value starts with a required file. Node passes that file on too. */
    private static final Pattern REQUIRED_VALUE = Pattern.compile("(?<=\\brequire)" + FILE_ARGUMENT);

    /** What TypeScript makes of {@code export *}. */
    private static final Pattern STAR = Pattern.compile("__export(?:Star)?\\(" + REQUIRE);

    /** What Babel makes of it: a required file, and then a loop over its keys. */
    private static final Pattern STAR_LOOP =
            Pattern.compile("\\b(?:var|let|const) (" + NAME + ") = (?:_interopRequireWildcard\\()?" + REQUIRE
                    + "\\)?;\\s*+Object\\.keys\\(\\1\\)\\.forEach\\(function");

    private final Set<String> names = new LinkedHashSet<>();
    private final Set<String> seen = new HashSet<>();
    private final ArrayDeque<String> unread = new ArrayDeque<>();

    private ExportNames() {}

    /** Those of the files that it passes on count too. */
    static Set<String> of(String path) {
        ExportNames reader = new ExportNames();
        for (String next = path; next != null; next = reader.unread.poll()) {
            if (reader.seen.add(next)) {
                reader.read(next);
            }
        }
        return reader.names;
    }

    private void read(String path) {
        String code = COMMENT.matcher(Disk.current().text(path)).replaceAll("");
        ASSIGNED.matcher(code).results().forEach(match -> addGroups(match, names, 1, 2, 3));
        List<String> passedOn = new ArrayList<>();
        REPLACED.matcher(code).results().forEach(match -> {
            // Only the last assignment passes files on.
            passedOn.clear();
            if (match.group(1) != null) {
                passedOn.add(match.group(1));
            } else {
                readLiteral(code, match.end(), passedOn);
            }
        });
        STAR.matcher(code).results().forEach(match -> passedOn.add(match.group(1)));
        STAR_LOOP.matcher(code).results().forEach(match -> passedOn.add(match.group(2)));
        passedOn.forEach(specifier -> follow(specifier, path));
    }

    /** Node stops at the first member whose value is more than a name. */
    private void readLiteral(String code, int start, List<String> passedOn) {
        Matcher member = MEMBER.matcher(code);
        Matcher required = REQUIRED_VALUE.matcher(code).useTransparentBounds(true);
        for (int at = start; at >= 0 && member.region(at, code.length()).lookingAt(); ) {
            addGroups(member, passedOn, 1);
            addGroups(member, names, 2, 3);
            if (required.region(member.end(), code.length()).lookingAt()) {
                passedOn.add(required.group(1));
            }
            at = member.group(4).isEmpty() ? -1 : member.end();
        }
    }

    /** One that cannot be found has no names. It fails when the code runs. */
    private void follow(String specifier, String from) {
        Thrown.by(() -> {
            String found = BuiltinModules.isBuiltin(specifier)
                    ? null
                    : new Resolver(Disk.current()).resolve(specifier, Paths.dirname(from), false);
            if (found != null && found.startsWith("/") && !found.endsWith(".json")) {
                unread.add(found);
            }
        });
    }

    private static void addGroups(MatchResult match, Collection<String> to, int... groups) {
        IntStream.of(groups).mapToObj(match::group).filter(Objects::nonNull).forEach(to::add);
    }
}
