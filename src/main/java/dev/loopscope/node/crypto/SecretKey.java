package dev.loopscope.node.crypto;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** What {@code createSecretKey} returns: the only kind of {@code KeyObject} that is simulated. */
final class SecretKey extends HostObject {
    static final HostClass<SecretKey> KEY_OBJECT =
            HostClass.of("KeyObject", SecretKey.class, null, members -> members.constructor(0, call -> {
                        throw NodeErrors.unsupported("new crypto.KeyObject");
                    })
                    .staticMethod("from", 0, call -> {
                        throw NodeErrors.unsupported("crypto.KeyObject.from");
                    })
                    .getter("type", key -> "secret")
                    .method("toCryptoKey", 0, (key, call) -> {
                        throw NodeErrors.unsupported("KeyObject.toCryptoKey");
                    })
                    .method("equals", 0, (key, call) -> key.isSameAs(call.arg(0))));

    private static final HostClass<SecretKey> CLASS =
            HostClass.of("SecretKeyObject", SecretKey.class, KEY_OBJECT, members -> members.getter(
                            "symmetricKeySize", key -> key.bytes.length)
                    .method("export", 0, (key, call) -> key.export(Check.options(call.arg(0)))));

    private final byte[] bytes;

    SecretKey(Call call) {
        JsValue material = call.arg(0);
        if (!material.isString() && !Buffers.isBufferSource(material)) {
            throw NodeErrors.invalidType(
                    "key", "an instance of ArrayBuffer, Buffer, TypedArray, or DataView", material);
        }
        bytes = NodeBuffer.bytesOf(material, call.arg(1), "key").clone();
    }

    /** The bytes of a key that is given as text, as a buffer or as one of these. */
    static byte[] bytesOf(JsValue given) {
        SecretKey key = given.peer(SecretKey.class);
        if (key == null && !given.isString() && !Buffers.isBufferSource(given)) {
            throw NodeErrors.invalidType(
                    "key",
                    "of type string or an instance of ArrayBuffer, Buffer, TypedArray, DataView, KeyObject, or CryptoKey",
                    given);
        }
        return key != null ? key.bytes : NodeBuffer.bytesOf(given, JsValue.UNDEFINED, "key");
    }

    /**
     * What to throw for an attempt to read a public or private key. Token libraries try that first, and take a key that
     * fails for a secret. So what is plainly no PEM fails as in Node, and only the rest is unsupported.
     */
    static RuntimeException refuseAsymmetric(String api, JsValue given) {
        if ((!given.isString() && !Buffers.isBufferSource(given))
                || new String(bytesOf(given), StandardCharsets.ISO_8859_1).contains("-----BEGIN ")) {
            return NodeErrors.unsupported(api);
        }
        return NodeErrors.raise(Api.on(NodeErrors.plain("error:1E08010C:DECODER routines::unsupported"))
                .value("library", "DECODER routines")
                .value("reason", "unsupported")
                .value("code", "ERR_OSSL_UNSUPPORTED")
                .done());
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private boolean isSameAs(JsValue given) {
        SecretKey other = given.peer(SecretKey.class);
        if (other == null) {
            throw NodeErrors.invalidType("otherKeyObject", "an instance of KeyObject", given);
        }
        return Arrays.equals(bytes, other.bytes);
    }

    private JsValue export(JsValue options) {
        JsValue format = options.isUndefined() ? options : options.get("format");
        Check.oneOf(format, "options.format", List.of(JsValue.UNDEFINED, "buffer", "jwk"));
        if (format.isUndefined() || format.toText().equals("buffer")) {
            return NodeBuffer.of(bytes.clone());
        }
        return Api.object()
                .value("kty", "oct")
                .value("k", NodeBuffer.encoded(bytes, JsValue.of("base64url")))
                .done();
    }
}
