package dev.loopscope.node.load;

import dev.loopscope.js.meter.Time;
import dev.loopscope.node.tcp.Address;
import dev.loopscope.node.wire.Syntax;
import dev.loopscope.scenario.Input;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One {@code request} input, and how far it has got. */
final class Source {
    final Input input;
    final int order;
    final String method;
    final String path;
    final int count;

    /** Connections that it may use again. Only an input whose headers ask for keep-alive has any. */
    final ArrayDeque<Client> idle = new ArrayDeque<>(0);

    long firstPs;
    int sent;
    int ended;
    private byte @Nullable [] bytes;

    Source(Input input, int order) {
        this.input = input;
        this.order = order;
        this.method = Objects.requireNonNullElse(input.method(), "GET").toUpperCase(Locale.ROOT);
        this.path = Objects.requireNonNullElse(input.path(), "/");
        this.count = Objects.requireNonNullElse(input.count(), 1);
        this.firstPs = input.waits() ? 0 : Time.ofMs(input.atMs());
    }

    long nextPs() {
        return firstPs + Time.ofMs(sent * input.intervalMs());
    }

    boolean asksKeepAlive() {
        return input.headers() != null
                && input.headers().entrySet().stream()
                        .anyMatch(field -> field.getKey().equalsIgnoreCase("connection")
                                && !Syntax.hasWord(field.getValue(), "close"));
    }

    /** A copy, since a socket keeps what it is given. */
    byte[] message(Address server) {
        if (bytes == null) {
            bytes = write(server.isPath() ? "localhost" : "localhost:" + server.port());
        }
        return bytes.clone();
    }

    private byte[] write(String host) {
        byte[] body = Objects.requireNonNullElse(input.body(), "").getBytes(StandardCharsets.UTF_8);
        List<Map.Entry<String, String>> fields =
                new ArrayList<>(Objects.requireNonNullElse(input.headers(), Map.<String, String>of())
                        .entrySet());
        Predicate<String> lacks =
                name -> fields.stream().noneMatch(field -> field.getKey().equalsIgnoreCase(name));
        if (lacks.test("host")) {
            fields.add(0, Map.entry("Host", host));
        }
        if (lacks.test("connection")) {
            fields.add(Map.entry("Connection", "close"));
        }
        if (input.body() != null && lacks.test("content-length") && lacks.test("transfer-encoding")) {
            fields.add(Map.entry("Content-Length", Integer.toString(body.length)));
        }
        return Syntax.message(method + " " + path + " HTTP/1.1", fields, body);
    }
}
