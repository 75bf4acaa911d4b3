package dev.loopscope.web.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A <a href="https://mimesniff.spec.whatwg.org/#mime-type-representation">MIME type</a>.
 *
 * @param essence the type and subtype, in lower case, as in "text/html"
 * @param parameters in their order, with names in lower case
 */
public record MimeType(String essence, Map<String, String> parameters) {
    private static final Pattern TOKEN = Pattern.compile("[!#$%&'*+.^_`|~0-9A-Za-z-]++");
    private static final Pattern QUOTABLE = Pattern.compile("[\\t\\x20-\\x7E\\x80-\\xFF]*+");
    private static final Pattern JAVASCRIPT = Pattern.compile(
            "(?:text|application)/(?:x-)?(?:java|ecma)script|text/(?:javascript1\\.[0-5]|jscript|livescript)");
    private static final String SPACE = " \t\r\n";

    /** Null if the text is absent or is no MIME type. */
    public static @Nullable MimeType parse(@Nullable String given) {
        String text = given == null ? "" : trimEnd(given.substring(skipSpace(given, 0)));
        int end = indexOfAny(text, ";", 0);
        String essence = trimEnd(text.substring(0, end));
        int slash = essence.indexOf('/');
        if (slash < 0 || !isToken(essence.substring(0, slash)) || !isToken(essence.substring(slash + 1))) {
            return null;
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        while (end < text.length()) {
            end = readParameter(text, skipSpace(text, end + 1), parameters);
        }
        return new MimeType(essence.toLowerCase(Locale.ROOT), Collections.unmodifiableMap(parameters));
    }

    /**
     * <a href="https://fetch.spec.whatwg.org/#concept-header-extract-mime-type">The type of a {@code Content-Type}
     * header</a>, which lists several if it was set more than once. The last one counts. Null if it names none.
     */
    public static @Nullable MimeType ofHeader(@Nullable String header) {
        MimeType last = null;
        String charset = null;
        for (String value : splitAtCommas(header == null ? "" : header)) {
            MimeType type = parse(value);
            if (type != null && !type.is("*/*")) {
                charset = last != null && last.is(type.essence) ? charset : type.parameters.get("charset");
                last = charset == null ? type : type.withDefault("charset", charset);
            }
        }
        return last;
    }

    /** Whether the text parses as a type that passes the test. */
    public static boolean matches(@Nullable String text, Predicate<MimeType> test) {
        MimeType type = parse(text);
        return type != null && test.test(type);
    }

    /** Whether the text is a JavaScript type with nothing around it, as a script element's {@code type} must be. */
    public static boolean isJavaScriptEssence(String text) {
        return JAVASCRIPT.matcher(text.toLowerCase(Locale.ROOT)).matches();
    }

    public boolean is(String wanted) {
        return essence.equals(wanted);
    }

    public boolean isJavaScript() {
        return isJavaScriptEssence(essence);
    }

    public boolean isJson() {
        return is("application/json") || is("text/json") || essence.endsWith("+json");
    }

    public boolean isHtml() {
        return is("text/html");
    }

    public boolean isXml() {
        return is("application/xml") || is("text/xml") || essence.endsWith("+xml");
    }

    /** True for a type that a browser shows as it is written, when it is a page. */
    public boolean isPlainText() {
        return isJavaScript() || isJson() || (essence.startsWith("text/") && !isHtml() && !isXml());
    }

    /** True for an image, audio or video type. */
    public boolean isMedia() {
        return essence.startsWith("image/") || essence.startsWith("audio/") || essence.startsWith("video/");
    }

    /** True for a type that a form can send, which therefore needs no preflight. */
    public boolean isFormType() {
        return is("application/x-www-form-urlencoded") || is("multipart/form-data") || is("text/plain");
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(essence);
        parameters.forEach((name, value) -> text.append(';')
                .append(name)
                .append('=')
                .append(
                        isToken(value)
                                ? value
                                : '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"'));
        return text.toString();
    }

    private MimeType withDefault(String name, String value) {
        Map<String, String> all = new LinkedHashMap<>(parameters);
        all.putIfAbsent(name, value);
        return new MimeType(essence, Collections.unmodifiableMap(all));
    }

    /** A comma between quotes does not split. */
    private static List<String> splitAtCommas(String text) {
        List<String> values = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = indexOfAny(text, ",\"", start);
            while (text.startsWith("\"", end)) {
                int closingQuote = readQuoted(text, end + 1, new StringBuilder());
                end = indexOfAny(text, ",\"", Math.min(closingQuote + 1, text.length()));
            }
            values.add(text.substring(start, end));
            start = end + 1;
        }
        return values;
    }

    /** Gives the index of the semicolon that ends it, or the text's length. */
    private static int readParameter(String text, int start, Map<String, String> parameters) {
        int nameEnd = indexOfAny(text, ";=", start);
        if (!text.startsWith("=", nameEnd)) {
            return nameEnd;
        }
        boolean quoted = text.startsWith("\"", nameEnd + 1);
        StringBuilder unquoted = new StringBuilder();
        int end = indexOfAny(text, ";", quoted ? readQuoted(text, nameEnd + 2, unquoted) : nameEnd);
        String name = text.substring(start, nameEnd);
        String value = quoted ? unquoted.toString() : trimEnd(text.substring(nameEnd + 1, end));
        if (isToken(name)
                && (quoted || !value.isEmpty())
                && QUOTABLE.matcher(value).matches()) {
            parameters.putIfAbsent(name.toLowerCase(Locale.ROOT), value);
        }
        return end;
    }

    private static int readQuoted(String text, int start, StringBuilder value) {
        int at = start;
        for (; at < text.length() && text.charAt(at) != '"'; at++) {
            at += text.charAt(at) == '\\' && at + 1 < text.length() ? 1 : 0;
            value.append(text.charAt(at));
        }
        return at;
    }

    private static boolean isToken(String text) {
        return TOKEN.matcher(text).matches();
    }

    private static int indexOfAny(String text, String wanted, int start) {
        int at = start;
        while (at < text.length() && wanted.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    private static int skipSpace(String text, int start) {
        int at = start;
        while (at < text.length() && SPACE.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at;
    }

    private static String trimEnd(String text) {
        int end = text.length();
        while (end > 0 && SPACE.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }
}
