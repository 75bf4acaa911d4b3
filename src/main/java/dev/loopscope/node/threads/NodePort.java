package dev.loopscope.node.threads;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.node.AsyncWork;
import dev.loopscope.node.Hold;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.Poll;
import dev.loopscope.node.support.Check;
import dev.loopscope.web.Event;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.messaging.MessagePort;
import dev.loopscope.web.messaging.PortEnd;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Node's MessagePort: an emitter too. It keeps the loop running while it has a message listener. */
public class NodePort extends MessagePort {
    private static final HostClass<NodePort> NODE_CLASS =
            HostClass.of("MessagePort", NodePort.class, MessagePort.CLASS, members -> members.method(
                            "on", 0, (port, call) -> port.listen(call, false))
                    .method("addListener", 0, (port, call) -> port.listen(call, false))
                    .method("once", 0, (port, call) -> port.listen(call, true))
                    .method("off", 0, (port, call) -> port.unlisten(call.text(0), call.arg(1)))
                    .method("removeListener", 0, (port, call) -> port.unlisten(call.text(0), call.arg(1)))
                    .method("removeAllListeners", 0, NodePort::unlistenAll)
                    .query("listenerCount", 0, (port, call) -> port.adaptersOf(call.text(0))
                            .size())
                    .action("setMaxListeners", 0, (port, call) -> {})
                    .action("close", 0, (port, call) -> {
                        if (call.arg(0).isCallable()) {
                            port.toJs().invoke("once", "close", call.arg(0));
                        }
                        port.close();
                    })
                    .action("ref", 0, (port, call) -> port.hold.set(true))
                    .action("unref", 0, (port, call) -> port.hold.set(false))
                    .query("hasRef", 0, (port, call) -> port.hold.isHeld()));

    private final NodeScope scope;

    /** By event, then by the listener that {@code on} was given: the event listener that unwraps the data for it. */
    private final Map<String, Map<JsValue, JsValue>> adapters = new LinkedHashMap<>(2);

    final AsyncWork work;
    private final Hold hold;
    private final long rank;
    private boolean listening;

    public NodePort(NodeScope scope, PortEnd end) {
        super(scope, end);
        this.scope = scope;
        this.rank = scope.agent().poll().newPortRank();
        this.work = scope.asyncContext().begin("MESSAGEPORT", null);
        this.hold = new Hold(scope.agent());
        scope.realm().get(Threads.OF_REALM).ports.add(this);
    }

    @Override
    public HostClass<?> hostClass() {
        return NODE_CLASS;
    }

    @Override
    protected Queue newQueue() {
        Poll poll = scope.agent().poll();
        return (readyAtPs, task) -> {
            if (isLocal() && readyAtPs <= scope.agent().now()) {
                poll.addLocalMessage(rank, this, task);
            } else {
                poll.addMessage(readyAtPs, this, task);
            }
        };
    }

    @Override
    protected void listenersChanged(String type, boolean byHandler) {
        if (type.equals("message") && hasListeners(type) != listening) {
            listening = !listening;
            hold.set(listening);
            if (listening) {
                start();
            } else {
                stop();
            }
        }
    }

    @Override
    protected void deliver(Clone message) {
        work.run(() -> super.deliver(message));
        if (!isEntangled() && !hasMessages()) {
            close();
        }
    }

    /** The news travels behind the messages that were sent before it. */
    @Override
    protected void otherEndClosed() {
        Job news = scope.task(JobKind.MESSAGE, () -> {
            if (!hasMessages()) {
                close();
            }
        });
        scope.agent().poll().add(scope.world().now(), this, news.labelled("MessagePort"));
    }

    @Override
    protected void detached() {
        hold.release();
        scope.realm().get(Threads.OF_REALM).ports.remove(this);
        scope.agent()
                .queueClose(scope.task("close", () -> work.runLast(() -> fire(new Event("close"))))
                        .labelled("MessagePort"));
    }

    private NodePort listen(Call call, boolean once) {
        String type = call.text(0);
        JsValue listener = Check.function(call.arg(1), "listener");
        if (!adaptersOf(type).containsKey(listener)) {
            JsValue adapter = call.realm().newFunction(listener.functionName(), event -> {
                if (once) {
                    unlisten(type, listener);
                }
                return listener.call(
                        this, type.equals("close") ? event.arg(0) : event.arg(0).get("data"));
            });
            adaptersOf(type).put(listener, adapter);
            toJs().invoke("addEventListener", type, adapter);
        }
        return this;
    }

    private NodePort unlisten(String type, JsValue listener) {
        JsValue adapter = adaptersOf(type).remove(listener);
        toJs().invoke("removeEventListener", type, adapter == null ? listener : adapter);
        return this;
    }

    private NodePort unlistenAll(Call call) {
        for (String type : call.arg(0).isUndefined() ? List.copyOf(adapters.keySet()) : List.of(call.text(0))) {
            List.copyOf(adaptersOf(type).keySet()).forEach(listener -> unlisten(type, listener));
        }
        return this;
    }

    private Map<JsValue, JsValue> adaptersOf(String type) {
        return adapters.computeIfAbsent(type, unused -> new LinkedHashMap<>(2));
    }
}
