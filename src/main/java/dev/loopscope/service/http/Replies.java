package dev.loopscope.service.http;

import dev.loopscope.protocol.Json;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.http.MediaType;

/** Writes the answers that are worked out in the service's JVM. */
public final class Replies {
    private record Text(String name, MediaType mediaType) implements Formats.Format {}

    private static final Text TEXT = new Text("text", MediaType.TEXT_PLAIN);

    private Replies() {}

    public static void json(HttpServletResponse response, Object answer) throws IOException {
        Bodies.write(response, MediaType.APPLICATION_JSON_VALUE, Json.MAPPER.writeValueAsBytes(answer));
    }

    /** As JSON or as that report, whichever the request asks for. An unknown form is refused before the work is done. */
    public static <T> void jsonOrText(
            HttpServletRequest request, HttpServletResponse response, Supplier<T> work, Function<T, String> report)
            throws IOException {
        if (Formats.wanted(request, List.of(TEXT)) == null) {
            json(response, work.get());
        } else {
            Bodies.write(
                    response,
                    new MediaType(TEXT.mediaType, StandardCharsets.UTF_8).toString(),
                    report.apply(work.get()).getBytes(StandardCharsets.UTF_8));
        }
    }
}
