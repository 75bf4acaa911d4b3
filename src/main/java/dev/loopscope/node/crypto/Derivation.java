package dev.loopscope.node.crypto;

import dev.loopscope.js.JsValue;
import dev.loopscope.loop.World;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.buffer.NodeBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One call that derives a key from a password: its real key, and its modelled cost. */
abstract class Derivation {
    static final int MAX_KEY_BYTES = 1 << 20;

    /** Lessons derive the same key several times over, to fill the pool. */
    private static final World.Shared<Map<List<Object>, byte[]>> DERIVED = new World.Shared<>(world -> new HashMap<>());

    abstract long costPs();

    /** All that the key depends on. */
    abstract List<Object> inputs();

    abstract byte[] derive();

    final JsValue key() {
        NodeScope scope = NodeScope.current();
        Map<List<Object>, byte[]> derived = scope.world().get(DERIVED);
        // The real work uses up the budget, but its time is the modelled cost, which may be another thread's.
        scope.meter().free(() -> derived.computeIfAbsent(inputs(), unused -> derive()));
        return NodeBuffer.of(Objects.requireNonNull(derived.get(inputs())).clone());
    }
}
