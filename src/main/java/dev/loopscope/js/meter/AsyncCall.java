package dev.loopscope.js.meter;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.FrameInstance;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.js.nodes.function.AbstractFunctionRootNode;
import com.oracle.truffle.js.nodes.function.FunctionRootNode;
import com.oracle.truffle.js.runtime.JSArguments;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call that an async function on the stack is making.
 *
 * @param activation the same object for all of one call of that function, across its awaits
 * @param isDirect true if no other function of script's is between it and the host
 */
public record AsyncCall(Object activation, Site call, boolean isDirect) {
    private static final int FRAMES_LOOKED_AT = 16;

    /** Innermost first. */
    public static List<AsyncCall> onStack() {
        List<AsyncCall> calls = new ArrayList<>(2);
        int[] frames = {0};
        Truffle.getRuntime().iterateFrames(frame -> {
            RootNode root = ((RootCallTarget) frame.getCallTarget()).getRootNode();
            if (root instanceof AbstractFunctionRootNode && !root.isInternal()) {
                Site call = root instanceof FunctionRootNode ? null : siteOf(frame.getCallNode());
                if (call != null) {
                    Object[] arguments =
                            frame.getFrame(FrameInstance.FrameAccess.READ_ONLY).getArguments();
                    calls.add(new AsyncCall(JSArguments.getResumeExecutionContext(arguments), call, frames[0] == 0));
                }
                frames[0]++;
            }
            return frames[0] < FRAMES_LOOKED_AT ? null : calls;
        });
        return calls;
    }

    private static @Nullable Site siteOf(@Nullable Node call) {
        SourceSection section = call == null ? null : call.getEncapsulatingSourceSection();
        for (Node node = call; node != null && section != null && section.isAvailable(); node = node.getParent()) {
            if (node instanceof StatementMeter statement && statement.site() != null) {
                return new Site(statement.site().owner(), section, null);
            }
        }
        return null;
    }
}
