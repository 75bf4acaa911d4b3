package dev.loopscope.node.crypto;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;

/** One call of <a href="https://www.rfc-editor.org/rfc/rfc7914">scrypt</a>, whose names for its sizes these are. */
final class Scrypt extends Derivation {
    private static final int WORDS = 16;
    private static final long USUAL_MEMORY = 32L << 20;
    private static final long MOST_MEMORY = 4 * USUAL_MEMORY;

    /** The words that each quarter round of Salsa20 mixes: four columns, then four rows. */
    private static final int[] QUARTERS = {
        0, 4, 8, 12, 5, 9, 13, 1, 10, 14, 2, 6, 15, 3, 7, 11, 0, 1, 2, 3, 5, 6, 7, 4, 10, 11, 8, 9, 15, 12, 13, 14
    };

    private final byte[] password;
    private final byte[] salt;
    private final int length;
    private final int n;
    private final int r;
    private final int p;

    Scrypt(Call call) {
        password = NodeBuffer.bytesOf(call.arg(0), JsValue.UNDEFINED, "password");
        salt = NodeBuffer.bytesOf(call.arg(1), JsValue.UNDEFINED, "salt");
        length = (int) Check.integer(call.arg(2), "keylen", 0, MAX_KEY_BYTES);
        JsValue options = call.arg(3);
        n = (int) option(options, "N", "cost", 16_384);
        r = (int) option(options, "r", "blockSize", 8);
        p = (int) option(options, "p", "parallelization", 1);
        double bytes = 128.0 * r * (2.0 + n + p);
        if (n < 2 || Integer.bitCount(n) != 1) {
            throw invalid("");
        } else if (bytes > option(options, "maxmem", "maxmem", USUAL_MEMORY) || (r == 1 && n >= 1 << 16)) {
            throw invalid(": error:030000AC:digital envelope routines::memory limit exceeded");
        } else if (128.0 * r * Math.max(n, p) > MOST_MEMORY) {
            throw NodeErrors.unsupported("crypto.scrypt with over 128 MB");
        }
    }

    /** Each of the two passes over the table mixes every 64 bytes of it, which takes half as long again as hashing them. */
    @Override
    long costPs() {
        return (long) Math.min(3.0 * n * r * p * Cost.HASH_BLOCK.ps(), Time.NEVER / 2048.0);
    }

    @Override
    List<Object> inputs() {
        return List.of(ByteBuffer.wrap(password), ByteBuffer.wrap(salt), length, n, r, p);
    }

    @Override
    byte[] derive() {
        Digest hmac = CryptoModule.keyed("sha256", password);
        byte[] lanes = Pbkdf2.derive(hmac, salt, 1, 128 * r * p);
        IntBuffer words = ByteBuffer.wrap(lanes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        int[] lane = new int[2 * r * WORDS];
        for (int start = 0; start < words.limit(); start += lane.length) {
            words.get(start, lane).put(start, stir(lane));
        }
        return Pbkdf2.derive(hmac, lanes, 1, length);
    }

    private int[] stir(int[] lane) {
        int[][] table = new int[n][];
        int[] block = lane;
        for (int i = 0; i < n; i++) {
            table[i] = block;
            block = mix(block);
        }
        for (int i = 0; i < n; i++) {
            int[] picked = table[block[block.length - WORDS] & (n - 1)];
            for (int at = 0; at < block.length; at++) {
                block[at] ^= picked[at];
            }
            block = mix(block);
        }
        return block;
    }

    private int[] mix(int[] block) {
        // Steps of the budget, which bound the real work.
        Realm.current().meter().chargeIn("scrypt", Cost.HASH_BLOCK, 0, 2L * r);
        int[] mixed = new int[block.length];
        int[] state = Arrays.copyOfRange(block, block.length - WORDS, block.length);
        for (int i = 0; i < 2 * r; i++) {
            for (int at = 0; at < WORDS; at++) {
                state[at] ^= block[i * WORDS + at];
            }
            salsa(state);
            System.arraycopy(state, 0, mixed, (i / 2 + i % 2 * r) * WORDS, WORDS);
        }
        return mixed;
    }

    private static void salsa(int[] state) {
        int[] x = state.clone();
        for (int pair = 0; pair < 4; pair++) {
            for (int at = 0; at < QUARTERS.length; at += 4) {
                int a = QUARTERS[at];
                int b = QUARTERS[at + 1];
                int c = QUARTERS[at + 2];
                int d = QUARTERS[at + 3];
                x[b] ^= Integer.rotateLeft(x[a] + x[d], 7);
                x[c] ^= Integer.rotateLeft(x[b] + x[a], 9);
                x[d] ^= Integer.rotateLeft(x[c] + x[b], 13);
                x[a] ^= Integer.rotateLeft(x[d] + x[c], 18);
            }
        }
        for (int at = 0; at < WORDS; at++) {
            state[at] += x[at];
        }
    }

    private static long option(JsValue options, String name, String alias, long usual) {
        JsValue given = options.get(name).isUndefined() ? options.get(alias) : options.get(name);
        long most = name.equals("maxmem") ? Check.MAX_SAFE : Integer.MAX_VALUE;
        return given.toBoolean() ? Check.integer(given, name, 0, most) : usual;
    }

    private static RuntimeException invalid(String reason) {
        return NodeErrors.raise(
                NodeErrors.rangeError("ERR_CRYPTO_INVALID_SCRYPT_PARAMS", "Invalid scrypt params" + reason));
    }
}
