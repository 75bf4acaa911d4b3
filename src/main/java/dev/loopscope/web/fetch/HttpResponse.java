package dev.loopscope.web.fetch;

import dev.loopscope.web.files.Blob;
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
    public static final HttpResponse ERROR = new HttpResponse("error", "", false, 0, "", List.of(), null);

    public boolean isError() {
        return type.equals("error");
    }
}
