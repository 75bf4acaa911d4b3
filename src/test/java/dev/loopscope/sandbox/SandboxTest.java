package dev.loopscope.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.loopscope.protocol.RequestKind;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.worker.ScriptedWorker;
import dev.loopscope.worker.ScriptedWorker.Act;
import dev.loopscope.worker.ScriptedWorker.Order;
import dev.loopscope.worker.ScriptedWorker.Told;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class SandboxTest {
    private final SandboxSettings settings = new SandboxSettings();
    private final String mark = "-Dtest=" + UUID.randomUUID();
    private Sandbox sandbox;

    @TempDir
    Path folder;

    @BeforeEach
    void beSmall() {
        settings.setQuickWorkers(1);
        settings.setMediumWorkers(1);
        settings.setSlowWorkers(1);
        settings.setQuickSlice(Duration.ofMillis(10));
        settings.setMediumSlice(Duration.ofMillis(20));
        settings.setCompile(false);
        settings.setWarmUp(Duration.ZERO);
        settings.setWorkerJvmOptions(List.of("-XX:TieredStopAtLevel=1", mark));
    }

    @AfterEach
    void leavesNoWorker() {
        sandbox.close();
        await().until(() -> workers().isEmpty());
    }

    @Test
    void equalRequestsShareOneRunAndThenTheCache() throws IOException {
        Ticket first = waitForFile("a");
        Ticket second = waitForFile("a");
        Files.createFile(folder.resolve("a"));

        assertThat(told(first)).isEqualTo(told(second)).isEqualTo(told(waitForFile("a")));
        assertThat(sandbox.stats().cacheHits()).isEqualTo(2);
        assertThat(told(submit(Act.LIST_ENVIRONMENT, "")).text()).doesNotContain("PATH");
    }

    @Test
    void smallAndNewerRequestsPassAnyNumberOfHeavyOnes() throws IOException {
        waitUntil(stats -> stats.workers() == 3);
        List<Ticket> heavy =
                IntStream.range(0, 5).mapToObj(i -> waitForFile("" + i)).toList();

        assertThat(told(submit(Act.ECHO, "small")).text()).isEqualTo("small");
        waitUntil(
                stats -> stats.waiting().get(Lane.SLOW) == 3 && stats.running().get(Lane.SLOW) == 2);
        Ticket newer = waitForFile("newer");
        waitUntil(stats -> stats.running().get(Lane.MEDIUM) == 1);
        Files.createFile(folder.resolve("newer"));
        assertThat(told(newer).text()).endsWith("newer");
        for (int i = 0; i < heavy.size(); i++) {
            Files.createFile(folder.resolve("" + i));
        }
        assertThat(heavy).allSatisfy(ticket -> assertThat(told(ticket).text()).startsWith(folder.toString()));
        assertThat(sandbox.stats().workerRestarts()).isZero();
    }

    /** These are all queued before a worker is ready, so they go to it as one round. */
    @Test
    void eachRequestOfARoundGetsItsOwnAnswerThoughALongOneIsAmongThem() throws IOException {
        Ticket before = submit(Act.ECHO, "before");
        Ticket refused = submit(Act.REFUSE, "");
        Ticket lasting = waitForFile("a");
        Ticket after = submit(Act.ECHO, "after");

        assertThat(told(before).text()).isEqualTo("before");
        assertThatThrownBy(refused::await).isInstanceOf(InvalidScenarioException.class);
        assertThat(told(after).text()).isEqualTo("after");
        Files.createFile(folder.resolve("a"));
        assertThat(told(lasting).text()).endsWith("a");
        assertThat(sandbox.stats().workerRestarts()).isZero();
    }

    @Test
    void onlyTheCulpritOfARoundIsGivenUp() {
        Ticket before = submit(Act.ECHO, "before");
        Ticket culprit = submit(Act.CRASH, "");
        Ticket after = submit(Act.ECHO, "after");

        assertThatThrownBy(culprit::await).isInstanceOf(WorkerLostException.class);
        assertThat(List.of(before, after)).map(ticket -> told(ticket).text()).containsExactly("before", "after");
    }

    @Test
    void aRunThatIsOutOfTimeIsAnsweredButNotCached() {
        settings.setTimeLimit(Duration.ofMillis(50));
        Told first = told(waitForFile("never"));

        assertThat(first.text()).contains("50 ms", "loopscope.sandbox.time-limit");
        assertThat(told(waitForFile("never"))).isNotEqualTo(first);
        assertThat(sandbox.stats().workerRestarts()).isZero();
    }

    @Test
    void aStuckRunStillAnswersAndItsWorkersAreReplaced() {
        settings.setTimeLimit(Duration.ofMillis(300));
        waitUntil(stats -> stats.workers() == 3);
        Ticket stuck = submit(Act.IGNORE_STOP, "");
        waitUntil(stats -> stats.running().get(Lane.SLOW) == 1);

        // The only quick worker is still inside the run's first attempt.
        assertThat(told(submit(Act.ECHO, "small")).text()).isEqualTo("small");
        assertThat(told(stuck).text()).startsWith("so far: The run passed");
        waitUntil(stats -> stats.workerRestarts() == 2 && stats.workers() == 3);
    }

    @Test
    void memoryAndOutputHaveLimitsThatAreNamed() {
        settings.setWorkerHeapMb(256);
        settings.setMaxResultMb(1);

        assertThat(told(submit(Act.FILL_HEAP, "")).text()).contains("worker-heap-mb");
        assertThat(told(submit(Act.ANSWER_HUGELY, "")).text()).contains("max-result-mb");
        assertThat(told(submit(Act.ECHO, "next")).text()).isEqualTo("next");
    }

    @Test
    void aRunWhoseWorkerIsKilledIsRetried() throws IOException {
        Ticket innocent = waitForFile("a");
        waitUntil(stats -> stats.running().get(Lane.SLOW) == 1);
        workers().forEach(ProcessHandle::destroyForcibly);
        waitUntil(stats -> stats.workerRestarts() > 0);
        Files.createFile(folder.resolve("a"));

        assertThat(told(innocent).text()).endsWith("a");
    }

    @Test
    void aRunThatWrecksEveryWorkerIsGivenUp() {
        assertThatThrownBy(submit(Act.CRASH, "")::await).isInstanceOf(WorkerLostException.class);
        assertThatThrownBy(submit(Act.WRITE_NOISE, "")::await).isInstanceOf(WorkerLostException.class);
        assertThat(told(submit(Act.ECHO, "next")).text()).isEqualTo("next");
    }

    @Test
    void tellsTheRequestsFaultFromOurs() {
        assertThatThrownBy(submit(Act.REFUSE, "")::await)
                .isInstanceOf(InvalidScenarioException.class)
                .hasMessage("disable[0] is no API.");
        assertThatThrownBy(submit(Act.THROW, "a bug")::await)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("a bug");
    }

    @Test
    void aClientThatLeavesFreesItsWorker() {
        Client leavesOnceRunning =
                new Client("a", false, () -> sandbox.stats().running().get(Lane.SLOW) == 1);
        Order endless = new Order(Act.WAIT_FOR_FILE, folder.resolve("never").toString());

        assertThatThrownBy(sandbox().submit(RequestKind.RUN, endless, leavesOnceRunning)::await)
                .isInstanceOf(CancellationException.class);
        waitUntil(
                stats -> stats.running().get(Lane.SLOW) == 0 && stats.waiting().get(Lane.SLOW) == 0);
    }

    @Test
    void aWarmUpGivesWayToARequest() throws IOException {
        Path rehearsing = folder.resolve("rehearsing");
        settings.setWarmUp(Duration.ofHours(1));
        settings.setWorkerJvmOptions(List.of(mark, "-D" + ScriptedWorker.REHEARSING + "=" + rehearsing));
        waitUntil(stats -> Files.exists(rehearsing));
        Ticket request = waitForFile("a");

        waitUntil(stats -> stats.running().get(Lane.SLOW) == 1 && !Files.exists(rehearsing));
        Files.createFile(folder.resolve("a"));
        assertThat(told(request).text()).endsWith("a");
        waitUntil(stats -> Files.exists(rehearsing));
    }

    @Test
    void interpretsWhenAWorkerWithTheCompilerDoesNotStart() throws IOException {
        settings.setCompile(true);
        // This takes away the modules that only the compiler needs.
        settings.setWorkerJvmOptions(List.of(mark, "--module-path=" + folder));
        assumeTrue(sandbox().workerRuntime().compiles(), "The compiler needs JDK 25 beside this one");
        Ticket heavy = waitForFile("a");
        waitUntil(stats -> stats.workers() == 3 && stats.running().get(Lane.SLOW) == 1);
        Files.createFile(folder.resolve("a"));

        assertThat(told(heavy).text()).endsWith("a");
        assertThat(sandbox.workerRuntime().whyInterpreted()).contains("did not start");
    }

    @Test
    void refusesWhatHasWaitedTooLong() {
        settings.setQueueTimeout(Duration.ofMillis(1));

        sandbox = Sandbox.start(settings, "NoSuchClass");
        Ticket first = submit(Act.ECHO, "1");

        assertThatThrownBy(first::await)
                .isInstanceOf(SandboxBusyException.class)
                .hasMessageContaining("queue-timeout");
        assertThat(sandbox.stats().isWarm()).isFalse();
    }

    @Test
    void closingFinishesWhatWasAcceptedAndRefusesMore() throws IOException {
        Ticket accepted = waitForFile("a");
        waitUntil(SandboxStats::isWarm);
        CompletableFuture<Void> closing = CompletableFuture.runAsync(sandbox::close);
        waitUntil(stats -> !stats.isWarm());

        assertThatThrownBy(submit(Act.ECHO, "late")::await).isInstanceOf(SandboxBusyException.class);
        Files.createFile(folder.resolve("a"));
        assertThat(told(accepted).text()).endsWith("a");
        closing.join();
    }

    private Sandbox sandbox() {
        if (sandbox == null) {
            sandbox = Sandbox.start(settings, ScriptedWorker.class.getName());
        }
        return sandbox;
    }

    private Ticket submit(Act act, String argument) {
        return sandbox().submit(RequestKind.RUN, new Order(act, argument), Client.ANYONE);
    }

    private Ticket waitForFile(String name) {
        return submit(Act.WAIT_FOR_FILE, folder.resolve(name).toString());
    }

    private static Told told(Ticket ticket) {
        return ticket.await().as(Told.class);
    }

    private void waitUntil(Predicate<SandboxStats> condition) {
        await().atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(10))
                .until(sandbox()::stats, condition);
    }

    /** The workers of this test's sandbox, and no others of this JVM. */
    private List<ProcessHandle> workers() {
        return ProcessHandle.current()
                .children()
                .filter(child -> child.info().commandLine().orElse("").contains(mark))
                .toList();
    }
}
