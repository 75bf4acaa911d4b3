package dev.loopscope.costfit;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs a script in a headless Chromium, on a page served from loopback. */
final class Chromium {
    private Chromium() {}

    /** The value, as JSON, of an expression that gives a promise. */
    static JsonNode evaluate(String script, String expression) throws Exception {
        String page = "<!doctype html><meta charset=utf-8><body><script>" + script + "\n" + expression
                + ".catch(String).then((value) => fetch('/', { method: 'POST', body: JSON.stringify(value) }));</script>";
        System.setProperty("sun.net.httpserver.nodelay", "true");
        CompletableFuture<byte[]> answer = new CompletableFuture<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            if (exchange.getRequestMethod().equals("POST")) {
                answer.complete(exchange.getRequestBody().readAllBytes());
            }
            send(exchange, page);
        });
        Path profile = Files.createTempDirectory("cost-fit");
        Process browser = new ProcessBuilder(
                        Objects.requireNonNullElse(System.getenv("CHROMIUM"), "chromium"),
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-extensions",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--window-size=1280,720",
                        "--user-data-dir=" + profile,
                        "http://127.0.0.1:" + server.getAddress().getPort() + "/")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        server.createContext("/cpu", exchange -> send(exchange, Long.toString(mainThreadNanos(browser))));
        server.start();
        try {
            return JsonMapper.shared().readTree(answer.get(10, TimeUnit.MINUTES));
        } finally {
            List<ProcessHandle> helpers = browser.descendants().toList();
            browser.destroyForcibly().waitFor();
            helpers.forEach(ProcessHandle::destroyForcibly);
            server.stop(0);
            FileSystemUtils.deleteRecursively(profile.toFile());
        }
    }

    /** Linux's count for the main thread of the busiest renderer, which is the page's. */
    private static long mainThreadNanos(Process browser) {
        return browser.descendants()
                .filter(process -> procFile(process, "cmdline").contains("--type=renderer"))
                .mapToLong(process ->
                        Long.parseLong("0" + procFile(process, "schedstat").split(" ", -1)[0]))
                .max()
                .orElseThrow();
    }

    /** Empty once the process has ended. */
    private static String procFile(ProcessHandle process, String name) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), name));
        } catch (IOException ended) {
            return "";
        }
    }

    private static void send(HttpExchange exchange, String page) throws IOException {
        byte[] body = page.getBytes(StandardCharsets.UTF_8);
        exchange.getResponseHeaders().add("Content-Type", "text/html");
        exchange.getResponseHeaders().add("Cache-Control", "no-store");
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }
}
