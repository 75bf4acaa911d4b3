package dev.loopscope.browser.page.dom.observers;

import dev.loopscope.browser.page.dom.CharacterData;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Forest;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.Event;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#queueing-a-mutation-record">Queues records</a> for a window's observers, and the one microtask that delivers them. */
public final class MutationObservers {
    private final Forest forest;
    private final Set<MutationObserver> pending = new TreeSet<>(Comparator.comparingInt(observer -> observer.rank));
    private final Set<Element> changedSlots = new LinkedHashSet<>();
    private int made;
    private boolean any;
    private boolean anySubtree;
    private boolean anyOldValues;
    private boolean queued;

    public MutationObservers(Forest forest) {
        this.forest = forest;
    }

    int nextRank() {
        return made++;
    }

    void started(RegisteredObserver.Options options) {
        any = true;
        anySubtree |= options.subtree();
        anyOldValues |= options.attributeOldValue();
    }

    public boolean wantOldValues() {
        return anyOldValues;
    }

    public void childrenChanged(
            Node parent, List<Node> added, List<Node> removed, @Nullable Node previous, @Nullable Node next) {
        if (any && !(added.isEmpty() && removed.isEmpty())) {
            record(
                    parent,
                    RegisteredObserver.Options::childList,
                    options -> false,
                    withOld -> new MutationRecord(
                            parent,
                            new MutationRecord.Children(new NodeList(added), new NodeList(removed), previous, next)));
        }
    }

    public void attributeChanged(Element element, Name name, @Nullable String old) {
        if (any) {
            record(
                    element,
                    options -> options.wants(name),
                    RegisteredObserver.Options::attributeOldValue,
                    withOld -> new MutationRecord(element, name, withOld ? old : null));
        }
    }

    public void textChanged(CharacterData node, String old) {
        if (any) {
            record(
                    node,
                    RegisteredObserver.Options::characterData,
                    RegisteredObserver.Options::characterDataOldValue,
                    withOld -> new MutationRecord(node, null, withOld ? old : null));
        }
    }

    public void slotChanged(Element slot) {
        changedSlots.add(slot);
        queueDelivery(null);
    }

    public void followRemoved(Node oldParent, Node removed) {
        for (Node node = anySubtree ? oldParent : null; node != null; node = node.parent()) {
            forest.meter().chargeStep(Cost.DOM_VISIT);
            for (RegisteredObserver registration : node.registrations()) {
                if (registration.options().subtree()) {
                    registration.observer().follow(removed, registration.options());
                    pending.add(registration.observer());
                    queueDelivery(registration.observer());
                }
            }
        }
    }

    /** True if an observer would hear of a change to that node's children. */
    public static boolean watchChildrenInside(Node top) {
        return Stream.iterate(top, Objects::nonNull, Node::parent).anyMatch(node -> node.registrations().stream()
                .map(RegisteredObserver::options)
                .anyMatch(options -> options.childList() && (node == top || options.subtree())));
    }

    private void record(
            Node target,
            Predicate<RegisteredObserver.Options> wants,
            Predicate<RegisteredObserver.Options> wantsOld,
            Function<Boolean, MutationRecord> make) {
        Map<MutationObserver, Boolean> interested = new LinkedHashMap<>(2);
        for (Node node = target; node != null; node = anySubtree ? node.parent() : null) {
            forest.meter().chargeStep(Cost.DOM_VISIT);
            for (RegisteredObserver registration : node.registrations()) {
                RegisteredObserver.Options options = registration.options();
                if ((node == target || options.subtree()) && wants.test(options)) {
                    interested.merge(registration.observer(), wantsOld.test(options), Boolean::logicalOr);
                }
            }
        }
        interested.forEach((observer, withOld) -> {
            forest.meter().chargeWork(Cost.DOM_NODE);
            observer.add(make.apply(withOld));
            pending.add(observer);
            queueDelivery(observer);
        });
    }

    private void queueDelivery(@Nullable MutationObserver first) {
        if (!queued) {
            queued = true;
            Job job = forest.window().queueMicrotask(JobKind.MUTATION_OBSERVER, this::deliver);
            if (first != null) {
                job.running(first.callback);
            }
        }
    }

    private void deliver() {
        queued = false;
        List<MutationObserver> observers = List.copyOf(pending);
        List<Element> slots = List.copyOf(changedSlots);
        pending.clear();
        changedSlots.clear();
        observers.forEach(MutationObserver::deliver);
        slots.forEach(slot -> slot.fire(new Event("slotchange", Event.Flag.BUBBLES)));
    }
}
