package dev.loopscope.service.store;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * How much may be saved.
 *
 * @param maxSize for callers with a key
 * @param publicMaxSize for public users, all together and apart from that
 */
@ConfigurationProperties("loopscope.storage")
record StorageProperties(
        @DefaultValue("1GB") DataSize maxSize,
        @DefaultValue("100MB") DataSize publicMaxSize) {}
