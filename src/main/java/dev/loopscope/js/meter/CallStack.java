package dev.loopscope.js.meter;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.nodes.Node;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the running script's stack on demand, so that a call need not record where it came from. */
public final class CallStack {
    private static final int FRAMES_LOOKED_AT = 32;

    private CallStack() {}

    /** The statement that called the function which that site is in, past any recursion; null if none did. */
    public static @Nullable Site callerOf(Site site) {
        int[] frames = {0};
        Optional<Site> caller = Truffle.getRuntime().iterateFrames(frame -> {
            Site call = siteAround(frame.getCallNode());
            if (call != null && call != site && !call.function().equals(site.function())) {
                return Optional.of(call);
            }
            return ++frames[0] < FRAMES_LOOKED_AT ? null : Optional.empty();
        });
        return caller == null ? null : caller.orElse(null);
    }

    private static @Nullable Site siteAround(@Nullable Node call) {
        for (Node node = call; node != null; node = node.getParent()) {
            if (node instanceof StatementMeter statement) {
                return statement.site();
            }
        }
        return null;
    }
}
