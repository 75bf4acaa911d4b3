package dev.loopscope.analysis;

import dev.loopscope.js.Absence;
import dev.loopscope.js.EngineError;
import dev.loopscope.js.JsValue;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.Approximated;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The program used a real API that Loopscope lacks, which is a warning, or only looked for it or got a close answer, which is info. */
final class UnsupportedApi implements Rule {
    private static final int MOST_LISTED = 40;

    /** A name by which one file's code can misuse what it did not find: the member's, or a variable's. */
    private record Alias(String file, String name) {}

    private final Recorder recorder;
    private final Map<String, Location> lookedFor = new LinkedHashMap<>(0);
    private final Map<Alias, String> apiByAlias = new HashMap<>(0);
    private final Set<String> used = new HashSet<>(0);

    UnsupportedApi(World world) {
        recorder = world.recorder();
        recorder.on(Unsupported.class, this::warn);
        recorder.on(Approximated.class, this::inform);
        recorder.on(Absence.class, this::remember);
        recorder.on(EngineError.class, mistake -> {
            String api = missingApi(mistake);
            Location place = mistake.location();
            if (api == null
                    && place != null
                    && mistake.owner() == null
                    && mistake.kind() != EngineError.Kind.UNDEFINED_NAME) {
                api = apiByAlias.get(new Alias(place.file(), mistake.name()));
            }
            if (api != null) {
                recorder.emit(new Unsupported(api, place));
            }
        });
    }

    /** The real API whose absence caused the running script's mistake; null if its owner is unknown or has none. */
    static @Nullable String missingApi(EngineError mistake) {
        JsValue owner = mistake.kind() == EngineError.Kind.UNDEFINED_NAME
                ? GlobalScope.current().realm().global()
                : mistake.owner();
        String builtin = owner == null ? null : Absence.builtinLacking(owner, mistake.name());
        return owner == null || builtin == null ? null : RealApis.at(owner, builtin, mistake.name());
    }

    @Override
    public void finish() {
        lookedFor.keySet().removeAll(used);
        if (lookedFor.isEmpty()) {
            return;
        }
        List<String> names = new ArrayList<>();
        lookedFor.keySet().stream().limit(MOST_LISTED).forEach(api -> names.add("`" + api + "`"));
        if (lookedFor.size() > MOST_LISTED) {
            names.add(Words.count(lookedFor.size() - MOST_LISTED, "other"));
        }
        recorder.report(new Finding(
                FindingRule.UNSUPPORTED_API,
                Severity.INFO,
                "The program looks for " + Words.list(names) + ", which the real runtime has and Loopscope lacks."
                        + " It went on without, so it may have taken a fallback that a real run would not.",
                "If the other path matters, define a stand-in in setup.",
                lookedFor.values().iterator().next()));
    }

    private void remember(Absence absence) {
        String api = RealApis.at(absence.owner(), absence.builtin(), absence.name());
        if (api != null) {
            Location place = absence.site().location();
            // A browser's document.all is falsy too, so a test for it gives the same answer here.
            if (!api.equals("Document.all")) {
                lookedFor.putIfAbsent(api, place);
            }
            apiByAlias.putIfAbsent(new Alias(place.file(), absence.name()), api);
            if (absence.variable() != null) {
                apiByAlias.putIfAbsent(new Alias(place.file(), absence.variable()), api);
            }
        }
    }

    private void inform(Approximated answer) {
        if (used.size() < MOST_LISTED && used.add(answer.difference())) {
            recorder.report(new Finding(
                    FindingRule.UNSUPPORTED_API,
                    Severity.INFO,
                    answer.difference(),
                    answer.advice(),
                    answer.location()));
        }
    }

    private void warn(Unsupported use) {
        used.add(use.api());
        recorder.report(new Finding(
                FindingRule.UNSUPPORTED_API,
                Severity.WARNING,
                "The program uses " + use.api() + Words.at(use.location())
                        + ", which Loopscope does not simulate. From there on, the run may differ from a real one.",
                "Define a stand-in for it in setup, test for it before use, or model its cost with loopscope.work(ms).",
                use.location()));
    }
}
