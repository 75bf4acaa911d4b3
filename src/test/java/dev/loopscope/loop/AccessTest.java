package dev.loopscope.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Run;
import dev.loopscope.simulation.Simulations;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessTest {
    private static final String SETUP = """
            const body = document.body, text = new Text("a"), list = body.childNodes, channel = new MessageChannel();
            const message = new MessageEvent("message"), image = new ImageData(1, 1), format = new Intl.DateTimeFormat();
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            console.log(1); clearTimeout(setTimeout(Object))  | ''
            channel.port1.postMessage(message.data)           | ''
            text.data                                         | PAGE
            list[0]                                           | PAGE
            console.log(body)                                 | PAGE
            document.readyState                               | PAGE LOADING
            body.setAttribute('onload', '')                   | PAGE LOADING
            performance.now()                                 | CLOCK
            Date.now()                                        | CLOCK
            Date()                                            | CLOCK
            format.format()                                   | CLOCK
            console.time()                                    | CLOCK
            Math.random()                                     | SHARED
            Atomics.notify(new Int32Array(1), 0)              | SHARED
            message.timeStamp                                 | PAGE LOADING CLOCK RECORDS SHARED
            image.data                                        | PAGE LOADING CLOCK RECORDS SHARED
            """)
    void aTaskAccessesWhatItsCallsDeclareAndEverythingIfTheyDeclareNothing(String code, String expected) {
        List<Job> tasks = new ArrayList<>();
        Result result = Simulations.with(simulator -> {
            Run run = simulator.prepare(Scenario.ofScript(SETUP + "setTimeout(() => { " + code + " }, 100)"));
            run.watch(world -> world.recorder().onTaskEnd(tasks::add));
            return run.execute();
        });
        Job timer = tasks.stream()
                .filter(task -> task.kind() == JobKind.TIMEOUT)
                .findFirst()
                .orElseThrow();
        assertThat(result.errors()).isEmpty();
        assertThat(Stream.of(Access.values())
                        .filter(what -> what != Access.SCRIPT && timer.accessed(what))
                        .map(Access::name)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }
}
