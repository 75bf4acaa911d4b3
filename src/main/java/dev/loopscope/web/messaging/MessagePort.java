package dev.loopscope.web.messaging;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://html.spec.whatwg.org/#message-ports">MessagePort</a>. Node extends it.
 *
 * <p>DEPARTURE: in Chromium, a port has one task queued at a time: the next message joins the line only when the last has been
 * handled, so other tasks can come between two messages that were posted together.
 */
@Touches(Touch.NOTHING)
public class MessagePort extends EventTarget implements MessageEvent.Source {
    public static final HostClass<MessagePort> CLASS =
            HostClass.of("MessagePort", MessagePort.class, EventTarget.CLASS, members -> members.action(
                            "postMessage", 1, MessagePort::postMessage)
                    .action("start", 0, (port, call) -> port.start())
                    .action("close", 0, MessagePort::closeByScript)
                    .with(handlers("message", "messageerror")));

    /** Where one port's tasks go. Any agent may call it. */
    public interface Queue {
        void post(long readyAtPs, Job task);
    }

    /** Ends a program that posts without pause, before its messages fill the heap. */
    private static final int MAX_WAITING = 500_000;

    private PortEnd end;
    private @Nullable Queue queue;
    private @Nullable Job pending;
    private long startedAtPs = -1;
    private boolean detached;

    /** True if it was closed and has not been transferred since, in a runtime that tells the two apart. */
    private boolean inert;

    /** Use {@link PortHost#newPort}, which picks the runtime's class. */
    public MessagePort(GlobalScope scope, PortEnd end) {
        super(scope);
        this.end = end;
        end.owner = this;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** True once it has been closed or transferred. */
    public final boolean isDetached() {
        return detached && !inert;
    }

    private void closeByScript(Call call) {
        boolean closes = !isDetached() && Quirk.CLOSED_PORTS_ARE_INERT.applies();
        close();
        inert = closes;
    }

    /** True while the other end is open, wherever that is. */
    public final boolean isEntangled() {
        return end.other != null;
    }

    public final boolean hasMessages() {
        return !end.letters.isEmpty();
    }

    /** Sends from the running agent, which is this port's own. */
    public final void post(Clone message) {
        scope().meter().chargeStep(Cost.MESSAGE_POST);
        PortEnd target = end.other;
        if (target != null) {
            if (target.letters.size() >= MAX_WAITING) {
                throw new Halt(
                        Halt.Reason.OUT_OF_JOBS,
                        String.format(Locale.ROOT, "more than %,d messages were waiting at one port", MAX_WAITING));
            }
            target.letters.add(new PortEnd.Letter(message, scope().task(JobKind.MESSAGE, () -> {})));
            if (target.owner != null) {
                target.owner.pump();
            }
        }
    }

    public final void start() {
        if (startedAtPs < 0) {
            startedAtPs = scope().agent().now();
            pump();
        }
    }

    /** Holds messages back until the next {@link #start}, as Node does when the last listener goes. */
    public final void stop() {
        startedAtPs = -1;
        cancelPending();
    }

    /** Takes the next message that has arrived, ahead of its task; null if there is none. */
    public final @Nullable Clone take() {
        PortEnd.Letter letter = end.letters.peek();
        if (letter == null || letter.sending().queuedAtPs() > scope().agent().now()) {
            return null;
        }
        end.letters.remove();
        cancelPending();
        pump();
        return letter.message();
    }

    /** Drops what waits here. What it has sent still arrives. */
    public void close() {
        PortEnd other = ship().other;
        if (other != null) {
            other.other = null;
            if (other.owner != null) {
                other.owner.otherEndClosed();
            }
        }
    }

    /** Called by the agent that closed it. Messages may still be waiting here. */
    protected void otherEndClosed() {}

    protected Queue newQueue() {
        return PortHost.of(scope()).newPortQueue();
    }

    /** True if the other end is open in this same agent. */
    protected final boolean isLocal() {
        MessagePort other = end.other == null ? null : end.other.owner;
        return other != null && other.scope().agent() == scope().agent();
    }

    /** Called as it is closed or transferred. */
    protected void detached() {}

    /** Hands a message to script, inside its task. */
    protected void deliver(Clone message) {
        fire(message.toEvent("", null));
    }

    @Override
    protected void listenersChanged(String type, boolean byHandler) {
        if (byHandler && type.equals("message")) {
            start();
        }
    }

    /** Gives up its end of the channel. */
    final PortEnd ship() {
        PortEnd shipped = end;
        inert = false;
        cancelPending();
        shipped.owner = null;
        end = new PortEnd();
        if (!detached) {
            detached = true;
            detached();
        }
        return shipped;
    }

    private void postMessage(Call call) {
        List<JsValue> transfer = Clone.transferArgument(call);
        if (inert) {
            return;
        } else if (transfer.contains(toJs())) {
            throw new CloneErrors(call).sourcePort(transfer.indexOf(toJs()));
        }
        post(Clone.of(call, call.arg(0), transfer));
    }

    private void pump() {
        PortEnd.Letter next = end.letters.peek();
        if (next == null || pending != null || startedAtPs < 0) {
            return;
        }
        if (queue == null) {
            queue = newQueue();
        }
        long readyAtPs = Math.max(startedAtPs, next.sending().queuedAtPs());
        pending = next.sending()
                .reissued(scope().realm(), this::deliverNext)
                .labelled("MessagePort")
                .readyAt(readyAtPs);
        queue.post(readyAtPs, pending);
    }

    private void deliverNext() {
        deliver(end.letters.remove().message());
        cancelPending();
        pump();
    }

    private void cancelPending() {
        if (pending != null) {
            pending.cancel();
            pending = null;
        }
    }
}
