package dev.loopscope.analysis;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The names that Chromium gives script, from the list that {@code tools/list-browser-apis.sh} writes. It is read on first use. */
final class BrowserApis {
    private record Type(String parent, Set<String> members) {}

    private static final Map<String, Type> TYPES = read();

    private BrowserApis() {}

    /**
     * The type or ancestor that has that member; null if none has.
     *
     * @param type an interface, "Name." for a constructor's own members, or a tag such as "&lt;canvas&gt;"
     */
    static @Nullable String declarer(String type, String member) {
        String name = type;
        for (Type known = TYPES.get(name); known != null; known = TYPES.get(name)) {
            if (known.members().contains(member)) {
                return name;
            }
            name = known.parent();
        }
        return null;
    }

    private static Map<String, Type> read() {
        try (InputStream list = Objects.requireNonNull(BrowserApis.class.getResourceAsStream("browser-apis.txt"))) {
            return new String(list.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> List.of(line.split(" ", -1)))
                    .collect(Collectors.toUnmodifiableMap(
                            words -> words.get(0),
                            words -> new Type(words.get(1), Set.copyOf(words.subList(2, words.size())))));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
