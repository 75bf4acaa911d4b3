package dev.loopscope.node.crypto;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.Check;
import java.nio.ByteBuffer;
import java.util.List;

/** One call of <a href="https://www.rfc-editor.org/rfc/rfc8018#section-5.2">PBKDF2</a>. */
final class Pbkdf2 extends Derivation {
    private static final int ROUNDS_BETWEEN_CHECKS = 1024;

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
    @Override
    long costPs() {
        double blocks = Math.ceil((double) length / hmac.length());
        return (long) Math.min(
                blocks * rounds * 2 * Cost.HASH_BLOCK.ps() * (hmac.length() > 32 ? 2 : 1), Time.NEVER / 2048.0);
    }

    @Override
    List<Object> inputs() {
        return inputs;
    }

    @Override
    byte[] derive() {
        return derive(hmac, salt, rounds, length);
    }

    static byte[] derive(Digest hmac, byte[] salt, int rounds, int length) {
        ByteBuffer key = ByteBuffer.allocate(length);
        for (int index = 1; key.hasRemaining(); index++) {
            key.put(block(hmac, salt, rounds, index), 0, Math.min(hmac.length(), key.remaining()));
        }
        return key.array();
    }

    private static byte[] block(Digest hmac, byte[] salt, int rounds, int index) {
        hmac.update(salt);
        byte[] round = ByteBuffer.allocate(4).putInt(index).array();
        byte[] sum = new byte[hmac.length()];
        for (int i = 0; i < rounds; i++) {
            if (i % ROUNDS_BETWEEN_CHECKS == 0) {
                // Steps of the budget, which bound the real work.
                Realm.current()
                        .meter()
                        .chargeIn("pbkdf2", Cost.HASH_BLOCK, 0, 4L * Math.min(rounds - i, ROUNDS_BETWEEN_CHECKS));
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
