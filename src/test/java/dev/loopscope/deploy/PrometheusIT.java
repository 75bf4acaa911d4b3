package dev.loopscope.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Needs;
import dev.loopscope.rig.Server;
import dev.loopscope.rig.Servers;
import dev.loopscope.rig.TestService;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testcontainers.Testcontainers;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.images.builder.Transferable;

@Tag("slow")
class PrometheusIT {
    private static final String HOST_FROM_CONTAINERS = "host.testcontainers.internal";

    @AutoClose
    private static final TestService SERVICE = new TestService(
            "loopscope.api-keys=" + Dashboard.KEY,
            "loopscope.lessons=week-1",
            "loopscope.allowed-hosts=" + HOST_FROM_CONTAINERS);

    @Test
    void everyPanelHasData() throws IOException {
        Needs.programs("prometheus");
        try (Server prometheus = Servers.prometheus(SERVICE.port(), Dashboard.KEY)) {
            Dashboard.assertEveryQueryHasData(SERVICE, prometheus.port());
        }
    }

    @Test
    void everyPanelHasDataInTheContainer() throws IOException {
        Needs.docker();
        Testcontainers.exposeHostPorts(SERVICE.port());
        String config = Servers.prometheusConfig(HOST_FROM_CONTAINERS + ":" + SERVICE.port(), Dashboard.KEY);
        byte[] alerts = Files.readAllBytes(Path.of("deploy/prometheus/alerts.yml"));
        try (GenericContainer<?> prometheus = new GenericContainer<>("prom/prometheus:v3.5.0")) {
            prometheus
                    .withCopyToContainer(Transferable.of(config), "/etc/prometheus/prometheus.yml")
                    .withCopyToContainer(Transferable.of(alerts), "/etc/prometheus/alerts.yml")
                    .withExposedPorts(9090)
                    .waitingFor(Wait.forHttp("/-/ready"))
                    .start();
            Dashboard.assertEveryQueryHasData(SERVICE, prometheus.getMappedPort(9090));
        }
    }

    @Test
    void promtoolAcceptsTheConfigurationTheRulesAndTheScrape() throws IOException {
        Needs.programs("promtool");
        try (Http http = SERVICE.connect()) {
            Dashboard.mixedLoad(http);
            promtool(http.get("/actuator/prometheus", Dashboard.BEARER).body(), "promtool", "check", "metrics");
        }
        promtool("", "promtool", "check", "rules", "deploy/prometheus/alerts.yml");
        promtool("", "promtool", "check", "config", "--syntax-only", "deploy/prometheus/prometheus.yml");
    }

    static void promtool(String input, String... command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
    }
}
