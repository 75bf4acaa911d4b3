package dev.loopscope.browser.page.overlays;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.html.DialogElement;
import dev.loopscope.js.RealmLocal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which of a page's dialogs, popovers and close watchers Escape closes. So that a page cannot trap its user, those that opened
 * with no press in between <a href="https://html.spec.whatwg.org/#close-watcher-infrastructure">close as a group</a>.
 */
public final class CloseRequests {
    private static final RealmLocal<CloseRequests> OF_REALM = new RealmLocal<>(realm -> new CloseRequests());

    /** What a close request reaches. */
    public interface Watcher {
        /** Returns false if a listener refused. */
        boolean closeByUser(boolean mayRefuse);
    }

    private final Deque<Set<Watcher>> groups = new ArrayDeque<>(1);
    private int allowedGroups = 1;
    private boolean pressAllowsGroup = true;
    private boolean everPressed;
    private boolean pressedSinceRefusal;

    private CloseRequests() {}

    public static CloseRequests of(Window window) {
        return window.realm().get(OF_REALM);
    }

    /** The user has pressed the mouse's button, or a key other than Escape. */
    public void notePress() {
        allowedGroups += pressAllowsGroup ? 1 : 0;
        pressAllowsGroup = false;
        pressedSinceRefusal = true;
        everPressed = true;
    }

    public void escape() {
        if (!everPressed) {
            // A scenario leaves out how its user got to the key's target.
            notePress();
        }
        List<Watcher> group = groups.isEmpty() ? List.of() : List.copyOf(groups.getLast());
        for (int i = group.size() - 1; i >= 0; i--) {
            if (!group.get(i).closeByUser(pressedSinceRefusal && groups.size() < allowedGroups)) {
                pressedSinceRefusal = false;
                break;
            }
        }
        allowedGroups = Math.max(1, allowedGroups - 1);
    }

    public void add(Watcher watcher) {
        if (groups.size() < allowedGroups) {
            groups.add(new LinkedHashSet<>());
        }
        groups.getLast().add(watcher);
        pressAllowsGroup = true;
    }

    public void remove(Watcher watcher) {
        groups.removeIf(group -> group.remove(watcher) && group.isEmpty());
    }

    @Nullable
    DialogElement topDialog() {
        return groups.stream()
                .flatMap(Set::stream)
                .filter(DialogElement.class::isInstance)
                .map(DialogElement.class::cast)
                .reduce((lower, higher) -> higher)
                .orElse(null);
    }
}
