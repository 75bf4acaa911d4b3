package dev.loopscope.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.Json;
import dev.loopscope.protocol.RequestKind;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * Warms the heavy workers, which see too few runs to warm up by themselves. The Graal compiler above all is Java code,
 * and slow until the JVM has compiled it. While the pool is calm, one worker at a time is given requests that nobody
 * waits for. The pool's lock guards it.
 */
final class Rehearsal {
    /** Each run has its code compiled afresh, so many short ones keep the compiler busier than a long one. */
    private static final int RUN_MS = 1_500;

    private static final long CALM_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** An exploration is many small runs, which take other paths than one large run. */
    private static final String MANY_ORDERS = """
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = ({ data }) => console.log('message', data);
            for (let i = 0; i < 6; i++) {
              setTimeout(async () => console.log('timer', await i));
              port2.postMessage(i);
            }
            """;

    /** A large page spends its time in Java: in parsing, style and layout. */
    private static final String LARGE_PAGE = """
            const many = (count, text) => Array.from({ length: count }, (_, i) => text(i)).join('');
            const rule = (i) => `.c${i}{margin:${i % 9}px;color:#123} .on .row>.c${i}:not(:hover){display:flex}`;
            const row = (i) => `<li class="row c${i % 50}"><a class="c${i} c1" href="#${i}">Row <b>${i}</b></a></li>`;
            document.head.innerHTML = `<style>${many(2000, rule)}</style>`;
            document.body.innerHTML = `<ul>${many(2000, row)}</ul>`;
            for (let i = 0; i < 6; i++) setTimeout(() => document.body.classList.toggle('on'), 500 * i);
            """;

    private final Frame page = request(RequestKind.RUN, LARGE_PAGE);
    private final Frame computation = request(RequestKind.RUN, script("rehearsal.js"));
    private final Frame app = request(RequestKind.RUN, script("rehearsal-app.js"));
    private final Frame exploration = request(RequestKind.EXPLORE, MANY_ORDERS);
    private final Frame server = Frame.request(
            RequestKind.RUN,
            Json.MAPPER.writeValueAsBytes(Scenario.builder()
                    .script("require('http').createServer((request, response) => response.end('ok')).listen(0)")
                    .inputs(List.of(Input.requests(0, "GET", "/", 10_000, 1)))
                    .build()));
    private final long lengthMs;
    private long lastBusyNanos = System.nanoTime();
    private int turns;

    Rehearsal(SandboxSettings settings) {
        lengthMs = settings.warmUp().toMillis();
    }

    static String script(String name) {
        try (InputStream in = Objects.requireNonNull(Rehearsal.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Frame next() {
        return switch (++turns % 8) {
            case 0, 4 -> exploration;
            case 2 -> page;
            case 3, 6 -> app;
            case 5 -> server;
            default -> computation;
        };
    }

    /** A request waits, or is running for more than a moment, so it may need any core. */
    void giveWay() {
        lastBusyNanos = System.nanoTime();
    }

    boolean isDue(WorkerProcess worker) {
        return worker.rehearsedMs < lengthMs && isCalm();
    }

    boolean mayGoOn(int spentMs) {
        return spentMs < RUN_MS && isCalm();
    }

    /** A run that ends by itself counts in full, so that one which fails at once is not repeated for ever. */
    void ended(WorkerProcess worker, boolean wasStopped) {
        worker.rehearsedMs += wasStopped ? worker.spentMs : RUN_MS;
    }

    private static Frame request(RequestKind kind, String script) {
        return Frame.request(kind, Json.MAPPER.writeValueAsBytes(Scenario.ofScript(script)));
    }

    private boolean isCalm() {
        return System.nanoTime() - lastBusyNanos > CALM_NANOS;
    }
}
