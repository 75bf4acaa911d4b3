package dev.loopscope.service.store;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * How much may be saved.
 *
 * @param maxSize for callers with a key
 * @param publicMaxSize for public users, all together and apart from that
 * @param publicClientMaxSize for each public user; when absent, a tenth of what they have together
 */
@ConfigurationProperties("loopscope.storage")
record StorageProperties(
        @DefaultValue("1GB") DataSize maxSize,
        @DefaultValue("100MB") DataSize publicMaxSize,
        @Nullable DataSize publicClientMaxSize) {

    private static final int CLIENTS_TO_FILL = 10;
    private static final DataSize SMALLEST_DEFAULT = DataSize.ofKilobytes(16);

    long publicClientMaxBytes() {
        return publicClientMaxSize != null
                ? publicClientMaxSize.toBytes()
                : Math.max(publicMaxSize.toBytes() / CLIENTS_TO_FILL, SMALLEST_DEFAULT.toBytes());
    }
}
