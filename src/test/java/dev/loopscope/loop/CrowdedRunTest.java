package dev.loopscope.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.js.Realm;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.result.TracedJob;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Tab;
import dev.loopscope.simulation.Simulations;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** Five tabs and eight workers that contend for a lock, storage and shared memory, and are ended in every state. */
class CrowdedRunTest {
    private static final String PAGE = """
            const bus = new BroadcastChannel("bus");
            bus.onmessage = ({ data }) => console.log("heard", data);
            onstorage = ({ newValue }) => console.log("stored", newValue);
            navigator.locks.request("turn", async () => {
              loopscope.work(1 + Math.random() * 3);
              localStorage.turns = Number(localStorage.turns ?? 0) + 1;
              bus.postMessage(location.pathname);
            });
            """;

    private static final String HOST = """
            const cells = new Int32Array(new SharedArrayBuffer(8));
            const workers = [0, 1, 2, 3].map((role) => {
              const worker = new Worker("worker.js");
              worker.onmessage = ({ data }) => console.log("counted", data);
              worker.postMessage({ cells, role });
              return worker;
            });
            setTimeout(() => { Atomics.store(cells, 1, 1); Atomics.notify(cells, 1, 1); }, 20);
            setTimeout(() => workers[3].terminate(), 30);
            """;

    private static final String WORKER = """
            onmessage = ({ data: { cells, role } }) => {
              for (let i = 0; i < 5; i++) { loopscope.work(Math.random()); Atomics.add(cells, 0, 1); }
              postMessage(cells[0]);
              if (role < 2) Atomics.wait(cells, 1, 0);
              if (role === 2) while (!cells[1]);
              if (role === 3) loopscope.work(1000);
              postMessage(role);
            };
            """;

    private static final Scenario CROWD = Scenario.builder()
            .script(PAGE + HOST)
            .tabs(List.of(
                    new Tab(0, PAGE + HOST, null, null),
                    new Tab(1, PAGE, null, null),
                    new Tab(2, PAGE, null, null),
                    new Tab(2, PAGE, null, null)))
            .files(Map.of("worker.js", WORKER))
            .build();

    @Test
    void givesTheSameBytesEveryTime() {
        JsonMapper json = new JsonMapper();
        Result first = Simulations.run(CROWD);
        assertThat(first.outcome().status()).isEqualTo(Status.COMPLETED);
        assertThat(first.errors()).isEmpty();
        assertThat(first.trace().jobs().stream().map(TracedJob::thread).distinct())
                .hasSize(13);
        byte[] expected = json.writeValueAsBytes(first);
        for (int run = 1; run < 200; run++) {
            assertThat(json.writeValueAsBytes(Simulations.run(CROWD))).isEqualTo(expected);
        }
    }

    @Test
    void leavesNoThreadOrRealmBehind() {
        List<WeakReference<Realm>> realms = new ArrayList<>();
        Set<String> threads = new HashSet<>();
        Chooser watcher = new Chooser() {
            /** The first question comes before there is any realm. */
            private int asked;

            @Override
            public boolean isAsked() {
                if (asked++ > 0) {
                    realms.add(new WeakReference<>(Realm.current()));
                }
                threads.add(Thread.currentThread().getName());
                return false;
            }

            @Override
            public int choose(List<Option> options) {
                return 0;
            }
        };
        Simulations.with(simulator -> simulator.prepare(CROWD, watcher).execute());

        assertThat(threads).contains("loopscope-agent");
        assertThat(Thread.getAllStackTraces().keySet())
                .extracting(Thread::getName)
                .doesNotContain("loopscope-agent");
        System.gc();
        assertThat(realms).hasSizeGreaterThan(13).allMatch(realm -> realm.get() == null);
    }
}
