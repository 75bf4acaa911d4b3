package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entries of one browsing context, which are its part of its tab's {@link SessionHistory}. */
public final class ContextHistory {
    /** How the page that shows was reached. It came from nowhere if the page before was blank or of another origin. */
    public record Activation(NavigationType type, @Nullable HistoryEntry from, HistoryEntry entry) {}

    private final SessionHistory joint;
    private final List<HistoryEntry> entries = new ArrayList<>(1);
    private HistoryEntry current;
    private Activation activation;

    ContextHistory(BrowsingContext context) {
        BrowsingContext parent = context.parent();
        Window window = context.window();
        joint = parent == null ? new SessionHistory(context) : parent.history().joint;
        current = new HistoryEntry(
                Url.of(window.url()), new HistoryEntry.DocumentState(window.provenance(), null, null), null, null);
        current.serial = joint.nextSerial();
        entries.add(current);
        activation = new Activation(NavigationType.PUSH, null, current);
    }

    public SessionHistory joint() {
        return joint;
    }

    public HistoryEntry current() {
        return current;
    }

    public Activation activation() {
        return activation;
    }

    /** The current entry and its neighbours on each side, as far as they have its origin. */
    public List<HistoryEntry> sameOriginEntries() {
        int first = entries.indexOf(current);
        int last = first;
        while (first > 0 && isOfCurrentOrigin(entries.get(first - 1))) {
            first--;
        }
        while (last + 1 < entries.size() && isOfCurrentOrigin(entries.get(last + 1))) {
            last++;
        }
        return List.copyOf(entries.subList(first, last + 1));
    }

    /** A push adds the entry, a replace puts it in the current one's place, and a traversal goes to it. */
    void commit(NavigationType type, HistoryEntry entry) {
        if (type == NavigationType.PUSH) {
            entry.step = joint.addStep();
            entry.serial = joint.nextSerial();
            entries.add(entry);
        } else if (type == NavigationType.REPLACE) {
            entry.step = current.step;
            entry.serial = joint.nextSerial();
            entries.set(entries.indexOf(current), entry);
        }
        current = entry;
    }

    /** As {@link #commit}, for an entry whose page has just been loaded. */
    void activate(NavigationType type, HistoryEntry entry, boolean fromBlank) {
        HistoryEntry from = fromBlank || !isOfCurrentOrigin(entry) ? null : current;
        commit(type, entry);
        activation = new Activation(type, from, entry);
    }

    boolean contains(HistoryEntry entry) {
        return entries.contains(entry);
    }

    HistoryEntry entryAt(int step) {
        int index = entries.size() - 1;
        while (index > 0 && entries.get(index).step > step) {
            index--;
        }
        return entries.get(index);
    }

    /** Drops the entries that show at none of the steps from the first to the last. */
    void keepSteps(int first, int last) {
        HistoryEntry oldest = entryAt(first);
        entries.removeIf(
                entry -> entry != current && entry != oldest && (entry.step < oldest.step || entry.step > last));
    }

    private boolean isOfCurrentOrigin(HistoryEntry entry) {
        return entry.document.origin.equals(current.document.origin);
    }
}
