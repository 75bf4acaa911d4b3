package dev.loopscope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.loopscope.protocol.Trial;
import dev.loopscope.result.Diagnosis;
import dev.loopscope.result.Diagnosis.Culprit;
import dev.loopscope.result.Diagnosis.Kind;
import dev.loopscope.result.Sweep;
import dev.loopscope.result.Sweep.Moment;
import dev.loopscope.rig.TestService;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.SweepPlan;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Diagnoses and sweeps, from Java. */
class DiagnosesTest {
    private final Loopscope loopscope = TestService.workers();

    @Test
    void eachCauseHasTheInpOfARunWithoutItAndAWrapperIsNone() {
        Diagnosis diagnosis = diagnose("""
                function save() { const end = performance.now() + 100; while (performance.now() < end); }
                function sort() { const end = Date.now() + 300; while (Date.now() < end); }
                go.onclick = function handle() { sort(); save(); };""");

        assertThat(diagnosis.causes())
                .map(Culprit::name, cause -> cause.location().line())
                .containsExactly(tuple("sort", 2), tuple("save", 1));
        assertThat(diagnosis.causes().get(0).inpWithoutMs()).isEqualTo(inpOf("go.onclick = () => loopscope.work(100)"));
        assertThat(diagnosis.causes().get(1).inpWithoutMs()).isEqualTo(inpOf("go.onclick = () => loopscope.work(300)"));
        assertThat(diagnosis.message()).contains("if `sort` (main.js:2) cost nothing");
    }

    @Test
    void anErrorThatMadeTheClickQuickIsNamed() {
        Scenario throwing = clicked("go.onclick = () => { sort(); loopscope.work(300); }");

        assertThat(loopscope.diagnose(throwing).message()).endsWith("ReferenceError: sort is not defined (main.js:1).");
        assertThat(diagnose("go.onclick = () => {").message()).contains("SyntaxError");
        assertThat(loopscope
                        .sweep(new SweepPlan(throwing, 0, 100, 100, 1, List.of()))
                        .runs()
                        .get(0)
                        .message())
                .contains("sort is not defined");
    }

    @Test
    void aNodeProgramIsNotToldToAddAClick() {
        assertThat(loopscope
                        .diagnose(Scenario.ofScript("process.nextTick(() => {})"))
                        .message())
                .startsWith("A Node program has no INP");
    }

    @Test
    void aRerunThatMetALimitProvesNothing() {
        Diagnosis slow = diagnose("go.onclick = () => loopscope.work(300)");
        Trial.Answer first =
                new Trial.Answer(slow.inp(), slow.interaction(), List.of(), null, List.of(), 0, false, null);

        assertThat(Diagnoses.message(first, List.of(slow.causes().get(0).without(null))))
                .endsWith("is not known.");
    }

    @Test
    void theLargestGainNeedNotBeTheLargestTime() {
        Scenario scenario = clicked("""
                function first() { loopscope.work(200); }
                function always() { loopscope.work(150); }
                function second() { loopscope.work(180); }
                let clicks = 0;
                go.onclick = () => { always(); clicks++ ? second() : first(); };""").toBuilder()
                .inputs(List.of(Input.click(100, "#go"), Input.click(1000, "#go")))
                .build();

        assertThat(loopscope.diagnose(scenario).causes()).map(Culprit::name).containsExactly("always", "first");
    }

    @Test
    void aSharedHelperComesWithEachOfItsUsers() {
        Diagnosis diagnosis = diagnose("""
                function busy(ms) { loopscope.work(ms); }
                function sort() { busy(200); }
                function save() { busy(100); }
                go.onclick = () => { sort(); save(); };""");

        assertThat(diagnosis.causes()).map(Culprit::name).containsExactly("busy", "sort", "save");
    }

    @Test
    void aTaskThatTheInputWaitedForIsACause() {
        Diagnosis diagnosis = diagnose("setTimeout(async function hydrate() { await null; loopscope.work(500); }, 50)");

        assertThat(diagnosis.causes()).map(Culprit::name).containsExactly("hydrate");
        assertThat(diagnosis.causes().get(0).inpWithoutMs()).isLessThan(50);
    }

    @Test
    void oneForcedLayoutIsTheBrowsersWorkAndManyAreTheFunctions() {
        String rows = "document.body.insertAdjacentHTML('beforeend', '<p>row</p>'.repeat(%d));";
        Diagnosis once = diagnose("go.onclick = function fill() {\n" + rows.formatted(5_000) + "go.offsetTop; }");
        Diagnosis often = diagnose(
                rows.formatted(300)
                        + "go.onclick = function measure() { for (let i = 0; i < 40; i++) { document.body.style.width = 300 + i + 'px'; go.offsetTop; } }");

        assertThat(once.causes().get(0))
                .extracting(Culprit::kind, cause -> cause.location().line())
                .containsExactly(Kind.LAYOUT, 2);
        assertThat(once.causes().get(0).fix()).contains("content-visibility", "virtual list");
        assertThat(once.causes().get(0).inpWithoutMs()).isLessThan(once.inp().valueMs() / 2);
        Culprit measure = often.causes().stream()
                .filter(cause -> cause.name().equals("measure"))
                .findFirst()
                .orElseThrow();
        assertThat(measure.fix()).contains("Read all sizes first");
        assertThat(measure.inpWithoutMs()).isLessThan(often.inp().valueMs());
    }

    @Test
    void withNoInteractionOrAFrozenOneItSaysSo() {
        assertThat(loopscope.diagnose(Scenario.ofScript("1")).message()).contains("no click or key press");
        assertThat(diagnose("go.remove()").message()).contains("no click or key press", "#go");
        assertThat(diagnose("go.onclick = () => { while (true); }").message()).contains("froze");
    }

    @Test
    void aSweepFindsTheWorstMomentAndWhatBlockedIt() {
        Scenario scenario =
                clicked("setTimeout(function hydrate() { loopscope.work(400); }, 100); setInterval(() => {}, 50)");

        Sweep sweep = loopscope.sweep(new SweepPlan(scenario, 0, 50, 650, 4, List.of(1.0, 2.0)));

        assertThat(sweep.runs())
                .map(Moment::atMs)
                .containsExactly(50.0, 250.0, 450.0, 650.0, 50.0, 250.0, 450.0, 650.0);
        assertThat(sweep.runs()).allSatisfy(run -> assertThat(run.inpMs())
                .isEqualTo(loopscope
                        .run(new SweepPlan(scenario, 0, 0, 0, 1, List.of()).at(run.atMs(), run.cpuSlowdown()))
                        .inp()
                        .valueMs()));
        assertThat(sweep.worst()).isEqualTo(sweep.runs().get(5));
        assertThat(sweep.worst().blockedBy().label()).isEqualTo("hydrate");
        assertThat(sweep.runs().get(0).blockedBy()).isNull();
        assertThat(sweep.p75Ms())
                .isEqualTo(sweep.runs().stream()
                        .map(Moment::inpMs)
                        .sorted()
                        .toList()
                        .get(5));
    }

    @Test
    void aMomentBeforeTheTargetExistsHasNoInp() {
        Scenario scenario = clicked("go.hidden = true; setTimeout(() => go.hidden = false, 300)");

        Sweep sweep = loopscope.sweep(new SweepPlan(scenario, 0, 100, 500, 2, List.of()));

        assertThat(sweep.runs().get(0))
                .extracting(Moment::inpMs, Moment::faithful)
                .containsExactly(null, false);
        assertThat(sweep.worst().atMs()).isEqualTo(500);
    }

    @Test
    void laterInputsMoveAlongAndEarlierOnesStay() {
        Scenario scenario = clicked("").toBuilder()
                .inputs(List.of(Input.click(10, "#go"), Input.click(100, "#go"), Input.click(150, "#go")))
                .build();

        assertThat(new SweepPlan(scenario, 1, 0, 0, 1, List.of()).at(70_000, 1).inputs())
                .map(Input::atMs)
                .containsExactly(10.0, 70_000.0, 70_050.0);
        assertThatThrownBy(() -> new SweepPlan(scenario, 3, 0, 0, 1, List.of()))
                .isInstanceOf(InvalidScenarioException.class)
                .hasMessageContaining("input");
    }

    private Diagnosis diagnose(String script) {
        return loopscope.diagnose(clicked(script));
    }

    private double inpOf(String script) {
        return loopscope.run(clicked(script)).inp().valueMs();
    }

    private static Scenario clicked(String script) {
        return Scenario.builder()
                .html("<button id=go>Go</button>")
                .script(script)
                .inputs(List.of(Input.click(100, "#go")))
                .build();
    }
}
