package dev.loopscope.rig;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** A program that a test starts in a folder of its own, to listen on a free port of loopback. */
public final class Server implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofMinutes(2);

    private final Path folder;
    private final int port;
    private Process process;
    private List<String> command;
    private BooleanSupplier isUp;

    Server() throws IOException {
        folder = Files.createTempDirectory("loopscope server");
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
    }

    public int port() {
        return port;
    }

    public Path folder() {
        return folder;
    }

    public ProcessHandle process() {
        return process.toHandle();
    }

    public Http connect() {
        return new Http(port);
    }

    /** As {@code kill -9}. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Starts the program again, with the files that it left. */
    public void restart() throws IOException {
        start(command, isUp);
    }

    @Override
    public void close() throws IOException {
        process.destroy();
        process.onExit().join();
        FileSystemUtils.deleteRecursively(folder);
    }

    Server start(List<String> command, BooleanSupplier isUp) throws IOException {
        this.command = command;
        this.isUp = isUp;
        process = launch(command);
        long deadline = System.nanoTime() + START_LIMIT.toNanos();
        while (!isUp.getAsBoolean()) {
            if (!process.isAlive() || System.nanoTime() > deadline) {
                kill();
                throw new IOException(command + " did not start:\n" + log());
            }
            LockSupport.parkNanos(100_000_000);
        }
        return this;
    }

    /** Runs a command to its end, before the server starts. */
    void prepare(List<String> command) throws IOException {
        if (launch(command).onExit().join().exitValue() != 0) {
            throw new IOException(command + " failed:\n" + log());
        }
    }

    BooleanSupplier answers(String path) {
        return () -> {
            try (Http http = connect()) {
                return http.get(path).status() == 200;
            } catch (UncheckedIOException e) {
                return false;
            }
        };
    }

    /** Looks on the PATH, and where Debian keeps servers. */
    public static Optional<String> find(String program) {
        File[] postgresVersions =
                Optional.ofNullable(new File("/usr/lib/postgresql").listFiles()).orElse(new File[0]);
        return Stream.of(
                        Stream.of(postgresVersions).map(version -> version + "/bin"),
                        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1)),
                        Stream.of("/usr/sbin"))
                .flatMap(folders -> folders)
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .map(File::getPath)
                .findFirst();
    }

    private Process launch(List<String> command) throws IOException {
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("server.log").toFile())
                .start();
    }

    private String log() throws IOException {
        return Files.readString(folder.resolve("server.log"));
    }
}
