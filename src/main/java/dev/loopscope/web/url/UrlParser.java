package dev.loopscope.web.url;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The <a href="https://url.spec.whatwg.org/#concept-basic-url-parser">basic URL parser</a>, one part at a time. */
final class UrlParser {
    static final Pattern SCHEME = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]*+):");
    private static final Pattern IGNORED = Pattern.compile("[\\t\\n\\r]");
    private static final Pattern PORT = Pattern.compile("0*([0-9]{0,5})");
    private static final Pattern DRIVE = Pattern.compile("[A-Za-z][:|](?=$|[/\\\\])");
    private static final Pattern ROOTED_DRIVE = Pattern.compile("/[A-Za-z]:(?=$|/)");
    static final int BAD_PORT = -2;

    private UrlParser() {}

    static @Nullable Url parse(String input, @Nullable Url base) {
        String text = clean(input.trim());
        int hash = text.indexOf('#');
        String rest = hash < 0 ? text : text.substring(0, hash);
        int mark = rest.indexOf('?');
        String head = mark < 0 ? rest : rest.substring(0, mark);
        if (base != null && base.opaque() && !SCHEME.matcher(head).lookingAt() && hash != 0) {
            return null;
        }
        Url url = upToQuery(head, base);
        if (url == null) {
            return null;
        }
        if (mark >= 0) {
            url = withQuery(url, rest.substring(mark + 1));
        }
        return url.withFragment(hash < 0 ? null : Percent.FRAGMENT.encode(text.substring(hash + 1)));
    }

    static String clean(String input) {
        return IGNORED.matcher(input).replaceAll("");
    }

    static Url withQuery(Url url, String query) {
        return url.withQuery((url.isSpecial() ? Percent.SPECIAL_QUERY : Percent.QUERY).encode(query));
    }

    /** -1 for none. */
    static int port(String digits) {
        Matcher match = PORT.matcher(digits);
        if (digits.isEmpty() || !match.matches()) {
            return digits.isEmpty() ? -1 : BAD_PORT;
        }
        int port = Integer.parseInt("0" + match.group(1));
        return port > 65_535 ? BAD_PORT : port;
    }

    /** The colon that ends the host; -1 if there is none. */
    static int portColon(String hostAndPort) {
        return hostAndPort.indexOf(':', hostAndPort.startsWith("[") ? Math.max(0, hostAndPort.indexOf(']')) : 0);
    }

    /** Appends the text's segments to a directory, which has no final slash. */
    static Url withSegments(Url url, String directory, String text) {
        StringBuilder path = new StringBuilder(directory);
        for (int start = 0; start <= text.length(); ) {
            int end = nextSlash(url, text, start);
            String segment = Percent.PATH.encode(text.substring(start, end));
            String dots =
                    segment.length() > 6 ? "" : segment.replace("%2e", ".").replace("%2E", ".");
            if (dots.equals("..")) {
                shorten(url, path);
            }
            if (dots.equals(".") || dots.equals("..")) {
                path.append(end == text.length() ? "/" : "");
            } else if (url.isFile() && path.isEmpty() && DRIVE.matcher(segment).matches()) {
                path.append('/').append(segment.charAt(0)).append(':');
            } else {
                path.append('/').append(segment);
            }
            start = end + 1;
        }
        return url.withPath(path.toString());
    }

    /** The text follows an authority. */
    static Url withPath(Url url, String text) {
        return text.isEmpty() && !url.isSpecial()
                ? url.withPath("")
                : withSegments(url, "", isSlash(url, text, 0) ? text.substring(1) : text);
    }

    static int nextSlash(Url url, String text, int from) {
        int end = from;
        while (end < text.length() && !isSlash(url, text, end)) {
            end++;
        }
        return end;
    }

    private static @Nullable Url upToQuery(String head, @Nullable Url base) {
        Matcher scheme = SCHEME.matcher(head);
        if (!scheme.lookingAt()) {
            return base == null ? null : relative(head, base);
        }
        Url url = bare(scheme.group(1).toLowerCase(Locale.ROOT));
        String rest = head.substring(scheme.end());
        if (url.isSpecial() && base != null && base.scheme().equals(url.scheme())) {
            return relative(rest, base);
        } else if (url.isFile()) {
            return relative(rest, url.withAuthority("", "", "", -1).withPath("/"));
        } else if (url.isSpecial() || rest.startsWith("//")) {
            return authority(url, rest);
        } else if (rest.startsWith("/")) {
            return withPath(url, rest);
        }
        String path = Percent.CONTROLS.encode(rest);
        String kept = path.endsWith(" ") ? path.substring(0, path.length() - 1) + "%20" : path;
        return new Url(url.scheme(), "", "", null, -1, kept, true, null, null);
    }

    private static @Nullable Url relative(String text, Url base) {
        if (text.isEmpty()) {
            return base;
        }
        Url url = base.withQuery(null);
        if (isSlash(url, text, 0) && isSlash(url, text, 1)) {
            return url.isFile() ? fileHost(url, text.substring(2)) : authority(url, text);
        }
        boolean rooted = isSlash(url, text, 0);
        String rest = rooted ? text.substring(1) : text;
        StringBuilder directory = new StringBuilder(base.path());
        if (url.isFile() && DRIVE.matcher(rest).lookingAt()) {
            directory.setLength(0);
        } else if (rooted) {
            directory.setLength(url.isFile() && ROOTED_DRIVE.matcher(directory).lookingAt() ? 3 : 0);
        } else {
            shorten(url, directory);
        }
        return withSegments(url, directory.toString(), rest);
    }

    private static @Nullable Url fileHost(Url url, String text) {
        int end = DRIVE.matcher(text).lookingAt() ? 0 : nextSlash(url, text, 0);
        String host = end == 0 ? "" : HostParser.parse(text.substring(0, end), url);
        return host == null ? null : withPath(url.withAuthority("", "", host, -1), text.substring(end));
    }

    private static @Nullable Url authority(Url url, String text) {
        int start = url.isSpecial() ? 0 : 2;
        while (url.isSpecial() && isSlash(url, text, start)) {
            start++;
        }
        int end = nextSlash(url, text, start);
        String authority = text.substring(start, end);
        int at = authority.lastIndexOf('@');
        String[] user = authority.substring(0, Math.max(0, at)).split(":", 2);
        String address = authority.substring(at + 1);
        int colon = portColon(address);
        String name = colon < 0 ? address : address.substring(0, colon);
        String host = HostParser.parse(name, url);
        int port = colon < 0 ? -1 : port(address.substring(colon + 1));
        if (host == null || port == BAD_PORT || (name.isEmpty() && !authority.isEmpty())) {
            return null;
        }
        String password = user.length > 1 ? Percent.USERINFO.encode(user[1]) : "";
        return withPath(url.withAuthority(Percent.USERINFO.encode(user[0]), password, host, port), text.substring(end));
    }

    private static void shorten(Url url, StringBuilder path) {
        if (!url.isFile() || !ROOTED_DRIVE.matcher(path).matches()) {
            path.setLength(Math.max(0, path.lastIndexOf("/")));
        }
    }

    private static boolean isSlash(Url url, String text, int index) {
        return index < text.length() && (text.charAt(index) == '/' || (text.charAt(index) == '\\' && url.isSpecial()));
    }

    private static Url bare(String scheme) {
        return new Url(scheme, "", "", null, -1, "", false, null, null);
    }
}
