package dev.loopscope.rig;

import dev.loopscope.Loopscope;
import dev.loopscope.sandbox.SandboxSettings;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.service.LoopscopeApplication;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** The whole service in this JVM, on a free port. All of them share one pool of real workers, which is slow to start. */
public final class TestService implements AutoCloseable {
    private static Loopscope workers;
    private static TestService usual;

    private final ConfigurableApplicationContext context;

    /** Starts a service with these {@code name=value} properties. */
    public TestService(String... properties) {
        Map<String, String> all = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of(
                                "server.port=0",
                                "logging.level.root=warn",
                                "spring.datasource.url=jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1"),
                        Stream.of(properties))
                .forEach(property -> all.put(property.substring(0, property.indexOf('=')), "--" + property));
        SpringApplication application = LoopscopeApplication.create();
        application.addInitializers(starting -> starting.getBeanFactory().registerSingleton("loopscope", workers()));
        context = application.run(all.values().toArray(String[]::new));
    }

    /** A service with default settings, which tests share and do not close. */
    public static synchronized TestService usual() {
        if (usual == null) {
            usual = new TestService();
        }
        return usual;
    }

    public static synchronized Loopscope workers() {
        if (workers == null) {
            SandboxSettings settings = new SandboxSettings();
            settings.setQuickWorkers(1);
            settings.setMediumWorkers(1);
            settings.setSlowWorkers(1);
            settings.setWarmUp(Duration.ZERO);
            workers = Loopscope.start(settings);
            workers.run(Scenario.ofScript("'wait until a worker is warm'"));
        }
        return workers;
    }

    public int port() {
        return context.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
    }

    public Http connect() {
        return new Http(port());
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    public void close() {
        context.close();
    }
}
