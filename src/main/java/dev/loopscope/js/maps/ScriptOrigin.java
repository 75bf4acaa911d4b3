package dev.loopscope.js.maps;

import dev.loopscope.result.Location;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where one script's code came from, by its source map. The map is read when it is first asked. */
public final class ScriptOrigin {
    /** Of a script that has no map, and that starts where its file does. */
    public static final ScriptOrigin NONE = new ScriptOrigin(1, 1, null, () -> null);

    /** An original place, and its package unless the code is the user's own. */
    public record Place(Location location, @Nullable String library) {}

    /** A function in the code that was run. {@code places} says where an offset into that code is in the posted file. */
    public record Built(String code, int start, int end, String name, IntFunction<Location> places) {}

    private final int firstLine;
    private final int firstColumn;
    private final @Nullable SourceMaps maps;
    private final Supplier<@Nullable SourceMap> map;

    private ScriptOrigin(int firstLine, int firstColumn, @Nullable SourceMaps maps, Supplier<@Nullable SourceMap> map) {
        this.firstLine = firstLine;
        this.firstColumn = firstColumn;
        this.maps = maps;
        this.map = map;
    }

    /** The map of an inline script counts from the script's own start, and not from the page's. */
    public static ScriptOrigin startingAt(Location start) {
        return new ScriptOrigin(start.line(), start.column(), null, NONE.map);
    }

    ScriptOrigin mappedBy(SourceMaps owner, Supplier<@Nullable SourceMap> reader) {
        return new ScriptOrigin(firstLine, firstColumn, owner, reader);
    }

    public boolean hasMap() {
        return maps != null;
    }

    public Place of(Location posted) {
        SourceMap read = map.get();
        return placeOf(read, read == null ? Mappings.NONE : read.mappings.covering(keyOf(posted)), posted);
    }

    /** A compiler may map only the body of a function that it wrote. What covers its start is then another's. */
    public Place of(Built function) {
        SourceMap read = map.get();
        return placeOf(
                read, read == null ? Mappings.NONE : startOf(function, read), function.places.apply(function.start));
    }

    /** The name that the function has in its source, or else the one that it ran under. */
    public String nameOf(Built function) {
        SourceMap read = map.get();
        if (read == null) {
            return function.name;
        }
        int token =
                function.name.isEmpty() ? -1 : FunctionNames.nameTokenOf(function.code, function.start, function.name);
        int named = token < 0 ? Mappings.NONE : exactly(keyOf(function.places.apply(token)), read);
        String name = named == Mappings.NONE ? null : identifierOf(named, read);
        // A minifier drops the name of a function that it uses once, or that only names itself.
        int start = name != null ? Mappings.NONE : exactly(keyOf(function.places.apply(function.start)), read);
        name = start == Mappings.NONE ? name : declaredAt(start, read);
        return name != null ? name : function.name;
    }

    /** The rest of the original line from that place; null if the map does not have it. */
    public @Nullable String textAt(Location posted) {
        return readAt(
                posted, (text, offset) -> text.substring(offset, Math.min(text.length(), offset + FunctionNames.REACH))
                        .lines()
                        .findFirst()
                        .orElse(null));
    }

    /** The function that the original has around that place; null if the map does not tell. */
    public @Nullable String nameAround(Location posted) {
        return readAt(posted, FunctionNames::nameAround);
    }

    private @Nullable String readAt(Location posted, BiFunction<String, Integer, @Nullable String> reader) {
        SourceMap read = map.get();
        int segment = read == null ? Mappings.NONE : read.mappings.covering(keyOf(posted));
        if (read == null || segment == Mappings.NONE) {
            return null;
        }
        String text = read.fileOf(segment).text;
        int offset = offsetOf(segment, read);
        return text == null || offset < 0 ? null : reader.apply(text, offset);
    }

    private int startOf(Built function, SourceMap read) {
        long start = keyOf(function.places.apply(function.start));
        int inside = read.mappings.firstIn(start, keyOf(function.places.apply(function.end)));
        return inside != Mappings.NONE ? inside : read.mappings.covering(start);
    }

    private static int exactly(long place, SourceMap read) {
        return read.mappings.firstIn(place, place + 1);
    }

    private static @Nullable String identifierOf(int segment, SourceMap read) {
        String listed = read.nameOf(segment);
        String text = read.fileOf(segment).text;
        int offset = listed != null ? -1 : offsetOf(segment, read);
        return text == null || offset < 0 ? listed : FunctionNames.identifierAt(text, offset);
    }

    private static @Nullable String declaredAt(int segment, SourceMap read) {
        String text = read.fileOf(segment).text;
        int offset = offsetOf(segment, read);
        return text == null || offset < 0 ? null : FunctionNames.nameAt(text, offset);
    }

    private static int offsetOf(int segment, SourceMap read) {
        return read.fileOf(segment).offsetOf(read.mappings.line(segment), read.mappings.column(segment));
    }

    private Place placeOf(@Nullable SourceMap read, int segment, Location posted) {
        if (read == null || maps == null) {
            return new Place(posted, Libraries.of(posted.file()));
        }
        String outer = Libraries.of(posted.file());
        if (segment == Mappings.NONE) {
            return new Place(posted, outer != null ? outer : Libraries.BUNDLER);
        }
        OriginalFile file = read.fileOf(segment);
        String library = file.library != null ? file.library : outer;
        if (library == null) {
            maps.show(file);
        }
        return new Place(
                new Location(file.name, read.mappings.line(segment) + 1, read.mappings.column(segment) + 1, posted),
                library);
    }

    private long keyOf(Location posted) {
        int line = Math.max(0, posted.line() - firstLine);
        return Mappings.place(line, Math.max(0, posted.column() - (line == 0 ? firstColumn : 1)));
    }
}
