package dev.loopscope.js.costs;

import com.oracle.truffle.js.runtime.builtins.JSArrayBufferObject;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import dev.loopscope.js.meter.Cost;

/** Buffers, their views, and the methods of typed arrays that go by bytes. The rest are priced as those of arrays. */
final class BufferPrices {
    /** A typed array of more bytes has memory of its own. */
    private static final int BYTES_IN_THE_HEAP = 64;

    private BufferPrices() {}

    static void addTo(PriceList list) {
        list.add(Price.ALLOCATING.after(BufferPrices::newTypedArray), """
                : ArrayBuffer SharedArrayBuffer TypedArray BigInt64Array BigUint64Array Float16Array Float32Array
                : Float64Array Int16Array Int32Array Int8Array Uint16Array Uint32Array Uint8Array Uint8ClampedArray""");
        list.add(
                Price.ALLOCATING.after(use -> use.charge(Cost.SLOT_ITERATED, Sizes.of(use.result))),
                "TypedArray.: from of");
        list.add(Price.ALLOCATING.after(use -> use.charge(Cost.KILOBYTE_CLONED, Sizes.bytes(use.result) >> 10)), """
                ArrayBuffer.prototype.: slice
                SharedArrayBuffer.prototype.: slice
                TypedArray.prototype.: slice with""");
        list.add(Price.ALLOCATING.before(BufferPrices::set), "TypedArray.prototype.: set");
        list.add(Price.ALLOCATING.before(use -> fillBytes(use, ArrayPrices.range(use))), "TypedArray.prototype.: fill");
        list.add(
                Price.ALLOCATING.before(use -> fillBytes(use, ArrayPrices.copiedWithin(use))),
                "TypedArray.prototype.: copyWithin");
        list.add(Price.ALLOCATING, "TypedArray.prototype.: subarray\n: DataView");
        list.add(Price.flat(Cost.BUFFER_ALLOCATION), """
                ArrayBuffer.prototype.: resize transfer transferToFixedLength
                SharedArrayBuffer.prototype.: grow""");
        list.add(PriceList.INLINED, """
                ArrayBuffer.: isView
                ArrayBuffer.prototype.get : byteLength detached maxByteLength resizable
                SharedArrayBuffer.prototype.get : byteLength growable maxByteLength
                DataView.prototype.get : buffer byteLength byteOffset
                DataView.prototype.get: BigInt64 BigUint64 Float16 Float32 Float64 Int16 Int32 Int8 Uint16 Uint32 Uint8
                DataView.prototype.set: BigInt64 BigUint64 Float16 Float32 Float64 Int16 Int32 Int8 Uint16 Uint32 Uint8""");
    }

    private static void newTypedArray(Use use) {
        Object source = use.arg(0);
        long bytes = source instanceof JSArrayBufferObject ? 0 : Sizes.bytes(use.result);
        if (bytes > BYTES_IN_THE_HEAP) {
            use.charge(Cost.BUFFER_ALLOCATION);
            use.charge(source instanceof JSTypedArrayObject ? Cost.KILOBYTE_CLONED : Cost.KILOBYTE_FILLED, bytes >> 10);
        }
        if (source instanceof JSArrayObject) {
            use.charge(Cost.SLOT_ITERATED, Sizes.of(source));
        }
    }

    private static void set(Use use) {
        if (use.arg(0) instanceof JSTypedArrayObject source) {
            use.charge(Cost.KILOBYTE_FILLED, Sizes.bytes(source) >> 10);
        } else {
            use.charge(Cost.SLOT_ITERATED, Sizes.of(use.arg(0)));
        }
    }

    private static void fillBytes(Use use, long elements) {
        use.charge(Cost.KILOBYTE_FILLED, Sizes.bytes(use.self) / Math.max(1, Sizes.of(use.self)) * elements / 1024);
    }
}
