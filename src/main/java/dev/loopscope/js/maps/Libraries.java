package dev.loopscope.js.maps;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a library's files from the user's own by their names. */
public final class Libraries {
    /** The library of the code that a bundler adds, which comes from no source. */
    static final String BUNDLER = "the bundler";

    private static final String FOLDER = "node_modules/";
    private static final Pattern PACKAGE = Pattern.compile("(?:@[^/]+/)?[^/@?]+");
    private static final Pattern CDN = Pattern.compile("https?://(?:unpkg\\.com|esm\\.sh|esm\\.run|cdn\\.skypack\\.dev"
            + "|cdn\\.jsdelivr\\.net/npm|cdnjs\\.cloudflare\\.com/ajax/libs)/");

    private Libraries() {}

    /** The package that this file belongs to; null if it is the user's own. */
    public static @Nullable String of(String file) {
        int folder = file.lastIndexOf(FOLDER);
        if (folder >= 0) {
            return packageAt(file, folder + FOLDER.length());
        }
        if (file.startsWith("webpack/runtime/") || file.startsWith("webpack/bootstrap")) {
            return BUNDLER;
        }
        Matcher cdn = file.startsWith("http") ? CDN.matcher(file) : null;
        return cdn != null && cdn.lookingAt() ? packageAt(file, cdn.end()) : null;
    }

    private static String packageAt(String file, int start) {
        Matcher name = PACKAGE.matcher(file).region(start, file.length());
        return name.lookingAt() ? name.group() : file;
    }
}
