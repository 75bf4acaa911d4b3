package dev.loopscope.web.fetch;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.js.values.Intrinsics;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.Dialect;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.streams.ReadableStream;
import dev.loopscope.web.text.MimeType;
import dev.loopscope.web.text.Utf8;
import dev.loopscope.web.url.api.SearchParams;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The Body mixin of Request and Response. Plain bytes become a stream only if script asks for one. */
public abstract class Body extends HostObject {
    Headers headers = new Headers();
    private byte @Nullable [] bytes;
    private @Nullable ReadableStream stream;
    private @Nullable AbortSignal abortedBy;
    private boolean consumed;

    /** True for what a server, a cache or a Blob gave. Chromium has an empty one even where script sees none. */
    private boolean fromElsewhere;

    static <T extends Body> void declare(Members<T> members) {
        members.getter("headers", body -> body.headers)
                .getter("body", Body::stream)
                .getter("bodyUsed", Body::isUsed)
                .promising(
                        "arrayBuffer",
                        0,
                        (body, call) -> body.consume(call, bytes -> Buffers.newArrayBuffer(bytes.clone())))
                .promising("blob", 0, (body, call) -> body.consume(call, bytes -> new Blob(bytes, body.mediaType())))
                .promising(
                        "bytes", 0, (body, call) -> body.consume(call, bytes -> Buffers.newUint8Array(bytes.clone())))
                .promising(
                        "formData",
                        0,
                        (body, call) -> body.consume(call, bytes -> FormEncoding.parse(bytes, body.mediaType())))
                .promising("json", 0, (body, call) -> body.consume(call, body::parseJson))
                .promising("text", 0, (body, call) -> body.consume(call, Utf8::decode));
    }

    /** The bytes of anything but a stream. Its media type goes into the headers, unless they have one. */
    public static byte[] extract(JsValue value, Headers headers) {
        HostObject peer = value.peer(HostObject.class);
        if (peer instanceof FormData form) {
            headers.suggestType("multipart/form-data; boundary=" + FormEncoding.boundary());
            byte[] encoded = FormEncoding.multipart(form);
            Realm.current().meter().charge(Cost.CHARACTER, encoded.length);
            return encoded;
        } else if (peer instanceof SearchParams) {
            headers.suggestType("application/x-www-form-urlencoded;charset=UTF-8");
        } else if (peer instanceof Blob blob) {
            headers.suggestType(blob.type());
        } else if (!Buffers.isBufferSource(value)) {
            headers.suggestType("text/plain;charset=UTF-8");
        }
        return Blob.bytesOf(value);
    }

    /** True if it cannot be read any more. */
    public final boolean isUnusable() {
        return isUsed() || (stream != null && stream.isLocked());
    }

    /** Uses it up. Unless it is a stream, the receiver is called at once: with null if there is no body. */
    public final void readAll(Consumer<@Nullable Blob> receiver, Consumer<JsValue> failed) {
        consumed = hasBody();
        if (stream != null && bytes != null) {
            // Script only looked at the stream, as logging does, which must not change when the bytes come.
            stream.drain(chunk -> {}, () -> {}, reason -> {});
        }
        if (stream == null || bytes != null) {
            receiver.accept(bytes == null ? null : new Blob(bytes, ""));
            return;
        }
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        stream.drain(
                chunk -> {
                    if (!Buffers.viewType(chunk).equals("Uint8Array")) {
                        throw JsError.typeError("Received non-Uint8Array chunk");
                    }
                    Blob.append(all, Buffers.bytes(chunk));
                },
                () -> receiver.accept(new Blob(all.toByteArray(), "")),
                failed);
    }

    final boolean hasBody() {
        return bytes != null || stream != null;
    }

    /** Null unless its bytes are still to come. */
    final @Nullable ReadableStream arriving() {
        return bytes == null ? stream : null;
    }

    final void setContent(@Nullable Blob content, boolean wasReceived) {
        bytes = content == null ? null : content.bytes();
        fromElsewhere = wasReceived;
    }

    final void setStream(@Nullable ReadableStream arriving) {
        stream = arriving;
    }

    final void setBody(Call call, JsValue value) {
        stream = IterableBody.streamOf(value);
        if (stream == null) {
            bytes = extract(value, headers);
            fromElsewhere = value.peer(Blob.class) != null;
        } else if (stream.isLocked() || stream.isDisturbed()) {
            throw call.typeError(hostClass().name() + " body object should not be disturbed or locked");
        }
    }

    /** An abort from now on makes reading it fail. */
    final void failWith(AbortSignal signal) {
        abortedBy = signal;
    }

    final void takeBodyOf(Body other) {
        bytes = other.bytes;
        stream = other.stream;
        fromElsewhere = other.fromElsewhere;
        other.consumed = other.hasBody();
    }

    /** The part of {@code clone()} that requests and responses share. */
    final void copyFrom(Body other) {
        headers = other.headers.copy();
        bytes = other.bytes;
        fromElsewhere = other.fromElsewhere;
        abortedBy = other.abortedBy;
        if (other.stream != null) {
            List<ReadableStream> branches = other.stream.tee();
            other.stream = branches.get(0);
            stream = branches.get(1);
        }
    }

    final void checkCloneable(Call call) {
        if (isUnusable()) {
            throw Dialect.typeError(
                    call,
                    hostClass().name() + " body is already used",
                    hostClass().name() + ".clone: Body has already been consumed.");
        }
    }

    final boolean isUsed() {
        return consumed || (stream != null && stream.isDisturbed());
    }

    final @Nullable ReadableStream stream() {
        if (stream == null && bytes != null) {
            ReadableStream made = ReadableStream.ofBytes(consumed ? new byte[0] : bytes, fromElsewhere);
            AbortSignal signal = abortedBy;
            if (consumed) {
                made.drain(chunk -> {}, () -> {}, reason -> {});
            } else if (signal != null && signal.isAborted()) {
                made.error(signal.reason());
            } else if (signal != null) {
                signal.whenAborted(() -> made.error(signal.reason()));
            }
            stream = made;
        }
        return stream;
    }

    final String mediaType() {
        String type = Objects.requireNonNullElse(headers.get("content-type"), "");
        return Quirk.MEDIA_TYPES_ARE_NORMALIZED.applies() ? Objects.toString(MimeType.ofHeader(type), "") : type;
    }

    final JsValue consume(Call call, Function<byte[], Object> convert) {
        GlobalScope scope = GlobalScope.of(call.realm());
        if (isUnusable()) {
            throw Dialect.typeError(
                    call,
                    isUsed() ? "body stream already read" : "body stream is locked",
                    "Body is unusable: Body has already been read");
        }
        Deferred result = call.realm().newDeferred();
        readAll(
                content -> {
                    byte[] all = content == null ? new byte[0] : content.bytes();
                    Runnable settle = () -> result.settleWith(() -> {
                        if (abortedBy != null && content != null) {
                            abortedBy.throwIfAborted();
                        }
                        scope.meter().charge(Cost.KILOBYTE_COPIED, all.length / 1024);
                        return convert.apply(all);
                    });
                    if (content != null) {
                        InParallel.read(scope, 0, JobKind.BODY, settle);
                    } else {
                        settle.run();
                    }
                },
                reason -> result.reject(
                        scope.has(Quirk.BODY_ERRORS_ARE_HIDDEN) && abortedBy == null
                                ? JsError.valueOf(JsError.typeError("Failed to fetch"))
                                : reason));
        return result.promise();
    }

    final JsValue parseJson(byte[] content) {
        if (!hasBody() && !fromElsewhere && Quirk.NO_BODY_HAS_ITS_OWN_JSON_ERROR.applies()) {
            throw JsError.syntaxError("Unexpected end of input");
        }
        return Intrinsics.parseJson(Utf8.decode(content));
    }
}
