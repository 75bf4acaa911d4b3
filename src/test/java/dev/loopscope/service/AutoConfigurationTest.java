package dev.loopscope.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.Loopscope;
import dev.loopscope.rig.TestService;
import dev.loopscope.sandbox.SandboxSettings;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.service.autoconfigure.LoopscopeAutoConfiguration;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.springframework.stereotype.Controller;

/** What someone else's Spring Boot application gets: a bean and its meters. */
class AutoConfigurationTest {
    private final Loopscope loopscope = TestService.workers();
    private final MeterRegistry meters = new SimpleMeterRegistry();

    @AutoClose
    private final AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();

    @BeforeEach
    void start() {
        Map<String, Object> properties = Map.of("loopscope.lessons", "week-1", "loopscope.sandbox.time-limit", "3s");
        context.getEnvironment().getPropertySources().addFirst(new MapPropertySource("test", properties));
        context.getBeanFactory().registerSingleton("loopscope", loopscope);
        context.getBeanFactory().registerSingleton("meters", meters);
        context.register(LoopscopeAutoConfiguration.class);
        context.refresh();
    }

    @Test
    void bindsTheSettingsAndBringsNothingElse() {
        assertThat(context.getBean(SandboxSettings.class).timeLimit()).isEqualTo(Duration.ofSeconds(3));
        assertThat(context.getBeanNamesForAnnotation(Controller.class)).isEmpty();
        assertThat(List.of("application.properties", "application.yml", "static", "db/migration"))
                .noneMatch(name -> context.getResource("classpath:" + name).exists());
    }

    @Test
    void countsCachedRunsTooAndTagsOnlyListedLessons() {
        Scenario lesson =
                click("loopscope.work(240)").toBuilder().name("week-1").build();
        loopscope.run(lesson);
        loopscope.run(lesson);
        loopscope.run(
                Scenario.builder().script("throw 1").name("anything at all").build());

        assertThat(meters.get("loopscope.runs")
                        .tags("lesson", "week-1", "errors", "false")
                        .counter()
                        .count())
                .isEqualTo(2);
        assertThat(meters.get("loopscope.runs")
                        .tags("lesson", "other", "errors", "true")
                        .counter()
                        .count())
                .isEqualTo(1);
        assertThat(meters.get("loopscope.long.task.duration").timer().count()).isEqualTo(2);
        assertThat(meters.get("loopscope.inp.phase")
                        .tag("phase", "processing")
                        .timer()
                        .mean(TimeUnit.MILLISECONDS))
                .isBetween(235.0, 245.0);
    }

    @Test
    void aFrozenInteractionRanksWorst() {
        loopscope.run(click("while (true);"));

        Timer inp = meters.get("loopscope.inp").tag("rating", "poor").timer();
        assertThat(inp.count()).isEqualTo(1);
        assertThat(inp.takeSnapshot().histogramCounts()).isNotEmpty().allMatch(bucket -> bucket.count() == 0);
    }

    private static Scenario click(String handler) {
        return Scenario.builder()
                .html("<button id=a></button>")
                .script("document.querySelector('#a').addEventListener('click', () => { " + handler + " })")
                .inputs(List.of(Input.click(100, "#a")))
                .build();
    }
}
