package dev.loopscope.js;

import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSSharedArrayBuffer;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Time;
import java.nio.ByteBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-atomics.wait">Waiting</a> on shared memory, which GraalJS does in real time. */
public final class SharedMemory {
    public static final Map<String, HostFunction.Body> REPLACED = Map.of(
            "Atomics.wait",
            call -> doWait(call, false),
            "Atomics.waitAsync",
            call -> doWait(call, true),
            "Atomics.notify",
            SharedMemory::doNotify,
            "Atomics.pause",
            SharedMemory::pause);

    /** One place in shared memory, whichever realm's view leads to it. */
    public static final class Cell {
        private final ByteBuffer memory;
        private final int offset;

        private Cell(JSTypedArrayObject view, int index) {
            memory = JSSharedArrayBuffer.getDirectByteBuffer(view.getArrayBuffer());
            offset = view.getByteOffset() + index * view.getArrayType().bytesPerElement();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Cell cell && isSameMemory(cell) && offset == cell.offset;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(memory) * 31 + offset;
        }

        @Override
        public String toString() {
            return "byte " + offset;
        }

        /** Buffers are equal by their content, which is not what is meant here. */
        @SuppressWarnings("ReferenceEquality")
        private boolean isSameMemory(Cell other) {
            return memory == other.memory;
        }
    }

    /** The waiter lists of a run, as one realm uses them. A timeout of {@link Time#NEVER} is none. */
    public interface Waiting {
        boolean canBlock();

        /** Lets the agents that are behind write first. */
        void synchronize();

        /** Returns "ok" or "timed-out". */
        String block(Cell cell, long timeoutPs);

        /** Returns a promise of the same. */
        JsValue promise(Cell cell, long timeoutPs);

        /** Returns how many it woke. */
        int wake(Cell cell, int most);
    }

    private SharedMemory() {}

    private static Object doWait(Call call, boolean async) {
        JSTypedArrayObject view = waitableView(call);
        if (!JSSharedArrayBuffer.isJSSharedArrayBuffer(view.getArrayBuffer())) {
            throw JsError.typeError(describe(view) + " is not a shared typed array.");
        }
        int index = indexIn(view, call);
        long expected = isWide(view)
                ? JSRuntime.toBigInt(call.arg(2).raw).longValue()
                : call.arg(2).toInt32();
        double ms = call.number(3);
        long timeoutPs = Double.isNaN(ms) ? Time.NEVER : Time.ofMs(Math.max(0, ms));
        Waiting waiting = call.realm().host().waiting();
        if (!async && !waiting.canBlock()) {
            throw JsError.typeError("Atomics.wait cannot be called in this context");
        }
        waiting.synchronize();
        Object element = JSObject.get(view, index);
        long actual = element instanceof BigInt wide ? wide.longValue() : ((Number) element).longValue();
        String atOnce = actual != expected ? "not-equal" : timeoutPs == 0 ? "timed-out" : null;
        if (atOnce == null) {
            call.realm().meter().note(Effect.CHANGES);
        }
        Cell cell = new Cell(view, index);
        if (!async) {
            return atOnce != null ? atOnce : waiting.block(cell, timeoutPs);
        }
        return call.realm()
                .newObject()
                .define("async", atOnce == null)
                .define("value", atOnce != null ? atOnce : waiting.promise(cell, timeoutPs));
    }

    private static Object doNotify(Call call) {
        JSTypedArrayObject view = waitableView(call);
        int index = indexIn(view, call);
        int most = call.arg(2).isUndefined() ? Integer.MAX_VALUE : (int) Math.max(0, call.number(2));
        call.realm().meter().note(Effect.CHANGES);
        if (!JSSharedArrayBuffer.isJSSharedArrayBuffer(view.getArrayBuffer())) {
            return 0;
        }
        return call.realm().host().waiting().wake(new Cell(view, index), most);
    }

    private static Object pause(Call call) {
        JsValue turns = call.arg(0);
        if (!turns.isUndefined() && !(turns.isNumber() && turns.toNumber() % 1 == 0)) {
            throw JsError.typeError("Atomics.pause argument must be undefined or an integer");
        }
        return JsValue.UNDEFINED;
    }

    private static JSTypedArrayObject waitableView(Call call) {
        if (call.arg(0).raw instanceof JSTypedArrayObject view
                && (isWide(view) || typeOf(view).equals("Int32Array"))) {
            if (view.getArrayBuffer().isDetached()) {
                throw JsError.typeError("Cannot perform Atomics.wait on a detached ArrayBuffer");
            }
            return view;
        }
        String given = call.arg(0).raw instanceof JSTypedArrayObject view
                ? describe(view)
                : call.arg(0).toString();
        throw JsError.typeError(given + " is not an int32 or BigInt64 typed array.");
    }

    private static int indexIn(JSTypedArrayObject view, Call call) {
        int length = view.getLength();
        double index = call.number(1);
        if (index <= -1 || index >= length || length == 0) {
            throw JsError.rangeError("Invalid atomic access index");
        }
        return (int) index;
    }

    private static boolean isWide(JSTypedArrayObject view) {
        return typeOf(view).equals("BigInt64Array");
    }

    private static String typeOf(JSTypedArrayObject view) {
        return view.getClassName().toJavaStringUncached();
    }

    private static String describe(JSTypedArrayObject view) {
        return "[object " + typeOf(view) + "]";
    }
}
