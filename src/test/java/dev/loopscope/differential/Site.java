package dev.loopscope.differential;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.loopscope.scenario.Route;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Tab;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves one scenario's pages, files and mocked answers on loopback. */
final class Site implements AutoCloseable {

    private final Scenario scenario;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    Site(Scenario scenario) {
        this.scenario = scenario;
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", this::answer);
        server.start();
    }

    /** The first page is tab 0. */
    String addressOf(int tab) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + pathOf(tab);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private static String pathOf(int tab) {
        return tab == 0 ? "/" : "/tab-" + tab;
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            Route route = scenario.network().get(path);
            String file = scenario.files().get(path.substring(1));
            String page = pageAt(path);
            if (page != null) {
                send(exchange, 200, Map.of("Content-Type", "text/html; charset=utf-8"), page);
            } else if (route != null) {
                RealChromium.pause((long) route.delayMs());
                if (!route.fail()) {
                    send(exchange, route.status(), route.headers(), Objects.requireNonNullElse(route.body(), ""));
                }
            } else if (file != null) {
                String type = path.endsWith(".json")
                        ? "application/json"
                        : path.endsWith(".css") ? "text/css" : "text/javascript; charset=utf-8";
                send(exchange, 200, Map.of("Content-Type", type), file);
            } else {
                send(exchange, 404, Map.of(), "");
            }
        }
    }

    private String pageAt(String path) {
        for (int i = 0; i < scenario.tabs().size(); i++) {
            Tab tab = scenario.tabs().get(i);
            if (path.equals(pathOf(i + 1))) {
                return page(tab.html(), tab.script(), tab.module());
            }
        }
        return path.equals(pathOf(0)) ? page(scenario.html(), scenario.script(), scenario.module()) : null;
    }

    private static String page(String html, String script, Boolean module) {
        String opening = Boolean.TRUE.equals(module) ? "<script type=module>" : "<script>";
        return "<!doctype html><link rel=icon href=data:,>" + Objects.requireNonNullElse(html, "<body>")
                + (script == null ? "" : opening + script + "</script>");
    }

    private static void send(HttpExchange exchange, int status, Map<String, String> headers, String text)
            throws IOException {
        byte[] body = text.getBytes(StandardCharsets.UTF_8);
        headers.forEach(exchange.getResponseHeaders()::add);
        exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
    }
}
