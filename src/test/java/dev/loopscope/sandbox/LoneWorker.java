package dev.loopscope.sandbox;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.Json;
import dev.loopscope.protocol.RequestKind;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** One real worker of a chosen kind, with no pool around it: no cache, no time limit, no retry and no fallback. */
public final class LoneWorker implements AutoCloseable {
    private final BlockingQueue<Frame> frames = new LinkedBlockingQueue<>();
    private final WorkerProcess process;

    private LoneWorker(boolean compiles, String... jvmOptions) {
        SandboxSettings settings = new SandboxSettings();
        settings.setWorkerJvmOptions(List.of(jvmOptions));
        Launch launch = new Launches(settings, Jdk.ofThisJvm(), compiles).current();
        assumeTrue(launch.compiles() == compiles, "The compiler needs JDK 25 beside this one");
        process = new WorkerProcess(launch, false);
        process.start(
                new WorkerCommand(settings, WorkerCommand.MAIN_CLASS),
                Integer.MAX_VALUE,
                (worker, frame) -> frames.add(frame),
                worker -> frames.add(Frame.failed(worker.whyItEnded())));
        next();
    }

    /**
     * Skips the test where there is no JDK 25. An engine option is given as {@code -Dpolyglot.engine.NAME=VALUE}, and
     * what the worker prints goes to standard error.
     */
    public static LoneWorker compiling(String... jvmOptions) {
        return new LoneWorker(true, jvmOptions);
    }

    public static LoneWorker interpreting(String... jvmOptions) {
        return new LoneWorker(false, jvmOptions);
    }

    /** The result's JSON. A fault in the worker, or its end, is an {@link IllegalStateException}. */
    public String run(Scenario scenario) {
        return ask(RequestKind.RUN, scenario);
    }

    public String ask(RequestKind kind, Object request) {
        process.send(List.of(Frame.request(kind, Json.MAPPER.writeValueAsBytes(request))));
        return next().text();
    }

    @Override
    public void close() {
        process.kill();
        process.awaitExit();
    }

    private Frame next() {
        try {
            while (true) {
                Frame frame = frames.take();
                switch (frame.type()) {
                    case PROGRESS -> {}
                    case REFUSED -> throw frame.refusal();
                    case FAILED -> throw new IllegalStateException("The worker failed: " + frame.text());
                    default -> {
                        return frame;
                    }
                }
            }
        } catch (InterruptedException e) {
            process.kill();
            throw new IllegalStateException(e);
        }
    }
}
