package dev.loopscope.js.values;

import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.array.TypedArrayFactory;
import com.oracle.truffle.js.runtime.builtins.JSArrayBuffer;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferObject;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferView;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferViewBase;
import com.oracle.truffle.js.runtime.builtins.JSDataView;
import com.oracle.truffle.js.runtime.builtins.JSDataViewObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import java.nio.ByteBuffer;

/** ArrayBuffers, typed arrays and DataViews, as Java makes and reads them. Nothing here runs script. */
public final class Buffers {
    /** Marks an ArrayBuffer that must not be detached, as Node's pool of Buffers. */
    public static final OrdinaryObjects.Slot<Boolean> UNTRANSFERABLE = new OrdinaryObjects.Slot<>(Boolean.class);

    private Buffers() {}

    /** An ArrayBuffer over that very array. */
    public static JsValue newArrayBuffer(byte[] bytes) {
        Realm realm = Realm.current();
        return new JsValue(JSArrayBuffer.createArrayBuffer(realm.context(), realm.graal(), bytes));
    }

    /** A Uint8Array over that very array. */
    public static JsValue newUint8Array(byte[] bytes) {
        return newView("Uint8Array", newArrayBuffer(bytes), 0, bytes.length);
    }

    /** The type is a constructor's name, such as "DataView". A length of -1 follows the buffer's. */
    public static JsValue newView(String type, JsValue buffer, int byteOffset, int length) {
        Realm realm = Realm.current();
        JSContext context = realm.context();
        JSArrayBufferObject memory = (JSArrayBufferObject) buffer.raw();
        if (type.equals("DataView")) {
            return new JsValue(JSDataView.createDataView(context, realm.graal(), memory, byteOffset, length));
        }
        JsValue constructor = new JsValue(realm.graal().getArrayBufferViewConstructor(TypedArrayFactory.valueOf(type)));
        return constructor.construct(buffer, byteOffset, length < 0 ? JsValue.UNDEFINED : length);
    }

    /** False for a SharedArrayBuffer. */
    public static boolean isArrayBuffer(JsValue value) {
        return value.raw() instanceof JSArrayBufferObject && !isSharedArrayBuffer(value);
    }

    public static boolean isSharedArrayBuffer(JsValue value) {
        return value.raw() instanceof JSArrayBufferObject.Shared;
    }

    /** A typed array or a DataView. */
    public static boolean isView(JsValue value) {
        return value.raw() instanceof JSArrayBufferViewBase;
    }

    /** A buffer of either kind, or a view. */
    public static boolean isBufferSource(JsValue value) {
        return value.raw() instanceof JSArrayBufferObject || isView(value);
    }

    /** "Uint8Array", "DataView" and so on; empty if it is no view. */
    public static String viewType(JsValue value) {
        return value.raw() instanceof JSArrayBufferViewBase view
                ? view.getClassName().toJavaStringUncached()
                : "";
    }

    /** The buffer behind a view, or the buffer itself. */
    public static JsValue bufferOf(JsValue source) {
        return source.raw() instanceof JSArrayBufferViewBase view ? new JsValue(view.getArrayBuffer()) : source;
    }

    public static boolean isDetached(JsValue source) {
        return ((JSArrayBufferObject) bufferOf(source).raw()).isDetached();
    }

    /** The very bytes of a buffer or view, from position 0 to the limit. Empty once detached or out of bounds. */
    public static ByteBuffer memory(JsValue source) {
        JSArrayBufferObject buffer = (JSArrayBufferObject) bufferOf(source).raw();
        if (buffer.isDetached() || isOutOfBounds(source)) {
            return ByteBuffer.allocate(0);
        }
        ByteBuffer all = buffer instanceof JSArrayBufferObject.Heap heap
                ? ByteBuffer.wrap(heap.getByteArray())
                : JSArrayBufferObject.getDirectByteBuffer(buffer);
        if (source.raw() instanceof JSTypedArrayObject array) {
            return all.slice(array.getByteOffset(), array.getByteLength());
        }
        return source.raw() instanceof JSDataViewObject view
                ? all.slice(view.getByteOffset(), view.getByteLength())
                : all.slice(0, buffer.getByteLength());
    }

    /** A copy of the bytes of a buffer or view. */
    public static byte[] bytes(JsValue source) {
        ByteBuffer memory = memory(source);
        byte[] copy = new byte[memory.remaining()];
        Realm.current().meter().charge(Cost.KILOBYTE_COPIED, copy.length / 1024);
        memory.get(copy);
        return copy;
    }

    public static void detach(JsValue buffer) {
        Realm.current().context().getTypedArrayNotDetachedAssumption().invalidate();
        ((JSArrayBufferObject) buffer.raw()).detachArrayBuffer();
    }

    public static boolean isOutOfBounds(JsValue source) {
        JSContext context = Realm.current().context();
        return source.raw() instanceof JSTypedArrayObject array
                ? JSArrayBufferView.isOutOfBounds(array, context)
                : source.raw() instanceof JSDataViewObject view && JSDataView.isOutOfBounds(view, context);
    }
}
