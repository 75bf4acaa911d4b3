package dev.loopscope.node.buffer;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.values.Buffers;

/** Small Buffers are cut from one shared ArrayBuffer, which a program sees when it takes {@code buffer.buffer}. */
final class BufferPool {
    static final RealmLocal<BufferPool> OF_REALM = new RealmLocal<>(realm -> new BufferPool());
    static final int SIZE = 8192;

    private static final int ALIGNMENT = 8;

    /** Node's start-up has taken the first bytes of the first pool. */
    private int used = ALIGNMENT;

    private JsValue memory = newMemory();

    private BufferPool() {}

    static boolean takes(int length) {
        return length > 0 && length < SIZE / 2;
    }

    /** A Uint8Array in the pool, with a copy of those bytes. */
    JsValue add(byte[] bytes) {
        if (bytes.length > SIZE - used || Buffers.isDetached(memory)) {
            memory = newMemory();
            used = 0;
        }
        Buffers.memory(memory).put(used, bytes);
        JsValue view = Buffers.newView("Uint8Array", memory, used, bytes.length);
        used += (bytes.length + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
        return view;
    }

    private static JsValue newMemory() {
        JsValue made = Buffers.newArrayBuffer(new byte[SIZE]);
        Buffers.UNTRANSFERABLE.put(made, true);
        return made;
    }
}
