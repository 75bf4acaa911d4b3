package dev.loopscope.browser.page.dom.observers;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Forest;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Observing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** <a href="https://dom.spec.whatwg.org/#interface-mutationobserver">MutationObserver</a>. */
@Touches(Touch.PAGE)
public final class MutationObserver extends HostObject {
    public static final HostClass<MutationObserver> CLASS = HostClass.of(
            "MutationObserver", MutationObserver.class, null, members -> members.constructor(1, MutationObserver::new)
                    .action(
                            "observe",
                            1,
                            (observer, call) ->
                                    observer.observe(call.peer(0, Node.CLASS), RegisteredObserver.Options.from(call)))
                    .action("disconnect", 0, (observer, call) -> observer.disconnect())
                    .method("takeRecords", 0, (observer, call) -> observer.takeRecords()));

    /** Observers are notified in the order that they were made. */
    final int rank;

    final JsValue callback;
    private final Forest forest;
    private final List<Node> observed = new ArrayList<>(1);
    private final List<Node> followed = new ArrayList<>(0);
    private List<MutationRecord> records = new ArrayList<>();

    private MutationObserver(Call call) {
        if (!call.arg(0).isCallable()) {
            throw call.typeError("parameter 1 is not of type 'Function'.");
        }
        callback = call.arg(0);
        Observing.announce(callback);
        forest = Forest.of(Window.of(call.realm()));
        rank = forest.observers().nextRank();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    void add(MutationRecord record) {
        records.add(record);
    }

    /** Keeps watching a subtree that left an observed one, until the next delivery. */
    void follow(Node removed, RegisteredObserver.Options options) {
        RegisteredObserver registration = new RegisteredObserver(this, options, true);
        if (!removed.registrations().contains(registration)) {
            removed.rareData().editRegistrations().add(registration);
            followed.add(removed);
        }
    }

    void deliver() {
        List<MutationRecord> taken = takeRecords();
        forget(followed, RegisteredObserver::isTransient);
        if (!taken.isEmpty() && forest.window().mayCall(callback)) {
            forest.meter().chargeWork(Cost.MUTATION_DELIVERY);
            GlobalScope.of(callback.realmOr(forest.window().realm()))
                    .runCallback(() -> callback.call(this, taken, this));
        }
    }

    private void observe(Node target, RegisteredObserver.Options options) {
        List<RegisteredObserver> registrations = target.rareData().editRegistrations();
        Set<RegisteredObserver.Options> replaced = Collections.newSetFromMap(new IdentityHashMap<>(1));
        if (!registrations.removeIf(registration -> registration.observer() == this
                && !registration.isTransient()
                && replaced.add(registration.options()))) {
            observed.add(target);
        } else {
            List<Node> stillFollowed = List.copyOf(followed);
            forget(followed, registration -> registration.isTransient() && replaced.contains(registration.options()));
            followed.addAll(stillFollowed);
        }
        registrations.add(new RegisteredObserver(this, options, false));
        forest.observers().started(options);
    }

    private void disconnect() {
        forget(observed, any -> true);
        forget(followed, any -> true);
        records.clear();
    }

    private void forget(List<Node> nodes, Predicate<RegisteredObserver> which) {
        nodes.forEach(node -> node.rareData()
                .editRegistrations()
                .removeIf(registration -> registration.observer() == this && which.test(registration)));
        nodes.clear();
    }

    private List<MutationRecord> takeRecords() {
        List<MutationRecord> taken = records;
        records = new ArrayList<>();
        return taken;
    }
}
