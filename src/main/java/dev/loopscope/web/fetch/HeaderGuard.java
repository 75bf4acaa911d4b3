package dev.loopscope.web.fetch;

import dev.loopscope.web.Quirk;
import dev.loopscope.web.text.MimeType;
import java.util.Set;
import java.util.regex.Pattern;

/** Which headers script may set. A browser drops the others without a word; Node takes them all. */
public enum HeaderGuard {
    NONE,
    REQUEST,
    NO_CORS_REQUEST,
    RESPONSE,
    IMMUTABLE;

    private static final Pattern BROWSERS_OWN = Pattern.compile(
            "accept-(charset|encoding)|access-control-request-(headers|method)|connection|content-length|(set-)?cookie2?"
                    + "|date|dnt|expect|host|keep-alive|origin|referer|te|trailer|transfer-encoding|upgrade|user-agent|via"
                    + "|(proxy|sec)-.*");
    private static final Set<String> SAFELISTED = Set.of("accept", "accept-language", "content-language");

    /** The name is in lower case. */
    boolean admits(String name, String value) {
        return switch (Quirk.HEADERS_ARE_GUARDED.applies() ? this : NONE) {
            case REQUEST -> !BROWSERS_OWN.matcher(name).matches();
            case NO_CORS_REQUEST ->
                SAFELISTED.contains(name)
                        || (name.equals("content-type") && MimeType.matches(value, MimeType::isFormType));
            case RESPONSE -> !isCookie(name);
            case NONE, IMMUTABLE -> true;
        };
    }

    /** A browser never shows script these headers of a response. */
    static boolean isCookie(String name) {
        return name.equals("set-cookie") || name.equals("set-cookie2");
    }
}
