package dev.loopscope.service.runs;

import dev.loopscope.intake.QueryFields;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.Spelling;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.http.HttpHeaders;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** Picks the form of a result from {@code ?format=} or Accept. */
@Component
class ResultForms {
    private static final String JSON = "json";

    private final List<ResultForm> forms;

    ResultForms(ObjectProvider<ResultForm> forms) {
        this.forms = forms.orderedStream().toList();
    }

    /** The form that was asked for, or null for JSON. */
    @Nullable
    ResultForm wanted(HttpServletRequest request) {
        String format = request.getQueryString() == null ? null : request.getParameter(QueryFields.FORMAT);
        if (format != null) {
            return format.equals(JSON) ? null : named(format);
        }
        String accept = request.getHeader(HttpHeaders.ACCEPT);
        try {
            return accept == null || accept.equals(MediaType.ALL_VALUE)
                    ? null
                    : best(MediaType.parseMediaTypes(accept));
        } catch (InvalidMediaTypeException e) {
            // HTTP lets a server disregard Accept, and some clients send ones that do not parse.
            return null;
        }
    }

    private ResultForm named(String format) {
        for (ResultForm form : forms) {
            if (form.name().equals(format)) {
                return form;
            }
        }
        List<String> names = Stream.concat(Stream.of(JSON), forms.stream().map(ResultForm::name))
                .toList();
        throw new InvalidScenarioException(
                QueryFields.FORMAT, "is not a known form. " + Spelling.suggest(format, names));
    }

    /** JSON wins a tie: many clients list text/plain beside it without meaning a terminal report. */
    private @Nullable ResultForm best(List<MediaType> accepted) {
        ResultForm best = null;
        double bestRank = rank(MediaType.APPLICATION_JSON, accepted);
        for (ResultForm form : forms) {
            double rank = rank(form.mediaType(), accepted);
            if (rank > bestRank) {
                best = form;
                bestRank = rank;
            }
        }
        return best;
    }

    /** The type's quality, less a hair if only a wildcard admits it. */
    private static double rank(MediaType offered, List<MediaType> accepted) {
        return accepted.stream()
                .filter(type -> type.includes(offered))
                .mapToDouble(type -> type.getQualityValue() * (type.isConcrete() ? 1 : 0.9999))
                .max()
                .orElse(0);
    }
}
