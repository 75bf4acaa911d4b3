package dev.loopscope.js.maps;

import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.scenario.Route;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the map of each of a run's scripts. Maps are for whoever reads the result, so they take no virtual time.
 *
 * <p>It must not lead to the rest of the run: the engine's inline caches keep some scripts, and so this, after the run.
 */
public final class SourceMaps {
    private static final String MARK = " sourceMappingURL=";
    private static final Pattern COMMENT =
            Pattern.compile("/[/*][#@]" + MARK + "([^\\s\"`\\\\]++)[ \\t]*+(?:\\*/|\\n|\\z)");
    private static final int BEFORE_MARK = "//#".length();
    private static final int MOST_CHARACTERS_SHOWN = 2_000_000;

    private final Scenario scenario;
    private final List<Finding> broken = new ArrayList<>(0);
    private final Map<String, Unread> byAddress = new HashMap<>(0);
    private final SortedMap<String, String> shown = new TreeMap<>();
    private int charactersShown;

    public SourceMaps(Scenario scenario) {
        this.scenario = scenario;
    }

    /** That origin with the map which the code's last comment names or, failing that, the one beside its file. */
    public ScriptOrigin attach(ScriptOrigin origin, String file, String code) {
        String address = addressIn(code);
        if (address != null && address.startsWith("data:")) {
            return origin.mappedBy(this, unread(address, file, null, () -> decoded(address)));
        }
        if (scenario.files().isEmpty() && scenario.network().isEmpty()) {
            return origin;
        }
        String named = address == null ? null : SourcePaths.resolve(file, unescaped(address));
        String path = named != null && textOf(named) != null ? named : file + ".map";
        String text = textOf(path);
        return text == null ? origin : origin.mappedBy(this, unread(path, file, path, () -> text));
    }

    /** The text of the user's own sources that places were found in, by name. A run with no trace shows none. */
    public Map<String, String> sources() {
        return scenario.trace() == TraceLevel.NONE ? Map.of() : shown;
    }

    /** A finding for each map that could not be read. */
    public List<Finding> findings() {
        return broken;
    }

    void show(OriginalFile file) {
        if (file.text != null
                && file.text.length() <= MOST_CHARACTERS_SHOWN - charactersShown
                && shown.putIfAbsent(file.name, file.text) == null) {
            charactersShown += file.text.length();
        }
    }

    private Unread unread(String address, String script, @Nullable String path, Supplier<String> text) {
        return byAddress.computeIfAbsent(address, unused -> new Unread(script, path, text));
    }

    private @Nullable String textOf(String path) {
        Route route = scenario.network().get(path.contains("://") ? path : "/" + path);
        return route != null && route.body() != null
                ? route.body()
                : scenario.files().get(path);
    }

    private static @Nullable String addressIn(String code) {
        int mark = code.lastIndexOf(MARK);
        Matcher comment = mark < BEFORE_MARK ? null : COMMENT.matcher(code).region(mark - BEFORE_MARK, code.length());
        return comment != null && comment.lookingAt() ? comment.group(1) : null;
    }

    private static String decoded(String dataUrl) {
        int comma = dataUrl.indexOf(',');
        String data = unescaped(dataUrl.substring(comma + 1));
        try {
            return dataUrl.startsWith(";base64", comma - ";base64".length())
                    ? new String(Base64.getDecoder().decode(data), StandardCharsets.UTF_8)
                    : data;
        } catch (IllegalArgumentException e) {
            throw new BrokenMap("it is not Base64");
        }
    }

    private static String unescaped(String text) {
        try {
            return text.indexOf('%') < 0 ? text : URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notEscapes) {
            return text;
        }
    }

    private final class Unread implements Supplier<@Nullable SourceMap> {
        private final String script;

        /** Null for a map inside its script. */
        private final @Nullable String path;

        private final Supplier<String> text;
        private @Nullable SourceMap map;
        private boolean tried;

        Unread(String script, @Nullable String path, Supplier<String> text) {
            this.script = script;
            this.path = path;
            this.text = text;
        }

        @Override
        public @Nullable SourceMap get() {
            if (!tried) {
                tried = true;
                try {
                    map = new SourceMap(path != null ? path : script, text.get());
                } catch (BrokenMap cause) {
                    report(cause);
                }
            }
            return map;
        }

        private void report(BrokenMap cause) {
            broken.add(new Finding(
                    FindingRule.BROKEN_SOURCE_MAP,
                    Severity.WARNING,
                    (path != null ? "The source map `" + path + "`" : "The inline source map") + " cannot be read: "
                            + cause.getMessage() + ". So places and names in `" + script + "` are the built ones.",
                    "Build again, and post the map as the bundler wrote it.",
                    new Location(script, 1, 1)));
        }
    }
}
