package dev.loopscope.service.access;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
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
        if (Stream.concat(allowedOrigins.stream(), allowedHosts.stream()).anyMatch(entry -> entry.contains("*"))) {
            throw new IllegalArgumentException("allowed-origins and allowed-hosts take no *. List each site.");
        }
        // An address copied from a browser has more parts than the header that it is compared with.
        allowedOrigins = tidied(allowedOrigins, "(?<=[^:/])/.*");
        allowedHosts = tidied(allowedHosts, "^\\w+://|(:\\d+)?(/.*)?$");
    }

    private static List<String> tidied(List<String> entries, String unwanted) {
        return entries.stream()
                .filter(entry -> !entry.isBlank())
                .map(entry -> entry.strip().replaceAll(unwanted, "").toLowerCase(Locale.ROOT))
                .toList();
    }

    @Override
    public String toString() {
        return "AccessProperties[" + apiKeys.size() + " keys]";
    }
}
