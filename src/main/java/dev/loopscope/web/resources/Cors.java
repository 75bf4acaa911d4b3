package dev.loopscope.web.resources;

import dev.loopscope.js.meter.Time;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.text.MimeType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The <a href="https://fetch.spec.whatwg.org/#http-cors-protocol">CORS protocol</a> for one answer. A mock that lists no
 * {@code Access-Control-} header allows everything. One that lists any is held to them, and answers preflights with them.
 *
 * @param origin the origin that asks
 * @param credentials whether the request's {@code credentials} is "include"
 */
public record Cors(Resource answer, String origin, boolean credentials) {
    private static final String PREFIX = "access-control-";
    private static final Set<String> SIMPLE_METHODS = Set.of("GET", "HEAD", "POST");
    private static final Set<String> SIMPLE_HEADERS = Set.of("accept", "accept-language", "content-language", "range");
    private static final Set<String> ALWAYS_EXPOSED = Set.of(
            "cache-control",
            "content-language",
            "content-length",
            "content-type",
            "expires",
            "last-modified",
            "pragma");

    /** Null if the answer is held to nothing. */
    public static @Nullable Cors of(GlobalScope scope, Resource answer, boolean credentials) {
        boolean held = scope.has(Quirk.ORIGINS_ARE_CHECKED)
                && answer.url().isHttp()
                && !answer.failed()
                && answer.headers().keySet().stream()
                        .anyMatch(name -> name.toLowerCase(Locale.ROOT).startsWith(PREFIX))
                && !answer.url().origin().equals(scope.origin());
        return held ? new Cors(answer, scope.origin(), credentials) : null;
    }

    /** Header names are in lower case. */
    public static boolean needsPreflight(String method, List<Map.Entry<String, String>> headers) {
        return !SIMPLE_METHODS.contains(method) || unsafe(headers).findAny().isPresent();
    }

    /** Null if the origin may read the answer. */
    public Blocked.@Nullable Reason refusal() {
        String allowed = answer.header(PREFIX + "allow-origin");
        String fix = "Answer with \"Access-Control-Allow-Origin\": \"" + origin + "\".";
        if (allowed == null) {
            return new Blocked.Reason("CORS requires an Access-Control-Allow-Origin header, and it has none", fix);
        } else if (allowed.equals("*") && credentials) {
            return new Blocked.Reason("CORS does not accept the origin * for a request with credentials", fix);
        } else if (!allowed.equals("*") && !allowed.equals(origin)) {
            return new Blocked.Reason("its Access-Control-Allow-Origin is not the page's origin, " + origin, fix);
        }
        return !credentials || "true".equals(answer.header(PREFIX + "allow-credentials"))
                ? null
                : new Blocked.Reason(
                        "the request has credentials, which its CORS headers do not allow",
                        "Answer with \"Access-Control-Allow-Credentials\": \"true\", or send no credentials.");
    }

    /** Null if a preflight lets that request be sent. */
    public Blocked.@Nullable Reason preflightRefusal(String method, List<Map.Entry<String, String>> headers) {
        Blocked.Reason refusal = refusal();
        if (refusal != null) {
            return refusal;
        } else if (!SIMPLE_METHODS.contains(method) && !lists("allow-methods", method::equals)) {
            return notAllowed("method", method, "Methods");
        }
        return unsafe(headers)
                .filter(name -> !lists("allow-headers", name::equalsIgnoreCase))
                .findFirst()
                .map(name -> notAllowed("header", name, "Headers"))
                .orElse(null);
    }

    /** How long a preflight's answer is remembered: five seconds unless it says, and two hours at most. */
    public long preflightLifetimePs() {
        String seconds = Objects.requireNonNullElse(answer.header(PREFIX + "max-age"), "")
                .strip();
        return (seconds.matches("\\d{1,9}") ? Math.min(Long.parseLong(seconds), 7_200) : 5) * 1000 * Time.MS;
    }

    /** The name is in lower case. */
    public boolean exposes(String header) {
        return ALWAYS_EXPOSED.contains(header) || lists("expose-headers", header::equalsIgnoreCase);
    }

    private static Blocked.Reason notAllowed(String kind, String name, String list) {
        return new Blocked.Reason(
                "the CORS preflight does not allow the " + kind + " " + name,
                "Add " + name + " to its Access-Control-Allow-" + list + ".");
    }

    private boolean lists(String header, Predicate<String> wanted) {
        return Pattern.compile(",")
                .splitAsStream(Objects.requireNonNullElse(answer.header(PREFIX + header), ""))
                .map(String::strip)
                .anyMatch(item -> wanted.test(item) || (item.equals("*") && !credentials));
    }

    private static Stream<String> unsafe(List<Map.Entry<String, String>> headers) {
        return headers.stream()
                .filter(header -> header.getKey().equals("content-type")
                        ? !MimeType.matches(header.getValue(), MimeType::isFormType)
                        : !SIMPLE_HEADERS.contains(header.getKey()))
                .map(Map.Entry::getKey);
    }
}
