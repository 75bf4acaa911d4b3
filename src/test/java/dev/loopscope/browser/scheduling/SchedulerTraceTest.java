package dev.loopscope.browser.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;

class SchedulerTraceTest {
    @Test
    void theTraceNamesTasksAndContinuationsAndKeepsAbortedOnes() {
        Result result = Simulations.run("""
                const controller = new TaskController();
                scheduler.postTask(async function index() { await scheduler.yield(); }, { priority: "background" });
                scheduler.postTask(function stale() {}, { signal: controller.signal }).catch(() => {});
                controller.abort();""");

        assertThat(result.trace().jobs())
                .filteredOn(job -> job.kind().equals("postTask") || job.kind().equals("yield"))
                .extracting(job -> job.kind() + " " + job.label() + " " + job.priority() + " "
                        + Boolean.TRUE.equals(job.aborted()))
                .containsExactly(
                        "postTask stale user-visible true",
                        "postTask index background false",
                        "yield index background false");
    }

    @Test
    void anIdleCallbackThatSpinsOnItsDeadlineStopsAtTheNextTimer() {
        assertThat(Simulations.lines("""
                setTimeout(() => console.log("timer", Math.round(performance.now())), 20);
                requestIdleCallback((deadline) => { while (deadline.timeRemaining() > 0); });""")).containsExactly("timer 20");
    }

    @Test
    void eachIdlePeriodEndsAtTheNextTimerThatIsStillSet() {
        assertThat(Simulations.lines("""
                const idle = () => requestIdleCallback((deadline) =>
                  console.log(Math.round(performance.now() + deadline.timeRemaining())));
                setTimeout(() => {
                  scheduler.postTask(() => {}, { delay: 5 });
                  const cleared = setTimeout(() => {}, 10);
                  setTimeout(() => {
                    scheduler.postTask(() => {}, { delay: 5 });
                    clearTimeout(setTimeout(() => {}, 10));
                    setTimeout(() => {}, 25);
                    idle();
                  }, 20);
                  clearTimeout(cleared);
                  idle();
                }, 100);""")).containsExactly("120", "145");
    }
}
