package dev.loopscope.web.broadcast;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.World;
import dev.loopscope.web.Dialect;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.messaging.MessagePort;
import dev.loopscope.web.messaging.PortHost;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** <a href="https://html.spec.whatwg.org/#broadcasting-to-other-browsing-contexts">BroadcastChannel</a>. Node extends it. */
@Touches(Touch.SHARED)
public class BroadcastChannel extends EventTarget {
    public static final HostClass<BroadcastChannel> CLASS =
            HostClass.of("BroadcastChannel", BroadcastChannel.class, EventTarget.CLASS, members -> members.constructor(
                            1, call -> new BroadcastChannel(GlobalScope.of(call.realm()), call.text(0)))
                    .getter("name", channel -> channel.topic.name)
                    .action("postMessage", 1, BroadcastChannel::postMessage)
                    .action("close", 0, (channel, call) -> channel.close())
                    .with(handlers("message", "messageerror")));

    private record Topic(String storageKey, String name) {}

    private static final World.Shared<Map<Topic, Set<BroadcastChannel>>> OPEN =
            new World.Shared<>(world -> new HashMap<>());

    /** A realm's channels of one name share a queue, since they hear each message in the order that they were made. */
    private static final RealmLocal<Map<String, MessagePort.Queue>> QUEUES = new RealmLocal<>(realm -> new HashMap<>());

    private final Topic topic;
    private final Set<BroadcastChannel> peers;
    private final MessagePort.Queue queue;
    private final long openedAtPs;
    private boolean closed;

    protected BroadcastChannel(GlobalScope scope, String name) {
        super(scope);
        this.topic = new Topic(scope.storageKey(), name);
        this.peers = scope.world().get(OPEN).computeIfAbsent(topic, unused -> new LinkedHashSet<>());
        this.queue = scope.realm().get(QUEUES).computeIfAbsent(name, unused -> PortHost.of(scope)
                .newPortQueue());
        this.openedAtPs = scope.agent().now();
        peers.add(this);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    protected void close() {
        closed = true;
        peers.remove(this);
    }

    private void postMessage(Call call) {
        GlobalScope scope = scope();
        if (scope.isClosed()) {
            return;
        }
        if (closed) {
            throw DomException.of(
                    "InvalidStateError", Dialect.of(call, "Channel is closed", "BroadcastChannel is closed."));
        }
        Clone message = Clone.of(call, call.arg(0), List.of());
        scope.meter().chargeStep(Cost.MESSAGE_POST);
        scope.meter().charge(Cost.ELEMENT_SCANNED, 8L * peers.size());
        long sentAtPs = scope.agent().now();
        if (scope.has(Quirk.BROADCASTS_CROSS_PROCESSES)) {
            scope.world().at(sentAtPs + Cost.PROCESS_HOP.ps(), () -> spread(message, sentAtPs, Cost.PROCESS_HOP.ps()));
        } else {
            scope.agent().synchronize();
            spread(message, sentAtPs, 0);
        }
    }

    private void spread(Clone message, long sentAtPs, long delayPs) {
        peers.removeIf(peer -> peer.scope().isClosed());
        for (BroadcastChannel peer : peers) {
            if (peer != this
                    && peer.openedAtPs <= sentAtPs
                    && peer.scope().agent().isAlive()) {
                peer.queue.post(
                        scope().world().now() + delayPs,
                        peer.scope()
                                .task(JobKind.MESSAGE, () -> peer.deliver(message))
                                .labelled(topic.name));
            }
        }
    }

    private void deliver(Clone message) {
        if (!closed) {
            fire(message.toEvent(scope().origin(), null));
        }
    }
}
