package dev.loopscope.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.browser.locks.Claim;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.result.TracedJob;
import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import dev.loopscope.web.GlobalScope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManyAgentsTest {
    private static Result run(String page, String worker) {
        return Simulations.run(Scenario.builder()
                .script(page)
                .files(Map.of("worker.js", worker))
                .build());
    }

    @Test
    void anEndlessWorkerIsReportedAndLeavesThePageRunning() {
        Result result = run("new Worker('worker.js'); setTimeout(() => console.log('alive'), 500);", "while (true) {}");
        assertThat(Simulations.lines(result)).containsExactly("alive");
        assertThat(result.outcome().status()).isEqualTo(Status.BLOCKED);
        assertThat(result.outcome().message()).contains("worker-1", "worker.js:1");
        assertThat(result.findings()).extracting(Finding::rule).contains("endless-loop");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (true) {}",
                "loopscope.work(5000);",
                "let sum = 0; for (let i = 0; i < 1e10; i++) sum += i;",
                "while (performance.now() < 5000);",
                "(function again() { queueMicrotask(again); })();"
            })
    void aBusyWorkerThatIsTerminatedIsNoFaultAndItsTaskEndsThen(String worker) {
        Result result =
                run("const worker = new Worker('worker.js'); setTimeout(() => worker.terminate(), 100);", worker);
        assertThat(result.outcome().status()).isEqualTo(Status.COMPLETED);
        assertThat(result.outcome().atMs()).isBetween(100.0, 101.0);
        assertThat(result.findings()).isEmpty();
        assertThat(only(result, "worker-1", "script").endMs()).isBetween(100.0, 101.0);
    }

    @Test
    void aWorkerThatLetsOthersGoFirstStillSumsRightAndAnswersInTurn() {
        String sum =
                "let sum = 0; for (let i = 0; %s; i++) sum += i; postMessage([sum, performance.timeOrigin + performance.now()]);";
        String page = """
                let ticks = 0;
                const timer = setInterval(() => ticks++, 1);
                new Worker("worker.js").onmessage = ({ data: [sum, sentAt] }) => {
                  clearInterval(timer);
                  console.log(sum, ticks > 3, performance.timeOrigin + performance.now() - sentAt < 1);
                };""";
        for (String test : List.of("i < 1e6", "sum < 499999500000")) {
            Scenario scenario = Scenario.builder()
                    .script(page)
                    .files(Map.of("worker.js", sum.formatted(test)))
                    .device(new Device(20, 60))
                    .build();
            assertThat(Simulations.lines(Simulations.run(scenario))).containsExactly("499999500000 true true");
        }
    }

    @Test
    void aLockWaitSaysWhoHeldItAndAtWhatPriority() {
        List<Claim.Waited> waits = new ArrayList<>();
        Scenario scenario = Scenario.ofScript("""
                navigator.locks.request("db", () => scheduler.postTask(() => {}, { priority: "background", delay: 200 }));
                scheduler.postTask(() => navigator.locks.request("db", () => {}), { priority: "user-blocking", delay: 50 });""");
        Simulations.with(simulator -> simulator
                .prepare(scenario, new Chooser() {
                    /** The first question comes before there is any realm. */
                    private int asked;

                    @Override
                    public boolean isAsked() {
                        if (asked++ == 1) {
                            GlobalScope.current().recorder().on(Claim.Waited.class, waits::add);
                        }
                        return false;
                    }

                    @Override
                    public int choose(List<Option> options) {
                        return 0;
                    }
                })
                .execute());
        assertThat(waits).singleElement().satisfies(wait -> {
            assertThat(wait.waiter().askedAt()).isEqualTo(Priority.USER_BLOCKING);
            assertThat(wait.blockers()).singleElement().satisfies(blocker -> {
                assertThat(blocker.holder().workedAt()).isEqualTo(Priority.BACKGROUND);
                assertThat(Time.toMs(blocker.blockedPs())).isBetween(150.0, 152.0);
            });
        });
    }

    @Test
    void aMessageLinksToItsSender() {
        Result result = run("new Worker('worker.js').postMessage(1);", "onmessage = () => postMessage(2);");
        TracedJob inWorker = only(result, "worker-1", "message");
        assertThat(inWorker.queuedBy()).isEqualTo(only(result, "main", "script").id());
        assertThat(only(result, "main", "message").queuedBy()).isEqualTo(inWorker.id());
    }

    @Test
    void aWorkersErrorIsPutDownToIt() {
        Result result = run("new Worker('worker.js');", "\nnull.x;");
        assertThat(result.errors()).singleElement().satisfies(error -> {
            assertThat(error.thread()).isEqualTo("worker-1");
            assertThat(error.location()).hasToString("worker.js:2");
        });
    }

    @Test
    void tooManyWorkersEndTheRun() {
        Result result = run("for (;;) new Worker('worker.js');", "");
        assertThat(result.outcome().status()).isEqualTo(Status.LIMIT_EXCEEDED);
        assertThat(result.outcome().message()).contains("128 workers and tabs at once");
    }

    @Test
    void workersThatHaveEndedMakeRoom() {
        Result result = run(
                "let n = 0; (function next() { if (++n <= 200) new Worker('worker.js').onmessage = next; else console.log('done'); })();",
                "postMessage(0); close();");
        assertThat(Simulations.lines(result)).containsExactly("done");
    }

    @Test
    void theTraceSaysWhoHeldALockAndWhoAwaitedIt() {
        Result result = run(
                "new Worker('worker.js'); setTimeout(() => navigator.locks.request('db', () => new Promise(() => {})), 50);",
                "navigator.locks.request('db', () => loopscope.work(200));");
        assertThat(result.trace().spans())
                .filteredOn(span -> span.kind().startsWith("lock"))
                .map(span -> span.thread() + " " + span.kind() + " " + Math.round(span.startMs() / 10) * 10 + " to "
                        + Math.round(span.endMs() / 10) * 10)
                .containsExactly(
                        "worker-1 lock-held 10 to 210", "main lock-awaited 50 to 210", "main lock-held 210 to 210");
    }

    private static TracedJob only(Result result, String thread, String kind) {
        List<TracedJob> jobs = result.trace().jobs().stream()
                .filter(job -> job.thread().equals(thread) && job.kind().equals(kind))
                .toList();
        assertThat(jobs).hasSize(1);
        return jobs.get(0);
    }
}
