package dev.loopscope.protocol;

import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** The one JSON form of requests and answers. A worker's bytes go to the HTTP client as they are. */
public final class Json {
    public static final JsonMapper MAPPER = JsonMapper.builder()
            // Double.toString picks other digits from JDK 19 on. Jackson's own writer is the same on every JDK.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            // A JavaScript string may hold half a surrogate pair, which only an escape can carry.
            .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    private Json() {}
}
