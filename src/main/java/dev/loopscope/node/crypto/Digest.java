package dev.loopscope.node.crypto;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** A hash, or with a key an HMAC, over the JDK's algorithms. */
final class Digest {
    static final List<String> NAMES =
            List.of("md5", "sha1", "sha224", "sha256", "sha384", "sha512", "sha3-256", "sha3-512");

    private static final List<String> JDK_NAMES =
            List.of("MD5", "SHA-1", "SHA-224", "SHA-256", "SHA-384", "SHA-512", "SHA3-256", "SHA3-512");

    private final MessageDigest hash;
    private final @Nullable Mac mac;

    private Digest(String jdkName, byte @Nullable [] key) throws GeneralSecurityException {
        hash = MessageDigest.getInstance(jdkName);
        mac = key == null ? null : Mac.getInstance("Hmac" + jdkName.replace("SHA-", "SHA"));
        if (mac != null && key != null) {
            // The JDK refuses an empty key. HMAC pads keys with zeros, so one zero is the same key.
            mac.init(new SecretKeySpec(key.length == 0 ? new byte[1] : key, mac.getAlgorithm()));
        }
    }

    /** Null if there is no such algorithm. */
    static @Nullable Digest of(String name, byte @Nullable [] key) {
        int index = NAMES.indexOf(name.toLowerCase(Locale.ROOT).replace("sha-", "sha"));
        try {
            return index < 0 ? null : new Digest(JDK_NAMES.get(index), key);
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("This JDK lacks " + name, missing);
        }
    }

    int length() {
        return hash.getDigestLength();
    }

    void update(byte[] bytes) {
        if (mac != null) {
            mac.update(bytes);
        } else {
            hash.update(bytes);
        }
    }

    /** Leaves it ready for another message. */
    byte[] finish() {
        return mac != null ? mac.doFinal() : hash.digest();
    }
}
