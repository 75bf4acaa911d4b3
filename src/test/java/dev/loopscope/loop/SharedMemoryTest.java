package dev.loopscope.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Chromium's recordings have no SharedArrayBuffer, so these follow the language standard. */
class SharedMemoryTest {
    /** Both scripts have the same {@code cells}. The page's runs once the worker's has begun. */
    private static Result run(String page, String worker) {
        return Simulations.run(Scenario.builder()
                .script("""
                        const cells = new Int32Array(new SharedArrayBuffer(16));
                        const worker = new Worker("worker.js");
                        worker.postMessage(cells);
                        worker.onmessage = () => {
                          const start = performance.now();
                          const since = () => Math.round(performance.now() - start);
                          worker.onmessage = ({ data }) => console.log(data, since());
                        """ + page + "\n};")
                .files(Map.of("worker.js", "onmessage = ({ data: cells }) => { postMessage(0);\n" + worker + "\n};"))
                .build());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (cells[0] === 0);",
                "while (Atomics.load(cells, 0) < 1) Atomics.pause();",
                "while (Atomics.compareExchange(cells, 0, 1, 2) !== 1);",
                "while (!cells[0] && performance.now() < 1e6);",
                "Atomics.wait(cells, 0, 0);"
            })
    void aWaitingWorkerSeesTheFlagWhenItIsSet(String waiting) {
        Result result = run(
                "setTimeout(() => { Atomics.store(cells, 0, 1); Atomics.notify(cells, 0); }, 700);",
                waiting + "postMessage('saw it');");
        assertThat(Simulations.lines(result)).containsExactly("saw it 700");
    }

    @Test
    void aSpinningPageSeesAWriteFromTheMiddleOfATask() {
        Result result = run(
                "while (!cells[0]); console.log(since());", "loopscope.work(200); cells[0] = 1; loopscope.work(300);");
        assertThat(Simulations.lines(result)).containsExactly("200");
    }

    @Test
    void twoSpinnersTakeTurns() {
        Result result = run(
                "for (let i = 0; i < 200; i += 2) { while (cells[0] !== i); cells[0]++; } console.log(cells[0]);",
                "for (let i = 1; i < 200; i += 2) { while (cells[0] !== i); cells[0]++; }");
        assertThat(Simulations.lines(result)).containsExactly("199");
        assertThat(result.outcome().status()).isEqualTo(Status.COMPLETED);
    }

    @Test
    void twoSpinnersThatAwaitEachOtherAreProvenStuck() {
        Result result = run("while (!cells[0]);", "while (!cells[1]);");
        assertThat(result.outcome().status()).isEqualTo(Status.BLOCKED);
        assertThat(result.outcome().proven()).isTrue();
    }

    @Test
    void waitTimesOutOnTheVirtualClock() {
        Result result =
                run("", "postMessage(Atomics.wait(cells, 0, 1)); postMessage(Atomics.wait(cells, 0, 0, 5000));");
        assertThat(Simulations.lines(result)).containsExactly("not-equal 0", "timed-out 5000");
    }

    @Test
    void notifyWakesTheOldestWaitersFirst() {
        Result result = run(
                "for (const name of 'abc') Atomics.waitAsync(cells, 0, 0, 90).value.then((how) => console.log(name, how, since()));",
                "loopscope.work(40); Atomics.notify(cells.subarray(0), 0, 2);");
        assertThat(Simulations.lines(result)).containsExactly("a ok 40", "b ok 40", "c timed-out 90");
    }

    @Test
    void aPageMayNotBlock() {
        Result result = run("Atomics.wait(cells, 0, 0);", "");
        assertThat(result.errors().get(0).message())
                .isEqualTo("TypeError: Atomics.wait cannot be called in this context");
    }

    @Test
    void aWorkerThatWaitsForWorkIsNoFault() {
        assertThat(run("", "Atomics.wait(cells, 0, 0);").outcome().status()).isEqualTo(Status.COMPLETED);
        assertThat(run("", "for (;;) Atomics.wait(cells, 0, 0, 1000);")
                        .outcome()
                        .status())
                .isEqualTo(Status.UNTIL_REACHED);
    }

    @Test
    void aWorkerThatWaitsForEverWithAMessageUnreadIsBlocked() {
        assertThat(run("worker.postMessage(1);", "Atomics.wait(cells, 0, 0);")
                        .outcome()
                        .status())
                .isEqualTo(Status.BLOCKED);
    }
}
