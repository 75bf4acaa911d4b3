package dev.loopscope.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * Takes the secrets out of addresses, by the names of their parameters.
 *
 * <p>A token gives way to a few digits of its checksum. They tell one token from another, so a request still finds its
 * own recorded answer, and are too few to give the token back. A password can be guessed, so nothing of it is kept.
 */
final class SecretAddresses {
    private static final String MASK = "redacted";
    private static final Pattern USER_INFO = Pattern.compile("(?<=://)[^/?#\\s]*@");
    private static final Pattern PARAMETER = Pattern.compile("(?<=[?&#;])([\\w.%\\[\\]-]++)=([^?&#;\\s>\"]++)");
    private static final Pattern PASSWORD = Pattern.compile("(?i)passw|^(?:pass|pwd)$");
    private static final Pattern TOKEN = Pattern.compile(
            "(?i)token|secret|sess|auth(?!or(?!i[sz]))|csrf|xsrf|jwt|signature|credential|key$|^(?:appid|code|sid|sig|ticket)$");

    /** A shorter value, as in {@code code=US} or {@code sortKey=name}, is data. */
    private static final int SHORTEST_TOKEN = 16;

    private SecretAddresses() {}

    /** The text may hold any number of addresses. Masking it again changes nothing. */
    static String masked(String text) {
        return PARAMETER
                .matcher(USER_INFO.matcher(text).replaceAll(""))
                .replaceAll(found -> Matcher.quoteReplacement(found.group(1) + "=" + valueOf(found)));
    }

    private static String valueOf(MatchResult parameter) {
        String name = parameter.group(1);
        String value = parameter.group(2);
        if (PASSWORD.matcher(name).find()) {
            return MASK;
        }
        boolean isToken = value.startsWith("eyJ") || TOKEN.matcher(name).find();
        if (!isToken || value.length() < SHORTEST_TOKEN) {
            return value;
        }
        CRC32 checksum = new CRC32();
        checksum.update(value.getBytes(UTF_8));
        // This is shorter than any token.
        return MASK + "-" + Long.toHexString(checksum.getValue() & 0xffffff);
    }
}
