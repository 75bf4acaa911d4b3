package dev.loopscope.service.runs;

import dev.loopscope.protocol.Json;
import dev.loopscope.result.Result;
import dev.loopscope.service.http.Formats;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import org.springframework.http.MediaType;

/**
 * A form of a result other than its JSON. Declare one as a bean, and every endpoint that runs a scenario offers it.
 *
 * @param name what {@code ?format=} calls it
 * @param mediaType what Accept calls it; a form that is itself application/json is reached only by its name
 */
public record ResultForm(String name, MediaType mediaType, Function<Result, String> render) implements Formats.Format {
    /** A browser shows a report or a picture, and saves a trace, which is of use only in another program. */
    String contentDisposition() {
        String extension = mediaType.getSubtype().replaceFirst("\\+.*", "").replace("plain", "txt");
        boolean nameSaysNoMore = name.equals(extension) || name.equals(mediaType.getType());
        return (mediaType.getType().equals("application") ? "attachment" : "inline") + "; filename=\"loopscope"
                + (nameSaysNoMore ? "" : "-" + name.replace(extension + "-", "")) + "." + extension + '"';
    }

    byte[] of(byte[] resultJson) {
        return render.apply(Json.MAPPER.readValue(resultJson, Result.class)).getBytes(StandardCharsets.UTF_8);
    }
}
