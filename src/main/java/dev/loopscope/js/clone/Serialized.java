package dev.loopscope.js.clone;

import com.oracle.truffle.js.runtime.JSErrorType;
import com.oracle.truffle.js.runtime.builtins.JSArrayBuffer;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferObject;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.values.Buffers;
import java.util.List;
import java.util.function.Supplier;

/**
 * A value as the <a href="https://html.spec.whatwg.org/#structuredserializeinternal">structured clone</a> keeps it: a
 * flat tape that belongs to no realm. Objects are numbered in the order that they are met, so that one may recur.
 */
public final class Serialized {
    /** Implemented by a host object that can be cloned. */
    public interface Copyable {
        /** The supplier holds nothing of this realm, and makes the copy in the running one. */
        Supplier<HostObject> snapshot();
    }

    /** Words the DataCloneErrors, which differ between runtimes. */
    public interface Refusals {
        RuntimeException because(String reason);

        RuntimeException of(HostObject uncloneable);
    }

    enum Mark {
        OBJECT,
        MAP,
        SET,
        HOLE,
        END
    }

    record Seen(int number) {}

    /** So many elements follow in order, then properties up to an end mark. */
    record ArrayStart(long length, int elements) {}

    /** Its hidden properties follow, up to an end mark. */
    record ErrorStart(JSErrorType type) {}

    /** Its buffer follows. */
    record ViewStart(String type, int byteOffset, int length) {}

    /** An object that holds no other. */
    record Leaf(Supplier<JsValue> make) {}

    final Object[] tape;
    final int objects;

    Serialized(Object[] tape, int objects) {
        this.tape = tape;
        this.objects = objects;
    }

    /** Runs getters. The transferred objects are only referred to. Shared memory cannot go into storage. */
    public static Serialized of(JsValue value, List<JsValue> transferred, boolean forStorage, Refusals refusals) {
        return new CloneWriter(transferred, forStorage, refusals).write(value);
    }

    /** A new copy in the running realm. {@code received} stand for the transferred objects, in their order. */
    public JsValue read(List<JsValue> received) {
        return new CloneReader(this, received).read();
    }

    /** Detaches an ArrayBuffer. The result makes one over the same memory in the running realm, once. */
    public static Supplier<JsValue> transfer(JsValue buffer) {
        JSArrayBufferObject.Heap heap = (JSArrayBufferObject.Heap) buffer.raw();
        byte[] bytes = heap.getByteArray();
        int length = heap.getByteLength();
        int maxLength = heap.getMaxByteLength();
        Buffers.detach(buffer);
        return () -> buffer(bytes, length, maxLength);
    }

    static JsValue buffer(byte[] bytes, int length, int maxLength) {
        Realm realm = Realm.current();
        return new JsValue(JSArrayBuffer.createArrayBuffer(realm.context(), realm.graal(), bytes, length, maxLength));
    }
}
