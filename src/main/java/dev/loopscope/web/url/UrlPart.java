package dev.loopscope.web.url;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The parts that script reads and sets on a URL, a location or a link. */
public enum UrlPart {
    PROTOCOL,
    USERNAME,
    PASSWORD,
    HOST,
    HOSTNAME,
    PORT,
    PATHNAME,
    SEARCH,
    HASH;

    private static final Pattern DIGITS = Pattern.compile("[0-9]+");

    /** The name of its property. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String read(Url url) {
        return switch (this) {
            case PROTOCOL -> url.scheme() + ":";
            case USERNAME -> url.username();
            case PASSWORD -> url.password();
            case HOST -> url.hostAndPort();
            case HOSTNAME -> Objects.requireNonNullElse(url.host(), "");
            case PORT -> url.port() < 0 ? "" : Integer.toString(url.port());
            case PATHNAME -> url.path();
            case SEARCH -> marked("?", url.query());
            case HASH -> marked("#", url.fragment());
        };
    }

    /** A value that the part cannot take changes nothing. */
    public Url write(Url url, String value) {
        String text = UrlParser.clean(value);
        boolean hostless = HOSTNAME.read(url).isEmpty() || url.isFile();
        return switch (this) {
            case PROTOCOL -> withScheme(url, text);
            case USERNAME ->
                hostless
                        ? url
                        : url.withAuthority(Percent.USERINFO.encode(value), url.password(), url.host(), url.port());
            case PASSWORD ->
                hostless
                        ? url
                        : url.withAuthority(url.username(), Percent.USERINFO.encode(value), url.host(), url.port());
            case HOST, HOSTNAME -> url.opaque() ? url : withHost(url, text);
            case PORT ->
                hostless
                        ? url
                        : value.isEmpty()
                                ? url.withAuthority(url.username(), url.password(), url.host(), -1)
                                : withPort(url, text);
            case PATHNAME ->
                url.opaque() ? url : UrlParser.withPath(url, text.isEmpty() && url.host() == null ? "/" : text);
            case SEARCH -> value.isEmpty() ? url.withQuery(null) : UrlParser.withQuery(url, unmarked("?", text));
            case HASH -> url.withFragment(value.isEmpty() ? null : Percent.FRAGMENT.encode(unmarked("#", text)));
        };
    }

    public static String unmarked(String mark, String text) {
        return text.startsWith(mark) ? text.substring(1) : text;
    }

    private static String marked(String mark, @Nullable String text) {
        return text == null || text.isEmpty() ? "" : mark + text;
    }

    private static Url withScheme(Url url, String text) {
        Matcher match = UrlParser.SCHEME.matcher(text + ":");
        if (!match.lookingAt()) {
            return url;
        }
        Url next = new Url(
                match.group(1).toLowerCase(Locale.ROOT),
                "",
                "",
                null,
                -1,
                url.path(),
                url.opaque(),
                url.query(),
                url.fragment());
        boolean barred = next.isSpecial() != url.isSpecial()
                || (next.isFile() && (url.hasCredentials() || url.port() >= 0))
                || (url.isFile() && "".equals(url.host()));
        return barred ? url : next.withAuthority(url.username(), url.password(), url.host(), url.port());
    }

    private Url withHost(Url url, String text) {
        String head = text.split("[?#]", 2)[0];
        String address = head.substring(0, UrlParser.nextSlash(url, head, 0));
        int colon = url.isFile() ? -1 : UrlParser.portColon(address);
        String name = colon < 0 ? address : address.substring(0, colon);
        String host = name.isEmpty() && url.isFile() ? "" : HostParser.parse(name, url);
        if (host == null
                || (colon >= 0 && this == HOSTNAME)
                || (name.isEmpty() && (colon >= 0 || url.hasCredentials() || url.port() >= 0))) {
            return url;
        }
        Url next = url.withAuthority(url.username(), url.password(), host, url.port());
        return colon < 0 ? next : withPort(next, address.substring(colon + 1));
    }

    private static Url withPort(Url url, String text) {
        Matcher digits = DIGITS.matcher(text);
        int port = digits.lookingAt() ? UrlParser.port(digits.group()) : UrlParser.BAD_PORT;
        return port < 0 ? url : url.withAuthority(url.username(), url.password(), url.host(), port);
    }
}
