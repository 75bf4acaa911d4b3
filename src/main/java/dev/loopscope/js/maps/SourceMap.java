package dev.loopscope.js.maps;

import dev.loopscope.protocol.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** One <a href="https://tc39.es/ecma426/">source map</a>. An index map is read as if its sections were one map. */
final class SourceMap {
    /** Servers may put this line first, so that the map cannot be run as a script. */
    private static final String GUARD = ")]}'";

    final Mappings mappings = new Mappings();
    private final List<OriginalFile> sources = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final String path;

    /**
     * Throws {@link BrokenMap}.
     *
     * @param path what its sources are relative to
     */
    SourceMap(String path, String text) {
        this.path = path;
        add(parse(text), 0, 0);
        mappings.sort();
    }

    OriginalFile fileOf(int segment) {
        return sources.get(mappings.source(segment));
    }

    @Nullable
    String nameOf(int segment) {
        return mappings.name(segment) == Mappings.NONE ? null : names.get(mappings.name(segment));
    }

    private static JsonNode parse(String text) {
        int start = text.startsWith(GUARD) ? text.indexOf('\n') + 1 : text.startsWith("\uFEFF") ? 1 : 0;
        try {
            return Json.MAPPER.readTree(text.substring(start));
        } catch (JacksonException e) {
            throw new BrokenMap("it is not JSON");
        }
    }

    private void add(JsonNode map, int line, int column) {
        if (map.path("sections").isArray()) {
            map.path("sections").forEach(section -> addSection(section, line, column));
            return;
        }
        if (!map.path("mappings").isString() || !map.path("sources").isArray()) {
            throw new BrokenMap("it lacks `mappings` or `sources`");
        }
        int firstSource = sources.size();
        int firstName = names.size();
        addSources(map);
        map.path("names").forEach(name -> names.add(textOf(name)));
        mappings.decode(
                map.path("mappings").stringValue(),
                new Mappings.Part(
                        line, column, firstSource, sources.size() - firstSource, firstName, names.size() - firstName));
    }

    private void addSection(JsonNode section, int outerLine, int outerColumn) {
        JsonNode line = section.path("offset").path("line");
        JsonNode column = section.path("offset").path("column");
        if (!line.isInt() || !column.isInt() || line.intValue() < 0 || column.intValue() < 0) {
            throw new BrokenMap("one of its sections has no `offset`");
        }
        add(
                section.path("map"),
                outerLine + line.intValue(),
                (line.intValue() == 0 ? outerColumn : 0) + column.intValue());
    }

    private void addSources(JsonNode map) {
        Set<Integer> ignored = new HashSet<>();
        map.path(map.has("ignoreList") ? "ignoreList" : "x_google_ignoreList")
                .forEach(index -> ignored.add(index.isInt() ? index.intValue() : Mappings.NONE));
        String root = textOf(map.path("sourceRoot"));
        String prefix = root.isEmpty() || root.endsWith("/") ? root : root + "/";
        for (int i = 0; i < map.path("sources").size(); i++) {
            String name =
                    SourcePaths.shown(path, prefix, textOf(map.path("sources").path(i)));
            String library = Libraries.of(name);
            JsonNode content = map.path("sourcesContent").path(i);
            sources.add(new OriginalFile(
                    name,
                    library == null && ignored.contains(i) ? name : library,
                    content.isString() ? content.stringValue() : null));
        }
    }

    private static String textOf(JsonNode value) {
        return value.isString() ? value.stringValue() : "";
    }
}
