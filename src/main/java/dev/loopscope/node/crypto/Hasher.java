package dev.loopscope.node.crypto;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.buffer.Encoding;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.NodeErrors;
import java.util.List;

/** What {@code createHash} and {@code createHmac} return. */
final class Hasher extends HostObject {
    private static final int BLOCK_BYTES = 64;
    private static final HostClass<Hasher> HASH = HostClass.of("Hash", Hasher.class, null, members -> members.with(
                    Hasher::declare)
            .method("copy", 0, (hasher, call) -> new Hasher(hasher.open().copy())));
    private static final HostClass<Hasher> HMAC = HostClass.of("Hmac", Hasher.class, null, Hasher::declare);

    private final Digest digest;
    private boolean finished;

    Hasher(Digest digest) {
        this.digest = digest;
    }

    @Override
    public HostClass<?> hostClass() {
        return digest.isKeyed() ? HMAC : HASH;
    }

    Hasher update(JsValue data, JsValue encoding) {
        if (Buffers.isArrayBuffer(data)) {
            throw NodeBuffer.wrongData("data", data);
        }
        byte[] bytes = NodeBuffer.bytesOf(data, encoding, "data");
        Realm.current().meter().charge(Cost.HASH_BLOCK, bytes.length / BLOCK_BYTES);
        open().update(bytes);
        return this;
    }

    JsValue finish(JsValue encoding) {
        Realm.current().meter().charge(Cost.HASH_BLOCK, digest.isKeyed() ? 20 : 11);
        byte[] bytes = finished && digest.isKeyed() ? new byte[0] : open().finish();
        finished = true;
        return NodeBuffer.encoded(bytes, Encoding.named(encoding.toString()) == null ? JsValue.UNDEFINED : encoding);
    }

    private static void declare(Members<Hasher> members) {
        members.method("update", 0, (hasher, call) -> hasher.update(call.arg(0), call.arg(1)))
                .method("digest", 0, (hasher, call) -> hasher.finish(call.arg(0)));
        for (String name : List.of("on", "once", "write", "end", "read", "pipe", "setEncoding")) {
            members.method(name, 0, (hasher, call) -> {
                throw NodeErrors.unsupported("a " + hasher.hostClass().name() + " as a stream");
            });
        }
    }

    private Digest open() {
        if (finished) {
            throw NodeErrors.raise(NodeErrors.error("ERR_CRYPTO_HASH_FINALIZED", "Digest already called"));
        }
        return digest;
    }
}
