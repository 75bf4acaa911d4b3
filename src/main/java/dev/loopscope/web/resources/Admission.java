package dev.loopscope.web.resources;

import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.crypto.Crypto;
import dev.loopscope.web.text.MimeType;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The checks that a good answer must pass before a browser uses it as a script, a module or a sheet. */
public final class Admission {
    private static final Pattern HASH = Pattern.compile("(?<!\\S)sha(256|384|512)-([\\w+/-]+)");

    public static final Blocked.Reason ALTERED = new Blocked.Reason(
            "it does not have the hash that its integrity names",
            "Post the very text that the hash was made from, or take the integrity away.");

    private Admission() {}

    /** Null if its type will do. An answer that {@linkplain Resource#declaredType declares none} always does. */
    public static Blocked.@Nullable Reason ofType(Resource answer, Destination destination) {
        MimeType type = answer.declaredType();
        if (type == null) {
            return null;
        }
        boolean strict = "nosniff".equalsIgnoreCase(answer.header("x-content-type-options"));
        return switch (destination) {
            case STYLE -> type.is("text/css") ? null : wrongType(type, "a style sheet", "text/css");
            case MODULE -> type.isJavaScript() ? null : wrongType(type, "a module", "text/javascript");
            case SCRIPT ->
                type.isJavaScript() || !(strict || type.isMedia() || type.is("text/csv"))
                        ? null
                        : wrongType(type, "a script", "text/javascript");
            default -> null;
        };
    }

    /** For {@code importScripts}, which is stricter than a script element. */
    public static Blocked.@Nullable Reason ofImportedScript(Resource answer) {
        MimeType type = answer.declaredType();
        return type == null || type.isJavaScript() ? null : wrongType(type, "importScripts", "text/javascript");
    }

    public static Blocked.@Nullable Reason ofJsonModule(Resource answer) {
        MimeType type = answer.declaredType();
        return type == null || type.isJson() ? null : wrongType(type, "a JSON module", "application/json");
    }

    /** Null if it passes what an element's attributes ask for. A null {@code crossOrigin} means no CORS. */
    public static Blocked.@Nullable Reason ofAttributes(
            GlobalScope scope, Resource answer, @Nullable String crossOrigin, String integrity) {
        Cors cors =
                crossOrigin == null ? null : Cors.of(scope, answer, crossOrigin.equalsIgnoreCase("use-credentials"));
        Blocked.Reason refusal = cors == null ? null : cors.refusal();
        return refusal != null || isIntact(answer::bytes, integrity) ? refusal : ALTERED;
    }

    /** <a href="https://w3c.github.io/webappsec-subresource-integrity/">One of the strongest hashes</a> must match. */
    public static boolean isIntact(Supplier<byte @Nullable []> body, String integrity) {
        TreeMap<String, Set<String>> byBits = new TreeMap<>();
        HASH.matcher(integrity).results().forEach(hash -> byBits.computeIfAbsent(hash.group(1), bits -> new HashSet<>())
                .add(hash.group(2).replace('-', '+').replace('_', '/')));
        byte[] bytes = byBits.isEmpty() ? null : body.get();
        if (bytes == null) {
            return byBits.isEmpty();
        }
        byte[] actual = Crypto.hash("SHA-" + byBits.lastKey(), bytes);
        return byBits.lastEntry()
                .getValue()
                .contains(Base64.getEncoder().withoutPadding().encodeToString(actual));
    }

    private static Blocked.Reason wrongType(MimeType type, String use, String wanted) {
        return new Blocked.Reason(
                "its type, " + type.essence() + ", will not do for " + use,
                type.isJson() && !wanted.equals("text/css")
                        ? "Import JSON with { type: \"json\" }."
                        : "Check the address, or answer with \"Content-Type\": \"" + wanted + "\".");
    }
}
