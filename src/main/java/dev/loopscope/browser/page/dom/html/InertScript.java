package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.result.Location;
import dev.loopscope.web.text.MimeType;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A slip in a script element's markup keeps it from running, and a browser says nothing. */
public record InertScript(Cause cause, @Nullable Location location) {
    public enum Cause {
        NO_END_TAG,
        /** The script before it has a {@code src} and no end tag, and so took this one as its text. */
        INSIDE_ANOTHER,
        TYPOGRAPHIC_QUOTES,
        MISTYPED_TYPE
    }

    private static final Pattern QUOTED = Pattern.compile("[“”„‘’‚«»].*");

    /** Any other type marks a block of data, or a script that a library runs. */
    private static final Pattern NEARLY_JAVASCRIPT =
            Pattern.compile("(?:text/|application/)?(?:js|jav[a-z]{4,}|modules?)(?:\\s*;.*)?");

    private static final Pattern START_TAG = Pattern.compile("(?i)<script[\\s>]");

    /** The slip in a script element that has this type, in lower case, or null if there is none. */
    public static @Nullable Cause slipIn(Element script, String type) {
        if (QUOTED.matcher(type).matches()) {
            return Cause.TYPOGRAPHIC_QUOTES;
        } else if (NEARLY_JAVASCRIPT.matcher(type).matches()
                && !type.equals("module")
                && !MimeType.isJavaScriptEssence(type)) {
            return Cause.MISTYPED_TYPE;
        }
        return script.hasAttribute("src")
                        && START_TAG.matcher(script.textContent()).find()
                ? Cause.INSIDE_ANOTHER
                : null;
    }
}
