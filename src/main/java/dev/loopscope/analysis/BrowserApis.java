package dev.loopscope.analysis;

import dev.loopscope.web.ApiNames;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that Chromium gives script, from the list that {@code tools/list-browser-apis.sh} writes. It is read on first use. */
final class BrowserApis {
    private static final ApiNames NAMES = new ApiNames(BrowserApis.class, "browser-apis.txt");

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
        return NAMES.declarer(type, member);
    }

    /** True for a type of event that a browser fires at a window, a document or an element. */
    static boolean isEventOfPage(String type) {
        return WITHOUT_HANDLER.contains(type)
                || Stream.of("Window", "HTMLDocument", "HTMLElement")
                        .anyMatch(owner -> declarer(owner, "on" + type) != null);
    }
}
