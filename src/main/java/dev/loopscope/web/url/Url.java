package dev.loopscope.web.url;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A parsed address. Every part is already percent-encoded.
 *
 * @param port -1 if absent or the scheme's default
 * @param opaque true where the path is not made of segments, as in {@code mailto:} and {@code data:}
 */
public record Url(
        String scheme,
        String username,
        String password,
        @Nullable String host,
        int port,
        String path,
        boolean opaque,
        @Nullable String query,
        @Nullable String fragment) {

    /** Null unless it is a valid absolute URL. */
    public static @Nullable Url parse(String input) {
        return parse(input, null);
    }

    /** Null if it is not valid. */
    public static @Nullable Url parse(String input, @Nullable Url base) {
        return UrlParser.parse(input, base);
    }

    /** For an address that is known to be valid. */
    public static Url of(String absolute) {
        return Objects.requireNonNull(parse(absolute), absolute);
    }

    /** Null if the result is not valid. */
    public @Nullable Url resolve(String input) {
        return parse(input, this);
    }

    public String href() {
        StringBuilder out = new StringBuilder(scheme).append(':');
        if (host != null) {
            out.append("//");
            if (hasCredentials()) {
                out.append(username)
                        .append(password.isEmpty() ? "" : ":" + password)
                        .append('@');
            }
            out.append(hostAndPort());
        } else if (!opaque && path.startsWith("//")) {
            out.append("/.");
        }
        out.append(pathAndQuery());
        return (fragment == null ? out : out.append('#').append(fragment)).toString();
    }

    /** The address without its query and fragment. */
    public String hrefToPath() {
        return withQuery(null).withFragment(null).href();
    }

    /** "null" for an opaque origin. */
    public String origin() {
        if (scheme.equals("blob")) {
            Url inner = parse(path);
            return inner != null && inner.isHttp() ? inner.origin() : "null";
        }
        return defaultPort(scheme) < 0 ? "null" : scheme + "://" + hostAndPort();
    }

    public boolean isSameOrigin(Url other) {
        return !origin().equals("null") && origin().equals(other.origin());
    }

    public boolean isHttp() {
        return scheme.equals("https") || scheme.equals("http");
    }

    public boolean hasCredentials() {
        return !username.isEmpty() || !password.isEmpty();
    }

    public String hostAndPort() {
        return host == null ? "" : port < 0 ? host : host + ":" + port;
    }

    public String pathAndQuery() {
        return query == null ? path : path + "?" + query;
    }

    /** The query or fragment is already encoded. */
    public Url withQuery(@Nullable String next) {
        return new Url(scheme, username, password, host, port, path, opaque, next, fragment);
    }

    public Url withFragment(@Nullable String next) {
        return new Url(scheme, username, password, host, port, path, opaque, query, next);
    }

    @Override
    public String toString() {
        return href();
    }

    Url withAuthority(String nextUsername, String nextPassword, @Nullable String nextHost, int nextPort) {
        int kept = nextPort == defaultPort(scheme) ? -1 : nextPort;
        return new Url(scheme, nextUsername, nextPassword, nextHost, kept, path, opaque, query, fragment);
    }

    Url withPath(String next) {
        return new Url(scheme, username, password, host, port, next, opaque, query, fragment);
    }

    boolean isFile() {
        return scheme.equals("file");
    }

    boolean isSpecial() {
        return isFile() || defaultPort(scheme) >= 0;
    }

    static int defaultPort(String scheme) {
        return switch (scheme) {
            case "http", "ws" -> 80;
            case "https", "wss" -> 443;
            case "ftp" -> 21;
            default -> -1;
        };
    }
}
