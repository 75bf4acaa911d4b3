package dev.loopscope.web.fetch;

import dev.loopscope.web.files.Blob;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A request that belongs to no realm. Header names are in lower case.
 *
 * @param options {@code mode}, {@code redirect} and the like, as Request has them. An absent one has its default.
 */
public record HttpRequest(
        String method,
        Url url,
        List<Map.Entry<String, String>> headers,
        Map<String, String> options,
        @Nullable Blob body) {
    /** What is sent after a redirect with that status. Only 307 and 308 keep a POST. */
    HttpRequest redirected(Url next, int status) {
        boolean becomesGet = status == 303 ? !method.equals("HEAD") : status < 303 && method.equals("POST");
        return new HttpRequest(becomesGet ? "GET" : method, next, headers, options, becomesGet ? null : body);
    }
}
