package dev.loopscope.node.crypto;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.BlockingCall;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.ThreadPool;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.Approximated;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;

/** The {@code crypto} module. Its randomness comes from the scenario's seed, so it is no secret. */
public final class CryptoModule {
    private CryptoModule() {}

    public static JsValue module() {
        return Api.object()
                .function("createHash", call -> new Hasher(plain(call.arg(0))))
                .function(
                        "createHmac",
                        call -> new Hasher(keyed(Check.string(call.arg(0), "hmac"), SecretKey.bytesOf(call.arg(1)))))
                .function("createSecretKey", SecretKey::new)
                .function("createPrivateKey", call -> {
                    throw SecretKey.refuseAsymmetric("crypto.createPrivateKey", call.arg(0));
                })
                .function("createPublicKey", call -> {
                    throw SecretKey.refuseAsymmetric("crypto.createPublicKey", call.arg(0));
                })
                .lazy("KeyObject", () -> Realm.current().constructorOf(SecretKey.KEY_OBJECT))
                .function("hash", call -> new Hasher(plain(call.arg(0)))
                        .update(call.arg(1), JsValue.UNDEFINED)
                        .finish(JsValue.of(call.text(2, "hex"))))
                .function("getHashes", call -> {
                    Approximated.note(
                            NodeScope.current(),
                            "`crypto.getHashes` lists only the hashes that Loopscope has. Node's list is longer.",
                            "Name the hash that the program needs.");
                    return Digest.NAMES;
                })
                .action("pbkdf2", call -> deriveInPool("crypto.pbkdf2", new Pbkdf2(call), call.arg(5)))
                .function("pbkdf2Sync", BlockingCall.timing("crypto.pbkdf2Sync", call -> deriveNow(new Pbkdf2(call))))
                .action(
                        "scrypt",
                        call -> deriveInPool(
                                "crypto.scrypt",
                                new Scrypt(call),
                                call.arg(call.arg(4).isUndefined() ? 3 : 4)))
                .function("scryptSync", BlockingCall.timing("crypto.scryptSync", call -> deriveNow(new Scrypt(call))))
                .function("randomBytes", call -> {
                    byte[] bytes = NodeBuffer.allocate(Check.integer(call.arg(0), "size", 0, Integer.MAX_VALUE));
                    random().nextBytes(bytes);
                    if (bytes.length == 0 && call.arg(1).isCallable()) {
                        Api.tryCall(call.arg(1), JsValue.NULL, NodeBuffer.of(bytes));
                        return JsValue.UNDEFINED;
                    }
                    return nowOrInPool("crypto.randomBytes", NodeBuffer.of(bytes), bytes.length, call.arg(1));
                })
                .function("randomInt", CryptoModule::randomInt)
                .function("randomUUID", call -> Api.builtin("crypto").invoke("randomUUID"))
                .function("getRandomValues", call -> Api.builtin("crypto").invoke("getRandomValues", call.arg(0)))
                .function("randomFillSync", CryptoModule::randomFill)
                .function("timingSafeEqual", CryptoModule::timingSafeEqual)
                .lazy("webcrypto", () -> Api.builtin("crypto"))
                .lazy("subtle", () -> Api.builtin("crypto").get("subtle"))
                .done();
    }

    static Digest keyed(String name, byte[] key) {
        Digest digest = Digest.of(name, key);
        if (digest == null) {
            throw NodeErrors.raise(NodeErrors.typeError("ERR_CRYPTO_INVALID_DIGEST", "Invalid digest: " + name));
        }
        return digest;
    }

    private static Digest plain(JsValue name) {
        Digest digest = Digest.of(Check.string(name, "algorithm"), null);
        if (digest == null) {
            throw JsError.error("Digest method not supported");
        }
        return digest;
    }

    private static JsValue randomFill(Call call) {
        if (!Buffers.isBufferSource(call.arg(0))) {
            throw NodeErrors.invalidType("buf", "an instance of ArrayBuffer or ArrayBufferView", call.arg(0));
        }
        ByteBuffer memory = Buffers.memory(call.arg(0));
        int width = Math.max(1, call.arg(0).get("BYTES_PER_ELEMENT").toInt32());
        int offset = call.arg(1).isUndefined()
                ? 0
                : width * (int) Check.integer(call.arg(1), "offset", 0, memory.limit() / width);
        int room = memory.limit() - offset;
        byte[] bytes = NodeBuffer.allocate(
                call.arg(2).isUndefined() ? room : width * Check.integer(call.arg(2), "size", 0, room / width));
        random().nextBytes(bytes);
        memory.put(offset, bytes);
        return call.arg(0);
    }

    private static JsValue deriveNow(Derivation derivation) {
        Realm.current().meter().chargePs(derivation.costPs());
        return derivation.key();
    }

    private static void deriveInPool(String label, Derivation derivation, JsValue callback) {
        Check.function(callback, "callback");
        String type = label.substring(label.indexOf('.') + 1).toUpperCase(Locale.ROOT) + "REQUEST";
        ThreadPool.submit(
                new ThreadPool.Request(label, type, 1, derivation.costPs()),
                () -> Api.tryCall(callback, JsValue.NULL, derivation.key()));
    }

    private static JsValue randomInt(Call call) {
        boolean hasMin = call.arg(1).isNumber();
        long min = hasMin ? Check.integer(call.arg(0), "min", -Check.MAX_SAFE, Check.MAX_SAFE) : 0;
        long max = Check.integer(call.arg(hasMin ? 1 : 0), "max", -Check.MAX_SAFE, Check.MAX_SAFE);
        if (max <= min) {
            throw NodeErrors.outOfRange("max", "greater than the value of \"min\" (" + min + ")", JsValue.of(max));
        }
        return nowOrInPool("crypto.randomInt", JsValue.of(random().nextLong(min, max)), 0, call.arg(hasMin ? 2 : 1));
    }

    private static JsValue nowOrInPool(String label, JsValue result, long bytes, JsValue callback) {
        long workPs = (bytes == 0 ? 0 : Cost.RANDOM_BYTES.ps(true)) + bytes / 1024 * Cost.KILOBYTE_COPIED.ps();
        if (callback.isUndefined()) {
            Realm.current().meter().chargePs(workPs);
            return result;
        }
        Check.function(callback, "callback");
        ThreadPool.submit(
                new ThreadPool.Request(label, "RANDOMBYTESREQUEST", 1, workPs),
                () -> Api.tryCall(callback, JsValue.NULL, result));
        return JsValue.UNDEFINED;
    }

    private static boolean timingSafeEqual(Call call) {
        for (int i = 0; i < 2; i++) {
            if (!Buffers.isBufferSource(call.arg(i))) {
                throw NodeErrors.raise(NodeErrors.typeError(
                        "ERR_INVALID_ARG_TYPE",
                        "The \"buf" + (i + 1)
                                + "\" argument must be an instance of ArrayBuffer, Buffer, TypedArray, or DataView."));
            }
        }
        byte[] left = NodeBuffer.bytesOf(call.arg(0), JsValue.UNDEFINED, "buf1");
        byte[] right = NodeBuffer.bytesOf(call.arg(1), JsValue.UNDEFINED, "buf2");
        if (left.length != right.length) {
            throw NodeErrors.raise(NodeErrors.rangeError(
                    "ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH", "Input buffers must have the same byte length"));
        }
        return Arrays.equals(left, right);
    }

    private static SplittableRandom random() {
        return NodeScope.current().world().random();
    }
}
