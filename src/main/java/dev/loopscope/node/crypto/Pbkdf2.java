package dev.loopscope.node.crypto;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.Check;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One call of <a href="https://www.rfc-editor.org/rfc/rfc8018#section-5.2">PBKDF2</a>: its real key, and its modelled cost. */
final class Pbkdf2 {
    /** Lessons derive the same key several times over, to fill the pool. */
    private static final World.Shared<Map<List<Object>, byte[]>> DERIVED = new World.Shared<>(world -> new HashMap<>());

    private static final int ROUNDS_BETWEEN_CHECKS = 1024;
    private static final int MAX_KEY_BYTES = 1 << 20;

    private final byte[] salt;
    private final int rounds;
    private final int length;
    private final Digest hmac;
    private final List<Object> inputs;

    Pbkdf2(Call call) {
        byte[] password = NodeBuffer.bytesOf(call.arg(0), JsValue.UNDEFINED, "password");
        salt = NodeBuffer.bytesOf(call.arg(1), JsValue.UNDEFINED, "salt");
        rounds = (int) Check.integer(call.arg(2), "iterations", 1, Integer.MAX_VALUE);
        length = (int) Check.integer(call.arg(3), "keylen", 0, MAX_KEY_BYTES);
        hmac = CryptoModule.keyed(
                Check.string(call.arg(4).isCallable() ? JsValue.UNDEFINED : call.arg(4), "digest"), password);
        inputs = List.of(ByteBuffer.wrap(password), ByteBuffer.wrap(salt), rounds, length, call.text(4));
    }

    /** Each round of each block of the key hashes twice, and a wider hash takes longer. */
    long costPs() {
        double blocks = Math.ceil((double) length / hmac.length());
        return (long) Math.min(
                blocks * rounds * 2 * Cost.HASH_BLOCK.ps() * (hmac.length() > 32 ? 2 : 1), Time.NEVER / 2048.0);
    }

    JsValue key() {
        Map<List<Object>, byte[]> derived = NodeScope.current().world().get(DERIVED);
        if (!derived.containsKey(inputs)) {
            derived.put(inputs, derive());
        }
        return NodeBuffer.of(Objects.requireNonNull(derived.get(inputs)).clone());
    }

    private byte[] derive() {
        ByteBuffer key = ByteBuffer.allocate(length);
        for (int index = 1; key.hasRemaining(); index++) {
            key.put(block(index), 0, Math.min(hmac.length(), key.remaining()));
        }
        return key.array();
    }

    private byte[] block(int index) {
        hmac.update(salt);
        byte[] round = ByteBuffer.allocate(4).putInt(index).array();
        byte[] sum = new byte[hmac.length()];
        for (int i = 0; i < rounds; i++) {
            if (i % ROUNDS_BETWEEN_CHECKS == 0) {
                // Next to no time, which is charged apart, but steps of the budget, which bound the real work.
                Realm.current().meter().charge(Cost.LOOP_TURN, 32L * Math.min(rounds - i, ROUNDS_BETWEEN_CHECKS));
            }
            hmac.update(round);
            round = hmac.finish();
            for (int at = 0; at < sum.length; at++) {
                sum[at] = (byte) (sum[at] ^ round[at]);
            }
        }
        return sum;
    }
}
