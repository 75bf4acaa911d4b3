package dev.loopscope.node.net;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells IP addresses from names. */
public final class Ip {
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern V4 = Pattern.compile("(" + OCTET + "\\.){3}" + OCTET);
    private static final Pattern GROUP = Pattern.compile("\\p{XDigit}{1,4}");
    private static final Pattern ZONE = Pattern.compile("%[\\p{Alnum}.:-]+$");
    private static final int GROUPS = 8;
    private static final int LONGEST = 300;

    private Ip() {}

    /** 4, 6, or 0 for what is no address. */
    public static int versionOf(String text) {
        return text.length() > LONGEST
                ? 0
                : V4.matcher(text).matches()
                        ? 4
                        : text.contains(":") && isV6(ZONE.matcher(text).replaceFirst("")) ? 6 : 0;
    }

    private static boolean isV6(String text) {
        int lastColon = text.lastIndexOf(':');
        String plain =
                V4.matcher(text.substring(lastColon + 1)).matches() ? text.substring(0, lastColon + 1) + "0:0" : text;
        String[] halves = plain.split("::", -1);
        List<String> groups = Stream.of(halves)
                .filter(half -> !half.isEmpty())
                .flatMap(half -> Stream.of(half.split(":", -1)))
                .toList();
        return groups.stream().allMatch(GROUP.asMatchPredicate())
                && (halves.length == 1 ? groups.size() == GROUPS : halves.length == 2 && groups.size() < GROUPS);
    }
}
