package dev.loopscope.web.files;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.clone.Serialized;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.crypto.Crypto;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.streams.ReadableStream;
import dev.loopscope.web.text.Utf8;
import dev.loopscope.web.url.Url;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Bytes that never change, with a media type. */
@Touches(Touch.NOTHING)
public class Blob extends HostObject implements Serialized.Copyable {
    public static final HostClass<Blob> CLASS = HostClass.of("Blob", Blob.class, null, members -> members.constructor(
                    0, call -> of(call, new Dictionary(call, call.arg(1), "BlobPropertyBag")))
            .getter("size", Blob::size)
            .getter("type", Blob::type)
            .promising("arrayBuffer", 0, (blob, call) -> blob.read(() -> Buffers.newArrayBuffer(blob.bytes.clone())))
            .promising("bytes", 0, (blob, call) -> blob.read(() -> Buffers.newUint8Array(blob.bytes.clone())))
            .method("slice", 0, Blob::slice)
            .method("stream", 0, (blob, call) -> ReadableStream.ofBytes(blob.bytes, true))
            .promising("text", 0, (blob, call) -> blob.read(() -> Utf8.decode(blob.bytes))));

    private static final int MAX_BYTES = 1 << 28;

    private final byte[] bytes;
    private final String type;

    /** It keeps that very array. */
    public Blob(byte[] bytes, String type) {
        this.bytes = bytes;
        this.type = type.chars().allMatch(c -> c >= 0x20 && c <= 0x7E) ? type.toLowerCase(Locale.ROOT) : "";
    }

    /** {@code URL.createObjectURL} and {@code URL.revokeObjectURL}. */
    public static <T extends HostObject> void declareUrls(Members<T> members) {
        members.staticMethod("createObjectURL", 1, Blob::createUrl).staticMethod("revokeObjectURL", 1, call -> {
            Url url = Url.parse(call.text(0));
            if (url != null) {
                Resources.of(GlobalScope.of(call.realm()).world()).removeBlob(url);
            }
            return JsValue.UNDEFINED;
        });
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** Its own array, which nobody may change. */
    public final byte[] bytes() {
        return bytes;
    }

    public final String type() {
        return type;
    }

    @Override
    public Supplier<HostObject> snapshot() {
        return () -> new Blob(bytes, type);
    }

    /** The bytes of a Blob or a buffer, or else the value's text as UTF-8. */
    public static byte[] bytesOf(JsValue part) {
        Blob blob = part.peer(Blob.class);
        if (blob == null && Buffers.isBufferSource(part)) {
            return Buffers.bytes(part);
        }
        byte[] bytes = blob != null ? blob.bytes : Utf8.encode(part.toText());
        Realm.current().meter().charge(Cost.CHARACTER, blob != null ? 0 : bytes.length);
        return bytes;
    }

    /** Adds to the bytes of a Blob or a body in the making, which are bounded. */
    public static void append(ByteArrayOutputStream out, byte[] bytes) {
        if (bytes.length > MAX_BYTES - out.size()) {
            throw JsError.rangeError("Loopscope holds at most 256 MiB in one Blob or body.");
        }
        Realm.current().meter().charge(Cost.KILOBYTE_COPIED, bytes.length / 1024);
        out.writeBytes(bytes);
    }

    /** Joins the parts in the call's first argument. */
    static Blob of(Call call, Dictionary options) {
        List<JsValue> parts = call.arg(0).isUndefined() ? List.of() : call.sequence(call.arg(0));
        boolean unixLines =
                options.choice("endings", "EndingType", "transparent", "native").equals("native");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (JsValue part : parts) {
            append(
                    out,
                    bytesOf(
                            unixLines && part.isString()
                                    ? JsValue.of(part.toText().replaceAll("\r\n?", "\n"))
                                    : part));
        }
        return new Blob(out.toByteArray(), options.text("type", ""));
    }

    /** Script has asked for its size or its bytes. */
    protected void examined() {}

    private int size() {
        examined();
        return bytes.length;
    }

    private JsValue read(Supplier<@Nullable Object> result) {
        examined();
        GlobalScope scope = GlobalScope.current();
        scope.meter().charge(Cost.KILOBYTE_COPIED, bytes.length / 1024);
        Deferred promise = scope.realm().newDeferred();
        InParallel.read(scope, InParallel.ROUND_TRIP_PS, JobKind.other("blob"), () -> promise.settleWith(result));
        return promise.promise();
    }

    private Blob slice(Call call) {
        int start = offset(call.arg(0), 0);
        int end = Math.max(start, offset(call.arg(1), bytes.length));
        call.realm().meter().charge(Cost.KILOBYTE_COPIED, (end - start) / 1024);
        return new Blob(Arrays.copyOfRange(bytes, start, end), call.text(2, ""));
    }

    private int offset(JsValue value, int absent) {
        double given = value.isUndefined() ? absent : Math.rint(value.toNumber());
        return (int) (given < 0 ? Math.max(0, bytes.length + given) : Math.min(given, bytes.length));
    }

    private static String createUrl(Call call) {
        Blob blob = call.arg(0).peer(Blob.class);
        if (blob == null) {
            throw call.typeError("Overload resolution failed.");
        }
        GlobalScope scope = GlobalScope.of(call.realm());
        Url base = scope.ownUrl();
        Url url =
                Url.of("blob:" + (base == null ? "nodedata:" : base.origin() + "/") + Crypto.randomUuid(scope.world()));
        Resources.of(scope.world()).addBlob(url, blob.bytes, blob.type);
        return url.href();
    }
}
