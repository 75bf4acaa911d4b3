package dev.loopscope.browser.page.selection;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Event;
import java.util.HashSet;
import java.util.Set;

/** <a href="https://w3c.github.io/selection-api/#selectionchange-event">selectionchange</a>, which waits for a task. */
public final class SelectionChanges {
    private static final RealmLocal<Set<Node>> SCHEDULED = new RealmLocal<>(realm -> new HashSet<>());

    private SelectionChanges() {}

    /** Changes to one document or text control share an event until it has fired. */
    public static void schedule(Node target) {
        Set<Node> scheduled = target.scope().realm().get(SCHEDULED);
        if (target.document().isPage() && scheduled.add(target)) {
            target.scope().queueTask(TaskSource.DOM, JobKind.SELECTION_CHANGE, () -> {
                scheduled.remove(target);
                target.fire(
                        target instanceof Document
                                ? new Event("selectionchange")
                                : new Event("selectionchange", Event.Flag.BUBBLES));
            });
        }
    }
}
