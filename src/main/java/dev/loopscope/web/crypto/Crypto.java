package dev.loopscope.web.crypto;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.World;
import dev.loopscope.web.Dialect;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.QuotaExceeded;
import dev.loopscope.web.Unsupported;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;

/** {@code crypto}. Its randomness comes from the scenario's seed, so it is fit for nothing secret. */
@Touches(Touch.SHARED)
public final class Crypto extends HostObject {
    public static final RealmLocal<Crypto> OF_REALM = new RealmLocal<>(realm -> new Crypto(GlobalScope.of(realm)));

    public static final HostClass<Crypto> CLASS = HostClass.of(
            "Crypto", Crypto.class, null, members -> members.method("getRandomValues", 1, Crypto::getRandomValues)
                    .getter("subtle", crypto -> crypto.subtle)
                    .method("randomUUID", 0, (crypto, call) -> randomUuid(crypto.scope.world())));

    public static final HostClass<Subtle> SUBTLE_CLASS = HostClass.of(
            "SubtleCrypto",
            Subtle.class,
            null,
            members -> members.promising("digest", 2, (subtle, call) -> digest(call)));

    private static final int MAX_RANDOM_BYTES = 65_536;
    private static final Set<String> DIGESTS = Set.of("SHA-1", "SHA-256", "SHA-384", "SHA-512");

    private final GlobalScope scope;
    private final Subtle subtle = new Subtle();

    private Crypto(GlobalScope scope) {
        this.scope = scope;
    }

    public static String randomUuid(World world) {
        long high = (world.random().nextLong() & ~0xF000L) | 0x4000L;
        return new UUID(high, (world.random().nextLong() >>> 2) | Long.MIN_VALUE).toString();
    }

    /** The algorithm is one that every JVM has. */
    public static byte[] hash(String algorithm, byte[] data) {
        Realm.current().meter().charge(Cost.CHARACTER, data.length);
        try {
            return MessageDigest.getInstance(algorithm).digest(data);
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("This JVM lacks " + algorithm, missing);
        }
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private JsValue getRandomValues(Call call) {
        String type = Buffers.viewType(call.arg(0));
        if (type.isEmpty()) {
            throw call.typeError("parameter 1 is not of type 'ArrayBufferView'.");
        } else if (type.startsWith("Float") || type.equals("DataView")) {
            throw DomException.of(
                    "TypeMismatchError",
                    call.failure("The provided ArrayBufferView is of type '" + type.replace("Array", "")
                            + "', which is not an integer array type."));
        }
        ByteBuffer memory = Buffers.memory(call.arg(0));
        if (memory.remaining() > MAX_RANDOM_BYTES) {
            throw QuotaExceeded.of(call.failure("The ArrayBufferView's byte length (" + memory.remaining()
                    + ") exceeds the number of bytes of entropy available via this API (65536)."));
        }
        byte[] bytes = new byte[memory.remaining()];
        scope.meter().charge(Cost.CHARACTER, bytes.length);
        scope.world().random().nextBytes(bytes);
        memory.put(bytes);
        return call.arg(0);
    }

    private static JsValue digest(Call call) {
        if (!Buffers.isBufferSource(call.arg(1))) {
            throw call.typeError("The provided value is not of type '(ArrayBuffer or ArrayBufferView)'.");
        }
        String name = (call.arg(0).isObject() ? call.arg(0).get("name") : call.arg(0))
                .toText()
                .toUpperCase(Locale.ROOT);
        if (name.matches("SHA3-(256|384|512)|CSHAKE(128|256)") && Quirk.DIGESTS_INCLUDE_SHA3.applies()) {
            throw Unsupported.use(GlobalScope.of(call.realm()), "a " + name + " digest");
        } else if (!DIGESTS.contains(name)) {
            throw DomException.of(
                    "NotSupportedError",
                    Dialect.of(call, "Algorithm: Unrecognized name", "Unrecognized algorithm name"));
        }
        byte[] hash = hash(name, Buffers.bytes(call.arg(1)));
        GlobalScope scope = GlobalScope.of(call.realm());
        Deferred result = call.realm().newDeferred();
        Runnable settle = () -> result.resolve(Buffers.newArrayBuffer(hash));
        // DEPARTURE: the standard hashes in parallel, as Node does. Chromium hashes on the calling thread.
        if (scope.has(Quirk.DIGESTS_OFF_THREAD)) {
            InParallel.run(scope, InParallel.ROUND_TRIP_PS, JobKind.other("digest"), settle);
        } else {
            settle.run();
        }
        return result.promise();
    }

    static final class Subtle extends HostObject {
        @Override
        public HostClass<?> hostClass() {
            return SUBTLE_CLASS;
        }
    }
}
