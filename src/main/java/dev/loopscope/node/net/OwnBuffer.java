package dev.loopscope.node.net;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.support.Check;

/** A socket's {@code onread} option: bytes go into the program's own buffer, and not through the stream. */
final class OwnBuffer {
    private final JsValue source;
    private final JsValue callback;
    private JsValue buffer;

    OwnBuffer(JsValue option) {
        this.source = option.get("buffer");
        this.callback = option.get("callback");
        this.buffer = source;
        renew();
    }

    boolean isUsed() {
        return callback.isCallable() && Buffers.isView(buffer) && size() > 0;
    }

    int size() {
        return Buffers.memory(buffer).limit();
    }

    /** Says whether the program wants more. */
    boolean deliver(JsValue socket, byte[] bytes) {
        Buffers.memory(buffer).put(bytes);
        boolean wantsMore = !Check.isFalse(callback.call(socket, bytes.length, buffer));
        renew();
        return wantsMore;
    }

    private void renew() {
        JsValue next = source.isCallable() && callback.isCallable() ? source.call(JsValue.UNDEFINED) : buffer;
        buffer = Buffers.isView(next) ? next : buffer;
    }
}
