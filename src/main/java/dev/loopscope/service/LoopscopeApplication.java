package dev.loopscope.service;

import dev.loopscope.Loopscope;
import dev.loopscope.cli.CommandLine;
import dev.loopscope.sandbox.WorkerRuntime;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.actuate.info.InfoContributor;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.validation.autoconfigure.ValidationAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.WebMvcObservationAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.validation.Validator;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** The service. It does its own metrics and validation, so Spring's are turned off to save time on each request. */
@SpringBootApplication(
        proxyBeanMethods = false,
        exclude = {
            WebMvcObservationAutoConfiguration.class,
            ValidationAutoConfiguration.class,
            ErrorMvcAutoConfiguration.class
        })
@ConfigurationPropertiesScan
public class LoopscopeApplication {
    public static void main(String[] args) {
        if (CommandLine.takes(args)) {
            CommandLine.main(args);
            return;
        }
        StartUpCode.leaveUnoptimised();
        // Spring's pre-initializer would load libraries that are never used, on a core that a worker needs.
        System.setProperty("spring.backgroundpreinitializer.ignore", "true");
        create().run(args);
    }

    /** The application with its default properties, not yet started. */
    public static SpringApplication create() {
        SpringApplication application = new SpringApplication(LoopscopeApplication.class);
        try {
            application.setDefaultProperties(
                    PropertiesLoaderUtils.loadProperties(new ClassPathResource("dev/loopscope/service.properties")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return application;
    }

    /** Spring would otherwise start Bean Validation, which is there only for the API document's annotations. */
    @Bean
    WebMvcConfigurer noValidator() {
        return new WebMvcConfigurer() {
            @Override
            public Validator getValidator() {
                return Validator.forInstanceOf(Void.class, (target, errors) -> {});
            }
        };
    }

    @Bean
    HealthIndicator workersHealthIndicator(Loopscope loopscope) {
        return () -> (loopscope.stats().isWarm() ? Health.up() : Health.outOfService()).build();
    }

    @Bean
    InfoContributor workersInfoContributor(Loopscope loopscope) {
        return info -> {
            WorkerRuntime runtime = loopscope.workerRuntime();
            Map<String, Object> workers = new LinkedHashMap<>();
            workers.put("javaVersion", runtime.javaVersion());
            workers.put("javaHome", runtime.javaHome());
            workers.put("heavyCode", runtime.compiles() ? "compiled" : "interpreted");
            if (runtime.whyInterpreted() != null) {
                workers.put("reason", runtime.whyInterpreted());
            }
            info.withDetail("workers", workers);
        };
    }
}
