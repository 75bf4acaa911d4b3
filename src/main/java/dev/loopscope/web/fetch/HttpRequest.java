package dev.loopscope.web.fetch;

import dev.loopscope.web.files.Blob;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A request that belongs to no realm. Header names are in lower case; {@code redirect} is Request's option. */
public record HttpRequest(
        String method,
        Url url,
        List<Map.Entry<String, String>> headers,
        String redirect,
        @Nullable Blob body) {}
