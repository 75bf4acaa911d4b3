package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.dom.collections.LiveNodes;
import dev.loopscope.browser.page.dom.observers.RegisteredObserver;
import dev.loopscope.browser.page.dom.traversal.NodeIterator;
import dev.loopscope.js.HostObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What few nodes have. Each part is made on first use, since a page may give all its elements just one of them. */
public final class NodeRareData {
    /** The keys are the names of properties, so a chain of these stays short. */
    private record Companion(
            String key, Object value, @Nullable Companion next) {}

    List<LiveNodes> childLists = List.of();
    List<RegisteredObserver> registrations = List.of();

    /** The newest of those whose root it is. */
    @Nullable
    NodeIterator iterator;

    private @Nullable Companion companions;
    private @Nullable Map<String, HostObject> queries;

    Object companion(String key, Supplier<?> make) {
        for (Companion each = companions; each != null; each = each.next) {
            if (each.key.equals(key)) {
                return each.value;
            }
        }
        Object made = make.get();
        companions = new Companion(key, made, companions);
        return made;
    }

    /** As {@link #companion}, for keys that script chooses. */
    public HostObject query(String key, Supplier<? extends HostObject> make) {
        queries = queries == null ? new HashMap<>(2) : queries;
        return queries.computeIfAbsent(key, unused -> make.get());
    }

    public List<LiveNodes> editChildLists() {
        childLists = childLists.isEmpty() ? new ArrayList<>(1) : childLists;
        return childLists;
    }

    public List<RegisteredObserver> editRegistrations() {
        registrations = registrations.isEmpty() ? new ArrayList<>(1) : registrations;
        return registrations;
    }
}
