package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.AsyncIteratorNextNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.runtime.JSContext;
import org.jspecify.annotations.Nullable;

/** The await at the head of each turn of a {@code for await} loop. */
final class LoopAwait extends AsyncIteratorNextNode {
    private @Nullable Site loop;

    LoopAwait(
            JSContext context,
            int stateSlot,
            JavaScriptNode iterator,
            JSReadFrameSlotNode readContext,
            JSReadFrameSlotNode readResult) {
        super(context, stateSlot, iterator, readContext, readResult);
    }

    void setLoop(@Nullable Site loop) {
        this.loop = loop;
    }

    @Override
    protected void echoInput(VirtualFrame frame, Object value) {
        // The last statement to run was in the body, but it is the loop that waits.
        if (loop != null) {
            MeteredRealm.current(this).meter().setSite(loop);
        }
        QuickAwait.announce(readAsyncContextNode, frame, value);
    }
}
