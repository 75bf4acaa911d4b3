package dev.loopscope.node.wire;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** HTTP's words and characters. */
public final class Syntax {
    public static final String CRLF = "\r\n";

    public static final List<String> METHODS = List.of("""
            ACL BIND CHECKOUT CONNECT COPY DELETE GET HEAD LINK LOCK M-SEARCH MERGE MKACTIVITY MKCALENDAR MKCOL MOVE NOTIFY
            OPTIONS PATCH POST PROPFIND PROPPATCH PURGE PUT QUERY REBIND REPORT SEARCH SOURCE SUBSCRIBE TRACE UNBIND UNLINK
            UNLOCK UNSUBSCRIBE""".split("\\s+"));

    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern(
                    "EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
            .withZone(ZoneOffset.UTC);

    private Syntax() {}

    public static boolean isToken(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isTokenCharacter(text.charAt(i))) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    public static boolean isFieldValue(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isValueCharacter(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** Whether the text has that word, in any case, with no letter or digit beside it. */
    public static boolean hasWord(String text, String word) {
        String lower = text.toLowerCase(Locale.ROOT);
        for (int at = lower.indexOf(word); at >= 0; at = lower.indexOf(word, at + 1)) {
            if (!isWordCharacter(lower, at - 1) && !isWordCharacter(lower, at + word.length())) {
                return true;
            }
        }
        return false;
    }

    public static String date(long epochSeconds) {
        return DATE.format(Instant.ofEpochSecond(epochSeconds));
    }

    /** A whole message. */
    public static byte[] message(String startLine, List<Map.Entry<String, String>> fields, byte[] body) {
        StringBuilder head = new StringBuilder(startLine).append(CRLF);
        fields.forEach(field -> head.append(field.getKey())
                .append(": ")
                .append(field.getValue())
                .append(CRLF));
        byte[] start = head.append(CRLF).toString().getBytes(StandardCharsets.ISO_8859_1);
        byte[] whole = Arrays.copyOf(start, start.length + body.length);
        System.arraycopy(body, 0, whole, start.length, body.length);
        return whole;
    }

    static boolean isTokenCharacter(int c) {
        return c > ' ' && c < 0x7f && (isAlphanumeric(c) || "\"(),/:;<=>?@[\\]{}".indexOf(c) < 0);
    }

    static boolean isValueCharacter(int c) {
        return c == '\t' || (c >= ' ' && c <= 0xff && c != 0x7f);
    }

    static boolean isAlphanumeric(int c) {
        return c < 0x7f && Character.isLetterOrDigit(c);
    }

    private static boolean isWordCharacter(String text, int index) {
        return index >= 0 && index < text.length() && (isAlphanumeric(text.charAt(index)) || text.charAt(index) == '_');
    }
}
