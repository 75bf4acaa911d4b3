package dev.loopscope.node.buffer;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.Warnings;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.Unsupported;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** {@code Buffer}: a Uint8Array with another prototype. This is the constructor; {@link BufferMethods} is the rest. */
public final class NodeBuffer {
    public static final RealmLocal<JsValue> CONSTRUCTOR = new RealmLocal<>(realm -> declare());

    public static final int MAX_LENGTH = 1 << 28;

    /** Node would fail to allocate more than the machine's memory too. */
    private static final long LONGEST_IN_MEMORY = 8L << 30;

    private static final int MAX_STRING_LENGTH = 536_870_888;

    private NodeBuffer() {}

    public static JsValue module() {
        Api module = Api.object()
                .value("Buffer", Realm.current().get(CONSTRUCTOR))
                .value("kMaxLength", Check.MAX_SAFE)
                .value("kStringMaxLength", MAX_STRING_LENGTH)
                .value(
                        "constants",
                        Api.object()
                                .value("MAX_LENGTH", Check.MAX_SAFE)
                                .value("MAX_STRING_LENGTH", MAX_STRING_LENGTH)
                                .done())
                .function("isAscii", call -> Encoding.LATIN1
                        .decode(bytesOf(call.arg(0), JsValue.UNDEFINED, "input"))
                        .chars()
                        .allMatch(unit -> unit < 128))
                .function("isUtf8", call -> {
                    byte[] bytes = bytesOf(call.arg(0), JsValue.UNDEFINED, "input");
                    return Arrays.equals(bytes, Encoding.UTF8.encode(Encoding.UTF8.decode(bytes)));
                });
        return module.globals("Blob", "File", "atob", "btoa").done();
    }

    /** A Buffer over that very array. */
    public static JsValue of(byte[] bytes) {
        Realm.current().meter().charge(Cost.CONVERTING_BUILTIN);
        return adopt(Buffers.newUint8Array(bytes));
    }

    /** As {@link #of}, but a small one lies in the pool. */
    public static JsValue pooled(byte[] bytes) {
        if (!BufferPool.takes(bytes.length)) {
            return of(bytes);
        }
        Realm.current().meter().charge(Cost.CONVERTING_BUILTIN);
        return adopt(Realm.current().get(BufferPool.OF_REALM).add(bytes));
    }

    public static boolean isBuffer(JsValue value) {
        return Buffers.isView(value)
                && OrdinaryObjects.inherits(value, Realm.current().get(CONSTRUCTOR));
    }

    /** A Buffer over a part of a view's memory. */
    public static JsValue slice(JsValue view, int start, int end) {
        int offset = Buffers.isView(view) ? view.get("byteOffset").toInt32() : 0;
        return adopt(Buffers.newView("Uint8Array", Buffers.bufferOf(view), offset + start, Math.max(0, end - start)));
    }

    /** A string or view, as a Buffer. */
    public static JsValue coerce(JsValue data, JsValue encoding, String name) {
        if (Buffers.isView(data)) {
            return isBuffer(data) ? data : slice(data, 0, size(data));
        }
        return of(bytesOf(data, encoding, name));
    }

    /** A copy of the bytes of a string, view or buffer. */
    public static byte[] bytesOf(JsValue data, JsValue encoding, String name) {
        if (data.isString()) {
            return Encoding.of(encoding).encode(data.toText());
        } else if (!Buffers.isBufferSource(data)) {
            throw wrongData(name, data);
        }
        charge(size(data));
        return Buffers.bytes(data);
    }

    public static RuntimeException wrongData(String name, JsValue data) {
        return NodeErrors.invalidType(name, "of type string or an instance of Buffer, TypedArray, or DataView", data);
    }

    /** The bytes as a Buffer or, if an encoding is given, as text. */
    public static JsValue encoded(byte[] bytes, JsValue encoding) {
        boolean raw = !encoding.isString() || encoding.toText().equals("buffer");
        return raw ? of(bytes) : JsValue.of(Encoding.of(encoding).decode(bytes));
    }

    public static byte[] join(List<byte[]> parts) {
        ByteBuffer whole = ByteBuffer.wrap(
                allocate(parts.stream().mapToLong(part -> part.length).sum()));
        parts.forEach(whole::put);
        return whole.array();
    }

    public static void checkSize(long size) {
        if (size > MAX_LENGTH) {
            if (size <= LONGEST_IN_MEMORY) {
                Unsupported.note(NodeScope.current(), "a Buffer of over 256 MB");
            }
            throw JsError.rangeError("Array buffer allocation failed");
        }
    }

    public static byte[] allocate(long size) {
        checkSize(size);
        charge(size);
        return new byte[(int) size];
    }

    static int size(JsValue view) {
        return Buffers.memory(view).limit();
    }

    static void charge(long bytes) {
        Realm.current().meter().chargeIn("Buffer", Cost.KILOBYTE_CLONED, bytes / 1024, bytes / 64);
    }

    static JsValue checked(JsValue value, String name) {
        if (!Buffers.viewType(value).equals("Uint8Array")) {
            throw NodeErrors.invalidType(name, "an instance of Buffer or Uint8Array", value);
        }
        return value;
    }

    static int compare(byte[] left, byte[] right) {
        charge(left.length);
        return Integer.signum(Arrays.compareUnsigned(left, right));
    }

    private static JsValue adopt(JsValue view) {
        view.setPrototype(Realm.current().get(CONSTRUCTOR).get("prototype"));
        return view;
    }

    private static JsValue declare() {
        JsValue parent = Buffers.newUint8Array(new byte[0]).get("constructor");
        JsValue type = Api.subclass("Buffer", parent, NodeBuffer::construct);
        BufferMethods.declare(Api.prototypeOf(type));
        BufferNumbers.declare(Api.prototypeOf(type));
        BufferCodecs.declare(Api.prototypeOf(type));
        return Api.on(type)
                .value("poolSize", BufferPool.SIZE)
                .function("from", call -> from(call.arg(0), call))
                .function("of", call -> from(JsValue.of(call.from(0)), call))
                .function("alloc", NodeBuffer::alloc)
                .function("allocUnsafe", call -> pooled(zeros(call.arg(0))))
                .function("allocUnsafeSlow", NodeBuffer::alloc)
                .function("isBuffer", call -> isBuffer(call.arg(0)))
                .function(
                        "compare",
                        call -> compare(
                                Buffers.bytes(checked(call.arg(0), "buf1")),
                                Buffers.bytes(checked(call.arg(1), "buf2"))))
                .function("isEncoding", call -> call.arg(0).isString() && Encoding.named(call.text(0)) != null)
                .function("concat", NodeBuffer::concat)
                .function("byteLength", NodeBuffer::byteLength)
                .done();
    }

    private static JsValue construct(Call call) {
        Warnings.deprecateOutsidePackages(
                "DEP0005",
                "Buffer() is deprecated due to security and usability issues. Please use the Buffer.alloc(),"
                        + " Buffer.allocUnsafe(), or Buffer.from() methods instead.");
        return call.arg(0).isNumber() ? alloc(call) : from(call.arg(0), call);
    }

    private static int byteLength(Call call) {
        if (call.arg(0).isString()) {
            return Objects.requireNonNullElse(Encoding.named(call.arg(1).toString()), Encoding.UTF8)
                    .encode(call.text(0))
                    .length;
        } else if (!Buffers.isBufferSource(call.arg(0))) {
            throw NodeErrors.invalidType(
                    "string", "of type string or an instance of Buffer or ArrayBuffer", call.arg(0));
        }
        return size(call.arg(0));
    }

    private static byte[] zeros(JsValue given) {
        double size = Check.number(given, "size");
        if (!(size >= 0 && size <= Check.MAX_SAFE)) {
            throw NodeErrors.outOfRange("size", ">= 0 && <= " + Check.MAX_SAFE, given);
        }
        return allocate((long) size);
    }

    private static JsValue alloc(Call call) {
        JsValue buffer = of(zeros(call.arg(0)));
        return call.arg(1).isUndefined() ? buffer : buffer.invoke("fill", call.arg(1), 0, size(buffer), call.arg(2));
    }

    private static JsValue from(JsValue given, Call call) {
        JsValue source = ObjectKind.of(given) == ObjectKind.BOXED ? Reflection.unbox(given) : given;
        if (source.isString() || Buffers.viewType(source).equals("Uint8Array")) {
            return pooled(bytesOf(source, call.arg(1), "value"));
        } else if (Buffers.isBufferSource(source) && !Buffers.isView(source)) {
            long start = call.arg(1).toUint32();
            long end = call.arg(2).isUndefined()
                    ? size(source)
                    : start + call.arg(2).toUint32();
            if (Math.max(start, end) > size(source)) {
                throw NodeErrors.raise(NodeErrors.rangeError(
                        "ERR_BUFFER_OUT_OF_BOUNDS",
                        (start > size(source) ? "\"offset\"" : "\"length\"") + " is outside of buffer bounds"));
            }
            return slice(source, (int) start, (int) end);
        }
        JsValue items =
                source.isObject() && source.get("type").equals(JsValue.of("Buffer")) ? source.get("data") : source;
        if (!items.isObject() || items.get("length").isUndefined()) {
            JsValue convert = source.isObject() ? source.get(Symbols.TO_PRIMITIVE) : JsValue.UNDEFINED;
            JsValue text = convert.isCallable() ? convert.call(source, "string") : JsValue.UNDEFINED;
            if (text.isString()) {
                return from(text, call);
            }
            throw NodeErrors.invalidType(
                    "first argument",
                    "of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object",
                    source);
        }
        JsValue buffer = pooled(allocate(items.get("length").toUint32()));
        buffer.invoke("set", items);
        return buffer;
    }

    private static JsValue concat(Call call) {
        if (!call.arg(0).isArray()) {
            throw NodeErrors.invalidType("list", "an instance of Array", call.arg(0));
        }
        List<JsValue> parts = OrdinaryObjects.elements(call.arg(0));
        long total = 0;
        for (int i = 0; i < parts.size(); i++) {
            total += size(checked(parts.get(i), "list[" + i + "]"));
        }
        ByteBuffer whole = ByteBuffer.wrap(
                allocate(call.arg(1).isUndefined() ? total : Check.integer(call.arg(1), "length", 0, Check.MAX_SAFE)));
        for (JsValue part : parts) {
            whole.put(Buffers.memory(part).limit(Math.min(size(part), whole.remaining())));
        }
        return pooled(whole.array());
    }
}
