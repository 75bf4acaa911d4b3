package dev.loopscope.node.threads;

import dev.loopscope.js.HostClass;
import dev.loopscope.node.Hold;
import dev.loopscope.node.NodeScope;
import dev.loopscope.web.broadcast.BroadcastChannel;

/** Node's BroadcastChannel, which keeps the loop running until it is closed. */
public final class NodeBroadcast extends BroadcastChannel {
    public static final HostClass<NodeBroadcast> NODE_CLASS = HostClass.of(
            "BroadcastChannel", NodeBroadcast.class, BroadcastChannel.CLASS, members -> members.constructor(
                            1, call -> new NodeBroadcast(NodeScope.of(call.realm()), call.text(0)))
                    .method("ref", 0, (channel, call) -> channel.setReferenced(true))
                    .method("unref", 0, (channel, call) -> channel.setReferenced(false)));

    private final Hold hold;

    private NodeBroadcast(NodeScope scope, String name) {
        super(scope, name);
        hold = new Hold(scope.agent());
        hold.set(true);
    }

    @Override
    public HostClass<?> hostClass() {
        return NODE_CLASS;
    }

    @Override
    protected void close() {
        super.close();
        hold.release();
    }

    private NodeBroadcast setReferenced(boolean holdsLoop) {
        hold.set(holdsLoop);
        return this;
    }
}
