package dev.loopscope.node;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.ModuleSource;
import dev.loopscope.loop.World;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.messaging.MessagePort;
import dev.loopscope.web.messaging.PortEnd;
import org.jspecify.annotations.Nullable;

/**
 * What a Node global needs from the APIs that are built on it. {@code node.globals} provides it, so that this package
 * names none of them.
 */
public interface NodeBindings {
    World.Shared<NodeBindings> OF_RUN = World.Shared.provided();

    /** The {@code process} object, as the loop uses it. */
    interface NodeProcess {
        JsValue toJs();

        /** Returns whether anything listened. */
        boolean emit(String event, @Nullable Object... arguments);

        boolean listensTo(String event);

        boolean hasListener(String event);

        /** Gives a line to that stream's {@code write} if script has put its own there or writes are waiting, and says whether it did. */
        boolean divert(String streamName, String line);
    }

    NodeProcess newProcess(NodeScope scope);

    MessagePort newPort(NodeScope scope, PortEnd end);

    ModuleSource moduleSource(NodeScope scope);

    /** Warns if the target now has suspiciously many listeners of that type. */
    void checkListenerLimit(EventTarget target, String type, int count);
}
