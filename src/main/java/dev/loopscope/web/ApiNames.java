package dev.loopscope.web;

import dev.loopscope.js.Bundled;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that a real engine gives script, from a list with a line for each type: its name, its parent, its members. */
public final class ApiNames {
    private record Type(String parent, Set<String> members) {}

    private final Map<String, Type> types = new HashMap<>();

    /** The list lies beside that class. */
    public ApiNames(Class<?> neighbour, String file) {
        Bundled.text(neighbour, file)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> List.of(line.split(" ", -1)))
                .forEach(words -> types.put(
                        words.get(0), new Type(words.get(1), new LinkedHashSet<>(words.subList(2, words.size())))));
    }

    /** The type or ancestor that has that member; null if none has. */
    public @Nullable String declarer(String type, String member) {
        String name = type;
        for (Type known = types.get(name); known != null; known = types.get(name)) {
            if (known.members().contains(member)) {
                return name;
            }
            name = known.parent();
        }
        return null;
    }

    /** Without those that it inherits. */
    public Stream<String> membersOf(String type) {
        Type known = types.get(type);
        return known == null ? Stream.empty() : known.members().stream();
    }
}
