package dev.loopscope.web.fetch;

import dev.loopscope.web.files.Blob;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A response that belongs to no realm. Header names are in lower case.
 *
 * @param type as Response has it; "error" for a network error
 */
public record HttpResponse(
        String type,
        String url,
        boolean redirected,
        int status,
        String statusText,
        List<Map.Entry<String, String>> headers,
        @Nullable Blob body) {
    public static final HttpResponse ERROR = hidden("error", "");

    /** One of which script can see nothing. */
    static HttpResponse hidden(String type, String url) {
        return new HttpResponse(type, url, false, 0, "", List.of(), null);
    }

    /** The same content, as it came from that address. */
    public HttpResponse from(String newType, String newUrl, boolean wasRedirected) {
        return new HttpResponse(newType, newUrl, wasRedirected, status, statusText, headers, body);
    }

    /** The name is in lower case. */
    public @Nullable String header(String name) {
        return headers.stream()
                .filter(header -> header.getKey().equals(name))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    /** Null unless it is a redirect to a valid address. */
    public @Nullable Url redirectsTo() {
        String location = Resources.REDIRECTS.contains(status) ? header("location") : null;
        return location == null ? null : Url.parse(location, Url.parse(url));
    }

    public boolean isError() {
        return type.equals("error");
    }
}
