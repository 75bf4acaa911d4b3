package dev.loopscope.web.packages;

import dev.loopscope.web.url.Url;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a bare import or a CDN address asks for.
 *
 * @param major null for the newest
 * @param path within the package; empty for its main entry
 * @param asModule true where the CDN makes an ES module of whatever the package holds
 */
public record PackageAddress(String name, @Nullable Integer major, String path, boolean asModule) {
    private static final Set<String> MODULE_HOSTS = Set.of("esm.sh", "esm.run", "cdn.skypack.dev", "jspm.dev");
    private static final Pattern NAME = Pattern.compile(
            "(react-dom|react|scheduler|preact|vue|@babel/standalone|babel-standalone)(?:@([^/]*))?(?:/(.*))?");
    private static final Pattern MAJOR = Pattern.compile("(?:%5E|[v~^])?(\\d{1,4}).*");

    /** Null unless it names a package that Loopscope knows. */
    public static @Nullable PackageAddress ofBare(String specifier) {
        return parse(specifier, true);
    }

    /** Null unless it is the address of such a package on one of the usual CDNs. */
    public static @Nullable PackageAddress of(Url url) {
        String path = url.path();
        String host = url.isHttp() ? url.hostAndPort() : "";
        if (MODULE_HOSTS.contains(host)) {
            return parse(path.replaceFirst("^/(v\\d+/|stable/)?\\*?", ""), true);
        }
        return switch (host) {
            case "unpkg.com", "www.unpkg.com" ->
                parse(path.substring(1), url.pathAndQuery().endsWith("?module"));
            case "cdn.jsdelivr.net" ->
                parse(path.replaceFirst("^/npm/", "").replace("/+esm", ""), path.endsWith("/+esm"));
            case "cdnjs.cloudflare.com" -> parse(path.replaceFirst("^/ajax/libs/([^/]+)/", "$1@"), false);
            default -> null;
        };
    }

    private static @Nullable PackageAddress parse(String text, boolean asModule) {
        Matcher parts = NAME.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        Matcher major = MAJOR.matcher(Objects.requireNonNullElse(parts.group(2), ""));
        return new PackageAddress(
                parts.group(1),
                major.matches() ? Integer.valueOf(major.group(1)) : null,
                Objects.requireNonNullElse(parts.group(3), "").replaceFirst("/$", ""),
                asModule);
    }

    /** The package whose elements it renders: react, preact or vue. Null for any other. */
    public @Nullable String framework() {
        return name.startsWith("react") ? "react" : name.equals("preact") || name.equals("vue") ? name : null;
    }

    public PackageAddress inMajor(@Nullable Integer other) {
        return new PackageAddress(name, other, path, asModule);
    }

    String specifier() {
        return path.isEmpty() ? name : name + "/" + path;
    }
}
