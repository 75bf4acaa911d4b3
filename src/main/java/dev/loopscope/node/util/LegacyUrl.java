package dev.loopscope.node.util;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.Warnings;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.net.IDN;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** {@code url.parse}, which servers still use for a request's path. It cuts the text up from the left, and refuses little. */
final class LegacyUrl {
    static final RealmLocal<JsValue> TYPE = new RealmLocal<>(realm -> declare());

    /** These always have a host. */
    static final Set<String> SLASHED = Set.of("http:", "https:", "ftp:", "gopher:", "file:", "ws:", "wss:");

    private static final List<String> PARTS = List.of(
            "protocol",
            "slashes",
            "auth",
            "host",
            "port",
            "hostname",
            "hash",
            "search",
            "query",
            "pathname",
            "path",
            "href");
    private static final Pattern PLAIN_PATH = Pattern.compile("(//?(?!/)[^?\\s]*+)(\\?\\S*+)?");
    private static final Pattern SCHEME = Pattern.compile("[\\p{Alnum}.+-]++:");
    private static final Pattern WITH_USER = Pattern.compile("//[^@/]++@[^@/]");
    private static final Pattern PORT = Pattern.compile(":(\\d*+)$");
    private static final String ESCAPED = "\t\n\r \"'<>\\^`{|}";
    private static final int LONGEST_HOST = 255;

    private final JsValue url;
    private final String given;
    private String rest;

    private LegacyUrl(JsValue url, JsValue text) {
        this.url = url;
        this.given = Check.string(text, "url");
        String trimmed = given.replace('\u00a0', ' ').replace('\ufeff', ' ').trim();
        int start = trimmed.isEmpty() ? 0 : given.indexOf(trimmed.charAt(0));
        String inner = given.substring(start, start + trimmed.length());
        int split = indexOfAny(inner, "?#");
        this.rest = inner.substring(0, split).replace('\\', '/') + inner.substring(split);
    }

    static JsValue parse(Call call) {
        Warnings.deprecateOutsidePackages(
                "DEP0169",
                "`url.parse()` behavior is not standardized and prone to errors that have security implications. Use the"
                        + " WHATWG URL API instead. CVEs are not issued for `url.parse()` vulnerabilities.");
        JsValue type = call.realm().get(TYPE);
        return OrdinaryObjects.inherits(call.arg(0), type)
                ? call.arg(0)
                : type.construct().invoke("parse", call.arg(0), call.arg(1), call.arg(2));
    }

    private static JsValue declare() {
        JsValue type = OrdinaryObjects.constructor(
                "Url",
                Api.returningNothing(call -> PARTS.forEach(part -> call.self().set(part, null))));
        Api.prototypeOf(type)
                .chained("parse", call -> new LegacyUrl(call.self(), call.arg(0))
                        .read(call.arg(1).toBoolean(), call.arg(2).toBoolean()))
                .function("format", call -> LegacyUrlFormat.ofParts(call.self()));
        return type;
    }

    private void read(boolean parsesQuery, boolean slashesMeanHost) {
        boolean plain = !slashesMeanHost
                && !rest.contains("#")
                && !rest.substring(0, indexOfAny(rest, "?")).contains("@")
                && PLAIN_PATH.matcher(rest).matches();
        if (plain) {
            url.set("href", rest);
            readPath(parsesQuery, false);
            return;
        }
        Matcher scheme = SCHEME.matcher(rest);
        String written = scheme.lookingAt() ? take(scheme.end()) : "";
        String protocol = written.toLowerCase(Locale.ROOT);
        url.set("protocol", protocol.isEmpty() ? null : protocol);
        if (!protocol.equals("javascript:")) {
            boolean slashes = rest.startsWith("//")
                    && (slashesMeanHost
                            || !protocol.isEmpty()
                            || WITH_USER.matcher(rest).lookingAt());
            if (slashes) {
                take(2);
                url.set("slashes", true);
            }
            if (slashes || (!written.isEmpty() && !SLASHED.contains(written))) {
                readHost();
            }
            rest = rest.chars()
                    .mapToObj(c -> ESCAPED.indexOf(c) < 0 ? Character.toString(c) : String.format("%%%02X", c))
                    .collect(Collectors.joining());
        }
        readPath(parsesQuery, SLASHED.contains(protocol) && url.get("hostname").toBoolean());
        url.set("href", url.invoke("format"));
    }

    private void readHost() {
        String authority = take(indexOfAny(rest, "/?#")).replaceAll("[\t\n\r]", "");
        int at = authority.lastIndexOf('@');
        if (at >= 0) {
            url.set("auth", Api.builtin("decodeURIComponent").call(JsValue.UNDEFINED, authority.substring(0, at)));
        }
        rest = authority.substring(at + 1) + rest;
        String host = take(indexOfAny(rest, "/?#%;" + ESCAPED));
        Matcher portMatch = PORT.matcher(host);
        String port = portMatch.find() ? portMatch.group(1) : "";
        String name = portMatch.replaceFirst("");
        boolean isV6 = name.startsWith("[") && name.endsWith("]");
        if (!isV6 && name.contains(":")) {
            Warnings.deprecate(
                    "DEP0170", "The URL " + given + " is invalid. Future versions of Node.js will throw an error.");
            rest = "/" + name.substring(name.indexOf(':')) + rest;
            name = name.substring(0, name.indexOf(':'));
        }
        name = name.length() > LONGEST_HOST ? "" : isV6 ? name.toLowerCase(Locale.ROOT) : toAscii(name);
        url.set("host", name + (port.isEmpty() ? "" : ":" + port));
        url.set("port", port.isEmpty() ? null : port);
        url.set("hostname", isV6 && !name.isEmpty() ? name.substring(1, name.length() - 1) : name);
        rest = isV6 && !rest.startsWith("/") ? "/" + rest : rest;
    }

    private String toAscii(String name) {
        try {
            String ascii = name.chars().allMatch(c -> c < 0x80) ? name : IDN.toASCII(name, IDN.ALLOW_UNASSIGNED);
            if (indexOfAny(ascii, "\0 #%/:<>?@[\\]^|") == ascii.length()) {
                return ascii.toLowerCase(Locale.ROOT);
            }
        } catch (IllegalArgumentException notAName) {
            // It is refused below.
        }
        throw NodeErrors.raise(
                NodeErrors.typeError("ERR_INVALID_URL", "Invalid URL").define("input", given));
    }

    private void readPath(boolean parsesQuery, boolean needsPath) {
        String pathname = take(indexOfAny(rest, "?#"));
        String search = take(indexOfAny(rest, "#"));
        pathname = pathname.isEmpty() && needsPath ? "/" : pathname;
        String query = search.isEmpty() ? null : search.substring(1);
        url.set("query", parsesQuery ? BuiltinModules.get("querystring").invoke("parse", query) : query);
        put("hash", rest);
        put("search", search);
        put("pathname", pathname);
        put("path", pathname + search);
    }

    private void put(String part, String text) {
        url.set(part, text.isEmpty() ? null : text);
    }

    private String take(int length) {
        String taken = rest.substring(0, length);
        rest = rest.substring(length);
        return taken;
    }

    /** The text's length if it has none of them. */
    private static int indexOfAny(String text, String characters) {
        int index = 0;
        while (index < text.length() && characters.indexOf(text.charAt(index)) < 0) {
            index++;
        }
        return index;
    }
}
