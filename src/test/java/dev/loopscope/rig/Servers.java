package dev.loopscope.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts the packaged service, and the programs that stand around it, from the files in {@code deploy}. */
public final class Servers {
    public static final String THIS_JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Servers() {}

    /** Copies target/loopscope.jar to an empty folder, and starts it there. */
    public static Server loopscope(String java, List<String> properties) throws IOException {
        Server server = new Server();
        Files.copy(Path.of("target/loopscope.jar"), server.folder().resolve("loopscope.jar"));
        List<String> command =
                new ArrayList<>(List.of(java, "-jar", "loopscope.jar", "--server.port=" + server.port()));
        properties.forEach(property -> command.add("--" + property));
        return server.start(command, server.answers("/actuator/health/readiness"));
    }

    public static Server loopscope(String... properties) throws IOException {
        return loopscope(THIS_JAVA, List.of(properties));
    }

    public static Server postgres() throws IOException {
        Server server = new Server();
        List<String> as = List.of();
        if (System.getProperty("user.name").equals("root")) {
            // PostgreSQL refuses to run as root.
            server.prepare(List.of("chown", "nobody", "."));
            as = List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups");
        }
        server.prepare(
                join(as, program("initdb"), "-D", "db", "-U", "loopscope", "-A", "trust", "-E", "UTF8", "--no-sync"));
        return server.start(
                join(as, program("postgres"), "-D", "db", "-h", "127.0.0.1", "-p", "" + server.port(), "-k", ""),
                () -> accepts(jdbcUrl(server)));
    }

    public static String jdbcUrl(Server postgres) {
        return "jdbc:postgresql://127.0.0.1:" + postgres.port() + "/postgres?user=loopscope";
    }

    public static Server nginx(Server... replicas) throws IOException {
        Server server = new Server();
        String site = Files.readString(Path.of("deploy/nginx/site.conf"))
                .replace("listen 8080", "listen 127.0.0.1:" + server.port());
        String upstreams = Stream.of(replicas)
                .map(replica -> "server 127.0.0.1:" + replica.port() + ";")
                .collect(Collectors.joining());
        String scratch = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path " + kind + ";")
                .collect(Collectors.joining());
        Files.writeString(server.folder().resolve("nginx.conf"), """
                daemon off; master_process off; pid nginx.pid; events {}
                http { access_log off; %s upstream replicas { least_conn; %s keepalive 64; } %s }
                """.formatted(scratch, upstreams, site));
        return server.start(
                List.of(program("nginx"), "-p", server.folder().toString(), "-c", "nginx.conf", "-e", "stderr"),
                server.answers("/actuator/health"));
    }

    public static Server prometheus(int targetPort, String apiKey) throws IOException {
        Server server = new Server();
        Files.writeString(
                server.folder().resolve("prometheus.yml"), prometheusConfig("127.0.0.1:" + targetPort, apiKey));
        Files.copy(Path.of("deploy/prometheus/alerts.yml"), server.folder().resolve("alerts.yml"));
        return server.start(
                List.of(
                        program("prometheus"),
                        "--config.file=prometheus.yml",
                        "--storage.tsdb.path=data",
                        "--web.listen-address=127.0.0.1:" + server.port()),
                server.answers("/-/ready"));
    }

    /** The deployed configuration, for one target that is scraped every second. */
    public static String prometheusConfig(String target, String apiKey) throws IOException {
        return Files.readString(Path.of("deploy/prometheus/prometheus.yml"))
                .replace("15s", "1s")
                .replaceFirst("credentials_file:.*", "credentials: " + apiKey)
                .replaceFirst("dns_sd_configs:.*", "static_configs: [{targets: ['" + target + "']}]");
    }

    private static boolean accepts(String url) {
        try (Connection connection = DriverManager.getConnection(url)) {
            return connection.isValid(1);
        } catch (SQLException e) {
            return false;
        }
    }

    private static String program(String name) throws IOException {
        return Server.find(name).orElseThrow(() -> new IOException(name + " is not installed"));
    }

    private static List<String> join(List<String> first, String... rest) {
        return Stream.concat(first.stream(), Stream.of(rest)).toList();
    }
}
