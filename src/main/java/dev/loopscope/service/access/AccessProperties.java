package dev.loopscope.service.access;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Who may use the service.
 *
 * @param apiKeys the keys that callers send as {@code Authorization: Bearer}
 * @param publicUse lets callers without a key run and save scenarios
 * @param allowedOrigins the other sites whose pages may call the API
 * @param allowedHosts the names, besides localhost, by which a service on loopback may be called
 */
@ConfigurationProperties("loopscope")
public record AccessProperties(
        @DefaultValue List<String> apiKeys,
        boolean publicUse,
        @DefaultValue List<String> allowedOrigins,
        @DefaultValue List<String> allowedHosts,
        @DefaultValue RateLimit rateLimit) {

    /**
     * How often one client may call the API.
     *
     * @param perSecond 0 for no limit; when absent, none on loopback and {@link #USUAL_PER_SECOND} elsewhere
     * @param burst how many requests may come at once
     */
    public record RateLimit(
            @Nullable Integer perSecond,
            @DefaultValue("2000") int burst) {
        static final int USUAL_PER_SECOND = 200;
    }

    public AccessProperties {
        apiKeys = apiKeys.stream()
                .map(String::strip)
                .filter(key -> !key.isEmpty())
                .toList();
        // An address copied from a browser ends in a slash, which an Origin header never does.
        allowedOrigins = allowedOrigins.stream()
                .filter(origin -> !origin.isBlank())
                .map(origin -> origin.strip().replaceFirst("/$", "").toLowerCase(Locale.ROOT))
                .toList();
    }

    @Override
    public String toString() {
        return "AccessProperties[" + apiKeys.size() + " keys]";
    }
}
