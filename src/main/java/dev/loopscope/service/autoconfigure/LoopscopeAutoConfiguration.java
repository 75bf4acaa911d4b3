package dev.loopscope.service.autoconfigure;

import dev.loopscope.Loopscope;
import dev.loopscope.sandbox.SandboxSettings;
import dev.loopscope.service.metrics.LoopscopeMeters;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.core.env.Environment;

/** A {@link Loopscope} bean, and its meters where there is a registry. It adds no endpoint and changes no setting. */
@AutoConfiguration(
        afterName = "org.springframework.boot.micrometer.metrics.autoconfigure.CompositeMeterRegistryAutoConfiguration")
@ConditionalOnBooleanProperty(name = "loopscope.enabled", matchIfMissing = true)
@EnableConfigurationProperties
@Import(LoopscopeAutoConfiguration.Meters.class)
public class LoopscopeAutoConfiguration {
    @Bean
    @ConditionalOnMissingBean
    @ConfigurationProperties(prefix = "loopscope.sandbox", ignoreUnknownFields = false)
    SandboxSettings loopscopeSandboxSettings() {
        return new SandboxSettings();
    }

    @Bean
    @ConditionalOnMissingBean
    Loopscope loopscope(SandboxSettings settings) {
        return Loopscope.start(settings);
    }

    /** Imported and not annotated as a configuration, so that the service's component scan does not meet it early. */
    @ConditionalOnClass(MeterRegistry.class)
    static class Meters {
        @Bean
        @ConditionalOnBean(MeterRegistry.class)
        @ConditionalOnMissingBean
        LoopscopeMeters loopscopeMeters(Loopscope loopscope, MeterRegistry registry, Environment environment) {
            List<String> lessons = Binder.get(environment)
                    .bind("loopscope.lessons", Bindable.listOf(String.class))
                    .orElseGet(List::of);
            return LoopscopeMeters.bind(loopscope, registry, lessons);
        }
    }
}
