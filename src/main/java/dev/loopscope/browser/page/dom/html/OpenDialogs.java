package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.RealmLocal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which of a page's open dialogs Escape or a click outside closes. So that a page cannot trap its user, those that opened
 * with no press in between <a href="https://html.spec.whatwg.org/#close-watcher-infrastructure">close as a group</a>.
 */
public final class OpenDialogs {
    private static final RealmLocal<OpenDialogs> OF_REALM = new RealmLocal<>(realm -> new OpenDialogs());

    private final Deque<Set<DialogElement>> groups = new ArrayDeque<>(1);
    private int allowedGroups = 1;
    private boolean pressAllowsGroup = true;
    private boolean everPressed;
    private boolean pressedSinceRefusal;

    private OpenDialogs() {}

    public static OpenDialogs of(Window window) {
        return window.realm().get(OF_REALM);
    }

    /** The user has pressed the mouse's button, or a key other than Escape. */
    public void notePress() {
        allowedGroups += pressAllowsGroup ? 1 : 0;
        pressAllowsGroup = false;
        pressedSinceRefusal = true;
        everPressed = true;
    }

    /** The dialog that a click there <a href="https://html.spec.whatwg.org/#light-dismiss-open-dialogs">dismisses</a>. */
    public @Nullable DialogElement dismissedBy(Element aimedAt) {
        List<DialogElement> group = topGroup();
        DialogElement top = group.isEmpty() ? null : group.get(group.size() - 1);
        return top != null && top.closedBy().equals("any") && !top.contains(aimedAt) ? top : null;
    }

    public void escape() {
        if (!everPressed) {
            // A scenario leaves out how its user got to the key's target.
            notePress();
        }
        List<DialogElement> group = topGroup();
        for (int i = group.size() - 1; i >= 0; i--) {
            DialogElement dialog = group.get(i);
            boolean mayRefuse = pressedSinceRefusal && groups.size() < allowedGroups;
            if (!dialog.closedBy().equals("none") && !dialog.requestClose("", mayRefuse)) {
                pressedSinceRefusal = false;
                break;
            }
        }
        allowedGroups = Math.max(1, allowedGroups - 1);
    }

    void add(DialogElement dialog) {
        if (groups.size() < allowedGroups) {
            groups.add(new LinkedHashSet<>());
        }
        groups.getLast().add(dialog);
        pressAllowsGroup = true;
    }

    void remove(DialogElement dialog) {
        groups.removeIf(group -> group.remove(dialog) && group.isEmpty());
    }

    private List<DialogElement> topGroup() {
        return groups.isEmpty() ? List.of() : new ArrayList<>(groups.getLast());
    }
}
