package dev.loopscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NothingDisabledTest {
    @ParameterizedTest
    @CsvSource({
        "browser, scheduler.yeild",
        "browser, schedular.yield",
        "browser, window.requestIdleCalback",
        "browser, Element.append",
        "browser, Element.prototype.apend",
        "browser, document.querySelecter",
        "node, setImediate",
        "node, process.nexTick",
        "node, requestIdleCallback"
    })
    void namesAnEntryThatRemovesNothing(String runtime, String entry) {
        assertThat(run(runtime, "fetch " + entry, "").findings())
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.rule()).isEqualTo("nothing-disabled");
                    assertThat(finding.message()).contains("lists `" + entry + "`, but");
                });
    }

    @ParameterizedTest
    @CsvSource({
        "browser, scheduler scheduler.yield scheduler",
        "browser, RTCPeerConnection navigator.usb.getDevices Math.f16round importScripts",
        "browser, Element.prototype.requestPointerLock document.exitPictureInPicture",
        "node, process.nextTick WebAssembly process.dlopen"
    })
    void aRealNameIsNoMistake(String runtime, String entries) {
        assertThat(run(runtime, entries, "").findings()).isEmpty();
    }

    @Test
    void aWorkerNeedNotHaveTheName() {
        String script = "new Worker(URL.createObjectURL(new Blob(['console.log(1)'])))";
        Result result = run("browser", "requestIdleCallback document.hasFocus", script);

        assertThat(result.console()).hasSize(1);
        assertThat(result.findings()).isEmpty();
    }

    private static Result run(String runtime, String entries, String script) {
        return Simulations.run(Scenario.fromJson("{\"runtime\": \"%s\", \"disable\": [\"%s\"], \"script\": \"0;%s\"}"
                .formatted(runtime, entries.replace(" ", "\", \""), script)));
    }
}
