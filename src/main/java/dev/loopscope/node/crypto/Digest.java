package dev.loopscope.node.crypto;

import dev.loopscope.node.support.NodeErrors;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** A hash, or with a key an HMAC, over the JDK's algorithms. */
final class Digest {
    static final List<String> NAMES = List.of(
            "md5",
            "sha1",
            "sha224",
            "sha256",
            "sha3-224",
            "sha3-256",
            "sha3-384",
            "sha3-512",
            "sha384",
            "sha512",
            "sha512-224",
            "sha512-256");

    private static final Pattern ONLY_IN_NODE =
            Pattern.compile("ripemd(160)?|rmd160|sm3|blake2[bs]\\d{3}|shake\\d{3}|md5-sha1");

    private final MessageDigest hash;
    private final @Nullable Mac mac;

    private Digest(MessageDigest hash, @Nullable Mac mac) {
        this.hash = hash;
        this.mac = mac;
    }

    /** Null if Node has no such algorithm. */
    static @Nullable Digest of(String given, byte @Nullable [] key) {
        String name = given.toLowerCase(Locale.ROOT)
                .replaceFirst("^rsa-|withrsa(encryption)?$", "")
                .replace("sha-", "sha")
                .replace('/', '-');
        if (ONLY_IN_NODE.matcher(name).matches()) {
            throw NodeErrors.unsupported("the " + name + " hash");
        } else if (!NAMES.contains(name)) {
            return null;
        }
        String jdkName = name.toUpperCase(Locale.ROOT).replace("512-", "512/");
        try {
            return new Digest(
                    MessageDigest.getInstance(jdkName.replaceFirst("^SHA(?!3-)", "SHA-")),
                    key == null ? null : keyed(jdkName, key));
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("This JDK lacks " + name, missing);
        }
    }

    boolean isKeyed() {
        return mac != null;
    }

    int length() {
        return hash.getDigestLength();
    }

    /** Of a hash without a key. */
    Digest copy() {
        try {
            return new Digest((MessageDigest) hash.clone(), null);
        } catch (CloneNotSupportedException missing) {
            throw new IllegalStateException("This JDK cannot copy " + hash.getAlgorithm(), missing);
        }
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

    private static Mac keyed(String jdkName, byte[] key) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("Hmac" + jdkName);
        // The JDK refuses an empty key. HMAC pads keys with zeros, so one zero is the same key.
        mac.init(new SecretKeySpec(key.length == 0 ? new byte[1] : key, mac.getAlgorithm()));
        return mac;
    }
}
