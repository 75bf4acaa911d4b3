package dev.loopscope.web.messaging;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import java.util.function.Supplier;

/** An object other than a port or a buffer that a message can take along, leaving the sender's own detached. */
public interface Transferable {
    /** Throws if it cannot go now. The index is its place in the transfer list. */
    void checkTransferable(Call call, int index);

    /** Detaches it. The supplier holds nothing of this realm, and makes its successor in the running one. */
    Supplier<HostObject> transfer();
}
