package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One HTTP request that a {@code request} input sent to a Node program. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ServedRequest(
        @JsonPropertyDescription("GET, POST and so on.") String method,

        @JsonPropertyDescription("The path, with its query.")
        String path,

        @JsonPropertyDescription("The HTTP status; absent if no whole answer came.") @Nullable
        Integer status,

        @JsonPropertyDescription("When it was sent: at its atMs, or when the server began to listen if that was later.")
        double startMs,

        @JsonPropertyDescription("How long it waited for the loop, before its handler and between its own tasks.")
        double waitMs,

        @JsonPropertyDescription(
                "From startMs to the last byte of the answer, waits included. With no answer, until the connection or the run ended.")
        double durationMs,

        @JsonPropertyDescription("How long its own tasks held the loop.")
        double busyMs,

        @JsonPropertyDescription(
                "The ids of the jobs of 1 ms or more that it waited for, in order: at most 50, the longest among them.")
        List<Integer> blockedBy,

        @JsonPropertyDescription("The index in requests of the request that the longest of those jobs worked for.")
        @Nullable
        Integer blockedByRequest,

        @JsonPropertyDescription("The id of the task in which the server first read it.") @Nullable
        Integer job,

        @JsonPropertyDescription("For the first request of each input: the answer's first 1,000 bytes, as text.")
        @Nullable
        String body,

        @JsonPropertyDescription("Why it has no status: unanswered, connection-closed, refused or not-http.") @Nullable
        String error) {

    /** "GET /users", without the query. */
    public String route() {
        int query = path.indexOf('?');
        return method + " " + (query < 0 ? path : path.substring(0, query));
    }
}
