package dev.loopscope.web.fetch;

import dev.loopscope.web.files.Blob;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A request that belongs to no realm. Header names are in lower case.
 *
 * @param options {@code mode}, {@code redirect} and the like, as Request has them. An absent one has its default.
 * @param spellings how script wrote the names of the headers that it gave
 */
public record HttpRequest(
        String method,
        Url url,
        List<Map.Entry<String, String>> headers,
        Map<String, String> options,
        @Nullable Blob body,
        Map<String, String> spellings) {
    private static final Set<String> OF_BODY =
            Set.of("content-encoding", "content-language", "content-location", "content-type");
    private static final Set<String> CREDENTIALS = Set.of("authorization", "cookie", "proxy-authorization");

    public HttpRequest(
            String method,
            Url url,
            List<Map.Entry<String, String>> headers,
            Map<String, String> options,
            @Nullable Blob body) {
        this(method, url, headers, options, body, Map.of());
    }

    /** What is sent after a redirect with that status. Only 307 and 308 keep a POST, and no other origin gets credentials. */
    HttpRequest redirected(Url next, int status) {
        boolean becomesGet = status == 303 ? !method.equals("HEAD") : status < 303 && method.equals("POST");
        boolean leaves = !next.origin().equals(url.origin());
        List<Map.Entry<String, String>> kept = headers.stream()
                .filter(header -> !becomesGet || !OF_BODY.contains(header.getKey()))
                .filter(header -> !leaves || !CREDENTIALS.contains(header.getKey()))
                .toList();
        return new HttpRequest(becomesGet ? "GET" : method, next, kept, options, becomesGet ? null : body, spellings);
    }
}
