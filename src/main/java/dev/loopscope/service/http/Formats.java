package dev.loopscope.service.http;

import dev.loopscope.intake.QueryFields;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.Spelling;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;

/** Picks the form of an answer from {@code ?format=} or Accept. */
public final class Formats {
    private static final String JSON = "json";

    /** A form other than JSON. */
    public interface Format {
        String name();

        MediaType mediaType();
    }

    private Formats() {}

    /** The form that was asked for, or null for JSON. */
    public static <F extends Format> @Nullable F wanted(HttpServletRequest request, List<F> forms) {
        String format = request.getQueryString() == null ? null : request.getParameter(QueryFields.FORMAT);
        if (format != null) {
            return format.equals(JSON) ? null : named(format, forms);
        }
        String accept = request.getHeader(HttpHeaders.ACCEPT);
        try {
            return accept == null || accept.equals(MediaType.ALL_VALUE)
                    ? null
                    : best(MediaType.parseMediaTypes(accept), forms);
        } catch (InvalidMediaTypeException e) {
            // HTTP lets a server disregard Accept, and some clients send ones that do not parse.
            return null;
        }
    }

    private static <F extends Format> F named(String format, List<F> forms) {
        for (F form : forms) {
            if (form.name().equals(format)) {
                return form;
            }
        }
        List<String> names =
                Stream.concat(Stream.of(JSON), forms.stream().map(Format::name)).toList();
        throw new InvalidScenarioException(
                QueryFields.FORMAT, "is not a known form. " + Spelling.suggest(format, names));
    }

    /** JSON wins a tie: many clients list text/plain beside it without meaning a terminal report. */
    private static <F extends Format> @Nullable F best(List<MediaType> accepted, List<F> forms) {
        F best = null;
        double bestRank = rank(MediaType.APPLICATION_JSON, accepted);
        for (F form : forms) {
            double rank = rank(form.mediaType(), accepted);
            if (rank > bestRank) {
                best = form;
                bestRank = rank;
            }
        }
        return best;
    }

    /** The type's quality, slightly lowered if only a wildcard admits it. */
    private static double rank(MediaType offered, List<MediaType> accepted) {
        return accepted.stream()
                .filter(type -> type.includes(offered))
                .mapToDouble(type -> type.getQualityValue() * (type.isConcrete() ? 1 : 0.9999))
                .max()
                .orElse(0);
    }
}
