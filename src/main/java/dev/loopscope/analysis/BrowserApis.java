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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that Chromium gives script, from the list that {@code tools/list-browser-apis.sh} writes. It is read on first use. */
final class BrowserApis {
    private record Type(String parent, Set<String> members) {}

    private static final Map<String, Type> TYPES = read();

    /** Events for which a desktop browser has no {@code on...} property. */
    private static final Set<String> WITHOUT_HANDLER = Set.of(
            "focusin",
            "focusout",
            "touchstart",
            "touchmove",
            "touchend",
            "touchcancel",
            "compositionstart",
            "compositionupdate",
            "compositionend");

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

    /** True for a type of event that a browser fires at a window, a document or an element. */
    static boolean isEventOfPage(String type) {
        return WITHOUT_HANDLER.contains(type)
                || Stream.of("Window", "HTMLDocument", "HTMLElement")
                        .anyMatch(owner -> declarer(owner, "on" + type) != null);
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
