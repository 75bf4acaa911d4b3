package dev.loopscope.differential;

import dev.loopscope.differential.PatientUser.Ending;
import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Runs a built app in Loopscope and in Chromium, from the same address, and lists what is wrong with our run. */
final class AppComparison {

    /** The findings that say that a run is not the real one. Others are about the app. */
    private static final Set<String> UNFAITHFUL = Set.of("unsupported-api", "input-target-missing", "unmocked-request");

    private AppComparison() {}

    /** The folder holds {@code dist}, {@code inputs.json} and perhaps {@code leeway.txt}. */
    static List<String> faultsIn(Path folder, RealChromium chromium) {
        BuiltApp app = BuiltApp.read(folder.resolve("dist"), folder.resolve("inputs.json"));
        Leeway leeway = Leeway.read(folder.resolve("leeway.txt"));
        try (FolderServer server = new FolderServer(app.dist())) {
            Scenario scenario = app.scenarioAt(server.address());
            CompletableFuture<Result> simulated = CompletableFuture.supplyAsync(() -> Simulations.run(scenario));
            Ending real = chromium.inNewTab((devTools, page) -> new PatientUser(devTools, page).use(scenario));
            Result result = simulated.join();
            Ending ours = endingOf(result);
            List<String> faults = new ArrayList<>();
            result.errors().forEach(error -> faults.add("error: " + error.message() + " at " + error.location()));
            for (Finding finding : result.findings()) {
                if (UNFAITHFUL.contains(finding.rule()) && !leeway.excuses(finding)) {
                    faults.add(finding.rule() + ": " + finding.message());
                }
            }
            if (ours.page().isEmpty()) {
                faults.add("the run did not reach its end: " + result.outcome());
            }
            faults.addAll(new LineDiff(real.console(), ours.console(), leeway).describe("console"));
            faults.addAll(new LineDiff(real.page(), ours.page(), leeway).describe("page"));
            return faults.stream().distinct().toList();
        }
    }

    private static Ending endingOf(Result result) {
        List<String> console = new ArrayList<>();
        for (ConsoleEntry entry : result.console()) {
            if (entry.text().startsWith(BuiltApp.PAGE_MARK)) {
                return new Ending(console, entry.text().lines().skip(1).toList());
            }
            console.add(entry.level() + ": " + entry.text());
        }
        return new Ending(console, List.of());
    }
}
