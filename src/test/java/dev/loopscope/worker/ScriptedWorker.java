package dev.loopscope.worker;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.Json;
import dev.loopscope.scenario.InvalidScenarioException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** The real worker loop without an engine. It starts at once, and misbehaves to order. */
public final class ScriptedWorker implements Work {
    /** The system property that names a file, which exists while the worker rehearses. */
    public static final String REHEARSING = "rehearsing";

    public enum Act {
        ECHO,
        /** Keeps going until the file that the argument names exists, or it is stopped. */
        WAIT_FOR_FILE,
        IGNORE_STOP,
        CRASH,
        WRITE_NOISE,
        FILL_HEAP,
        ANSWER_HUGELY,
        LIST_ENVIRONMENT,
        REFUSE,
        THROW,
        REHEARSE
    }

    public record Order(Act act, String argument) {}

    /** No two answers that were worked out have the same token. */
    public record Told(String text, String token) {}

    private final Order order;
    private volatile String stopMessage;

    private ScriptedWorker(Order order) {
        this.order = order;
    }

    public static void main(String[] args) {
        new WorkerLoop(
                        new SandboxPipe(),
                        request -> new ScriptedWorker(orderIn(request)),
                        () -> {},
                        new Heap(() -> {}),
                        Integer.parseInt(args[0]))
                .serve(List.of());
    }

    @Override
    public Told perform() {
        switch (order.act()) {
            case ECHO -> {}
            case WAIT_FOR_FILE -> idleUntil(() -> stopMessage != null || Files.exists(Path.of(order.argument())));
            case IGNORE_STOP -> spin();
            case REHEARSE -> rehearse(Path.of(order.argument()));
            case CRASH -> Runtime.getRuntime().halt(1);
            case WRITE_NOISE -> writeNoise();
            case FILL_HEAP -> fillHeap();
            case ANSWER_HUGELY -> {
                return told("x".repeat(2 << 20));
            }
            case LIST_ENVIRONMENT -> {
                return told(System.getenv().keySet().toString());
            }
            case REFUSE -> throw new InvalidScenarioException("disable[0]", "is no API.");
            case THROW -> throw new IllegalStateException(order.argument());
        }
        return told(stopMessage == null ? order.argument() : stopMessage);
    }

    @Override
    public void stop(String message) {
        stopMessage = message;
    }

    @Override
    public Told answerSoFar(String message) {
        return told("so far: " + message);
    }

    @Override
    public boolean exhaustedMemory() {
        return false;
    }

    private static Order orderIn(Frame request) {
        return Json.MAPPER.readTree(request.json()).has("act")
                ? Json.MAPPER.readValue(request.json(), Order.class)
                : new Order(Act.REHEARSE, System.getProperty(REHEARSING));
    }

    private void rehearse(Path sign) {
        try {
            Files.createFile(sign);
            idleUntil(() -> stopMessage != null);
            Files.delete(sign);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Told told(String text) {
        return new Told(text, UUID.randomUUID().toString());
    }

    private static void idleUntil(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            LockSupport.parkNanos(2_000_000);
        }
    }

    private static void spin() {
        while (true) {
            Thread.onSpinWait();
        }
    }

    private void fillHeap() {
        List<long[]> kept = new ArrayList<>();
        do {
            kept.add(new long[1 << 14]);
        } while (stopMessage == null);
        kept.get(0)[0]++;
    }

    private void writeNoise() {
        byte[] noise = new byte[64];
        new Random(order.argument().hashCode()).nextBytes(noise);
        try {
            new FileOutputStream(FileDescriptor.out).write(noise);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
