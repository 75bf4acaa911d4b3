package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.RealmLocal;
import java.util.HashSet;
import java.util.Set;

/**
 * The events of transitions and animations that a page has ever listened for.
 *
 * <p>DEPARTURE: Chromium queues no others, so the first listener for a type misses the events that are due already.
 */
public final class ListenedTypes {
    private static final RealmLocal<Set<String>> OF_REALM = new RealmLocal<>(realm -> new HashSet<>());

    private ListenedTypes() {}

    public static void note(Window window, String given) {
        String type = given.startsWith("webkit") ? Names.lower(given.substring("webkit".length())) : given;
        if ((type.startsWith("transition") || type.startsWith("animation"))
                && window.realm().get(OF_REALM).add(type)) {
            DocumentAnimations.planFrame(window);
        }
    }

    static boolean has(Window window, String type) {
        Set<String> types = window.realm().peek(OF_REALM);
        return types != null && types.contains(type);
    }
}
