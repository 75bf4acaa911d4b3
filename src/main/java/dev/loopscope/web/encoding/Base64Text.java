package dev.loopscope.web.encoding;

import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Dialect;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Base64 as {@code atob}, {@code btoa} and data URLs use it. */
public final class Base64Text {
    private static final Pattern WHITESPACE = Pattern.compile("[\\t\\n\\f\\r ]");

    private static final String TOO_WIDE = " contains characters outside of the Latin1 range.";

    private Base64Text() {}

    public static <T extends GlobalScope> void declare(Members<T> members) {
        members.query("atob", 1, Base64Text::atob).query("btoa", 1, Base64Text::btoa);
    }

    /** The standard's forgiving decode. Null if the text is not Base64. */
    public static byte @Nullable [] decode(String text) {
        String packed = WHITESPACE.matcher(text).replaceAll("");
        if (packed.endsWith("=") && packed.length() % 4 != 0) {
            return null;
        }
        try {
            return Base64.getDecoder().decode(packed);
        } catch (IllegalArgumentException malformed) {
            return null;
        }
    }

    private static String atob(GlobalScope scope, Call call) {
        String text = call.text(0);
        scope.meter().charge(Cost.BASE64_CHARACTER, text.length());
        byte[] bytes = decode(text);
        if (bytes == null) {
            String reason = "The string to be decoded is not correctly encoded.";
            throw invalid(
                    call,
                    isWide(text) ? "The string to be decoded" + TOO_WIDE : reason,
                    text.matches("[A-Za-z0-9+/\\s]*") ? reason : "Invalid character");
        }
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static String btoa(GlobalScope scope, Call call) {
        String text = call.text(0);
        scope.meter().charge(Cost.BASE64_CHARACTER, text.length());
        if (isWide(text)) {
            throw invalid(call, "The string to be encoded" + TOO_WIDE, "Invalid character");
        }
        return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.ISO_8859_1));
    }

    private static boolean isWide(String text) {
        return text.chars().anyMatch(c -> c > 0xFF);
    }

    private static RuntimeException invalid(Call call, String inChromium, String inNode) {
        return DomException.of("InvalidCharacterError", Dialect.of(call, inChromium, inNode));
    }
}
