package dev.loopscope.web.url;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.graalvm.shadowed.com.ibm.icu.text.IDNA;
import org.jspecify.annotations.Nullable;

/** The <a href="https://url.spec.whatwg.org/#host-parsing">host parser</a>. Null stands for failure throughout. */
final class HostParser {
    private static final Pattern FORBIDDEN = Pattern.compile("[\\x00\\t\\n\\r #/:<>?@\\[\\\\\\]^|]");
    private static final Pattern FORBIDDEN_IN_DOMAIN = Pattern.compile("[\\x00-\\x1F%\\x7F]");
    private static final Pattern NUMBER = Pattern.compile("[0-9]+|0x[0-9a-f]*");
    private static final Pattern PIECE = Pattern.compile("[0-9A-Fa-f]{1,4}");
    private static final Pattern DOTTED = Pattern.compile("(?:(?:0|[1-9][0-9]{0,2})\\.){3}(?:0|[1-9][0-9]{0,2})");

    /** ICU throws on a longer label. */
    private static final int LONGEST_UNICODE_DOMAIN = 255;

    private HostParser() {}

    /** The URL's scheme decides how the text is read. */
    static @Nullable String parse(String text, Url url) {
        if (text.startsWith("[")) {
            return text.endsWith("]") ? ipv6(text.substring(1, text.length() - 1)) : null;
        }
        if (!url.isSpecial()) {
            return FORBIDDEN.matcher(text).find() ? null : Percent.CONTROLS.encode(text);
        }
        String domain = toAscii(Percent.decode(text));
        if (domain.isEmpty()
                || FORBIDDEN.matcher(domain).find()
                || FORBIDDEN_IN_DOMAIN.matcher(domain).find()) {
            return null;
        }
        String numeric = domain.endsWith(".") ? domain.substring(0, domain.length() - 1) : domain;
        if (NUMBER.matcher(numeric.substring(numeric.lastIndexOf('.') + 1)).matches()) {
            return ipv4(numeric);
        }
        return url.isFile() && domain.equals("localhost") ? "" : domain;
    }

    private static String toAscii(String domain) {
        if (domain.chars().allMatch(c -> c < 0x80)) {
            return domain.toLowerCase(Locale.ROOT);
        } else if (domain.length() > LONGEST_UNICODE_DOMAIN) {
            return "";
        }
        IDNA.Info info = new IDNA.Info();
        StringBuilder ascii = IDNA.getUTS46Instance(
                        IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_BIDI | IDNA.CHECK_CONTEXTJ)
                .nameToASCII(domain, new StringBuilder(), info);
        // The URL standard turns off the checks of hyphens and of lengths.
        return info.getErrors().stream().allMatch(error -> error.name().matches(".*(HYPHEN|TOO_LONG|EMPTY).*"))
                ? ascii.toString()
                : "";
    }

    private static @Nullable String ipv4(String text) {
        long address = ipv4Number(text);
        return address < 0
                ? null
                : (address >> 24) + "." + (address >> 16 & 255) + "." + (address >> 8 & 255) + "." + (address & 255);
    }

    private static long ipv4Number(String text) {
        String[] parts = text.split("\\.", -1);
        long address = 0;
        for (int i = 0; i < parts.length; i++) {
            boolean last = i == parts.length - 1;
            long part = parts.length > 4 ? -1 : number(parts[i]);
            if (part < 0 || part >= 1L << (last ? 8 * (4 - i) : 8)) {
                return -1;
            }
            address += last ? part : part << (8 * (3 - i));
        }
        return address;
    }

    private static long number(String text) {
        try {
            return !NUMBER.matcher(text).matches() ? -1 : text.equals("0x") ? 0 : Long.decode(text);
        } catch (NumberFormatException tooBigOrNotOctal) {
            return -1;
        }
    }

    private static @Nullable String ipv6(String text) {
        int gap = text.indexOf("::");
        List<Integer> head = pieces(gap < 0 ? text : text.substring(0, gap), gap < 0);
        List<Integer> tail = gap < 0 ? List.of() : pieces(text.substring(gap + 2), true);
        if (head == null || tail == null || (gap < 0 ? head.size() != 8 : head.size() + tail.size() > 7)) {
            return null;
        }
        head.addAll(Collections.nCopies(8 - head.size() - tail.size(), 0));
        head.addAll(tail);
        String full = head.stream().map(Integer::toHexString).collect(Collectors.joining(":", ":", ":"));
        for (int zeros = 8; zeros > 1; zeros--) {
            int at = full.indexOf(":0".repeat(zeros) + ":");
            if (at >= 0) {
                String before = full.substring(Math.min(1, at), at);
                String after = full.substring(Math.min(at + 2 * zeros + 1, full.length() - 1), full.length() - 1);
                return "[" + before + "::" + after + "]";
            }
        }
        return "[" + full.substring(1, full.length() - 1) + "]";
    }

    private static @Nullable List<Integer> pieces(String text, boolean endsAddress) {
        List<Integer> pieces = new ArrayList<>();
        String[] parts = text.isEmpty() ? new String[0] : text.split(":", -1);
        for (int i = 0; i < parts.length; i++) {
            boolean dotted = endsAddress
                    && i == parts.length - 1
                    && DOTTED.matcher(parts[i]).matches();
            long embedded = dotted ? ipv4Number(parts[i]) : -1;
            if (embedded >= 0) {
                pieces.addAll(List.of((int) (embedded >> 16), (int) (embedded & 0xFFFF)));
            } else if (PIECE.matcher(parts[i]).matches()) {
                pieces.add(Integer.parseInt(parts[i], 16));
            } else {
                return null;
            }
        }
        return pieces;
    }
}
