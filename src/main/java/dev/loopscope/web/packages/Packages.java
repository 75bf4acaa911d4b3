package dev.loopscope.web.packages;

import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers CDN addresses from the WebJars.
 *
 * <p>A file of a package is served as it is. An ES module has one home address, and every other address of it only
 * exports that one again: a page must have one React, however its files spell the import.
 */
public final class Packages {
    /** The bare names that work, for messages. */
    public static final String NAMES = "react, react-dom, preact and vue";

    private static final String HOME = "https://esm.sh/";

    /** The file of each module, where {@code %s} is how that release of React names a production build. */
    private static final Map<String, String> MODULES = Map.of(
            "react", "cjs/react.%s",
            "react/jsx-runtime", "cjs/react-jsx-runtime.%s",
            "react-dom", "cjs/react-dom.%s",
            "react-dom/client", "cjs/react-dom-client.%s",
            "scheduler", "cjs/scheduler.%s",
            "vue", "dist/vue.esm-browser.prod.js",
            "preact", "dist/preact.module.js",
            "preact/hooks", "hooks/dist/hooks.module.js",
            "preact/compat", "compat/dist/compat.module.js",
            "preact/jsx-runtime", "jsx-runtime/dist/jsxRuntime.module.js");

    private static final Pattern PREACT_MODULE =
            Pattern.compile("(?:.*/)?(preact|hooks|compat)(?:\\.min)?\\.(?:module(?:\\.min)?\\.js|mjs)");
    private static final String GLOBALS = "globals.js";

    /** A name under node_modules marks the script as library code. */
    public record Served(String name, String text) {}

    private Packages() {}

    /** The home address of a module. Null if there is no such module here. */
    public static @Nullable String homeOf(PackageAddress address) {
        Release release = Release.of(address.name(), address.major());
        if (release == null || !MODULES.containsKey(address.specifier())) {
            return null;
        }
        // React 18 has createRoot in react-dom itself.
        boolean isMain = address.path().isEmpty()
                || (release.major() == 18 && address.path().equals("client"));
        return HOME + address.name() + "@" + release.major() + (isMain ? "" : "/" + address.path());
    }

    /** The addresses of the classic scripts that define React and ReactDOM. */
    public static List<String> reactGlobals(boolean needsLegacyRender) {
        return Stream.of("react", "react-dom")
                .map(name -> needsLegacyRender
                        ? "https://unpkg.com/" + name + "@18/umd/" + name + ".production.min.js"
                        : "https://unpkg.com/" + name + "/" + GLOBALS)
                .toList();
    }

    /** Null if no package here answers that address. */
    public static @Nullable Served at(Url url) {
        PackageAddress asked = PackageAddress.of(url);
        if (asked == null) {
            return null;
        }
        PackageAddress address = resolved(asked);
        String text = address.name().contains("babel") ? "" : textAt(address, url);
        String path = address.path().isEmpty() ? "index" : address.path();
        return text == null
                ? null
                : new Served("node_modules/" + address.name() + "/" + path + (path.endsWith("js") ? "" : ".js"), text);
    }

    /** Why an address of a known package has no answer, if it is for its version. */
    public static @Nullable String lackingVersion(Url url) {
        PackageAddress address = PackageAddress.of(url);
        Release newest = address == null ? null : Release.of(address.name(), null);
        if (address == null || newest == null || Release.of(address.name(), address.major()) != null) {
            return null;
        }
        return "Loopscope has " + address.name() + " " + (Release.of(address.name(), 18) != null ? "18 and " : "")
                + newest.major() + ", but not " + address.major() + ".";
    }

    /** How what is served there differs from what the CDN would send, if it does in more than its minor version. */
    public static @Nullable String differenceAt(Url url) {
        PackageAddress address = PackageAddress.of(url);
        if (address == null || !"react".equals(address.framework())) {
            return null;
        } else if (address.path().startsWith("umd/") && address.major() != null && address.major() > 18) {
            return "a UMD build of React " + address.major() + ", which no CDN has (the production build stood in)";
        }
        return url.pathAndQuery().matches(".*[?&]dev\\b.*") ? "React's development build as a module" : null;
    }

    /** Fills in what the CDN would: the package's default file, and the last React that has a UMD build. */
    private static PackageAddress resolved(PackageAddress address) {
        String name = address.name();
        Matcher preact = PREACT_MODULE.matcher(address.path());
        if (name.equals("preact") && preact.matches()) {
            return new PackageAddress(name, address.major(), preact.group(1).replace("preact", ""), true);
        } else if (address.path().isEmpty() && !address.asModule()) {
            String main = name.equals("vue") ? "dist/vue.global.js" : "dist/" + name + ".min.js";
            return new PackageAddress(name, address.major(), main, false);
        }
        return address.path().startsWith("umd/") && address.major() == null ? address.inMajor(18) : address;
    }

    private static @Nullable String textAt(PackageAddress address, Url url) {
        Release release = Release.of(address.name(), address.major());
        if (release == null) {
            return null;
        }
        String home = address.asModule() ? homeOf(address) : null;
        if (home != null) {
            return home.equals(url.href()) ? module(address.specifier(), release) : alias(home, release);
        }
        String path = address.path();
        boolean wantsGlobals = path.equals(GLOBALS) || path.startsWith("umd/" + address.name() + ".");
        if (wantsGlobals && release.major() > 18) {
            return globals(release);
        }
        // cdnjs leaves folders out, and it and jsDelivr minify any file on request.
        return Stream.of(path, path.replace(".min.js", ".js"))
                .flatMap(file -> Stream.of(file, "dist/" + file, file.replaceFirst("\\..*", "") + "/dist/" + file))
                .map(release::text)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static String alias(String home, Release release) {
        boolean hasDefault = !release.name().equals("vue") && !home.matches(".*/preact@\\d+(/hooks|/jsx-runtime)?");
        return "export * from \"" + home + "\";" + (hasDefault ? "export {default} from \"" + home + "\";" : "");
    }

    private static @Nullable String module(String specifier, Release release) {
        String code = codeOf(specifier, release.major());
        boolean isCommonJs = MODULES.getOrDefault(specifier, "").startsWith("cjs/");
        return code != null && isCommonJs ? CommonJs.asModule(code, name -> HOME + name + "@" + release.major()) : code;
    }

    private static String globals(Release release) {
        UnaryOperator<String> code = specifier -> Objects.requireNonNull(codeOf(specifier, release.major()));
        return release.name().equals("react")
                ? CommonJs.asScript(List.of("react"), code, "globalThis.React=all.react")
                : CommonJs.asScript(
                        List.of("scheduler", "react-dom", "react-dom/client"),
                        code,
                        "globalThis.ReactDOM={...all['react-dom'],...all['react-dom/client']}");
    }

    private static @Nullable String codeOf(String specifier, int major) {
        Release release = Release.of(specifier.replaceFirst("/.*", ""), major);
        String file = Objects.requireNonNull(MODULES.get(specifier))
                .replace("%s", major == 18 ? "production.min.js" : "production.js");
        return release == null ? null : release.text(file);
    }
}
