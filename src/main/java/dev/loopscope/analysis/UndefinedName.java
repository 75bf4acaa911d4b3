package dev.loopscope.analysis;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.EngineError;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.GlobalScope;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The program uses a name that nothing defines. */
final class UndefinedName implements Rule {
    private static final int MOST_NAMES = 50;
    private static final Set<String> OF_NODE = Set.of(
            "process", "require", "module", "exports", "global", "Buffer", "setImmediate", "__dirname", "__filename");

    private record Use(@Nullable Location location, GlobalScope scope) {}

    private final World world;
    private final Map<String, Use> uses = new LinkedHashMap<>(0);

    UndefinedName(World world) {
        this.world = world;
        world.recorder().on(EngineError.class, mistake -> {
            if (mistake.kind() == EngineError.Kind.UNDEFINED_NAME
                    && uses.size() < MOST_NAMES
                    && !uses.containsKey(mistake.name())
                    && UnsupportedApi.missingApi(mistake) == null) {
                GlobalScope scope = GlobalScope.current();
                Location place = mistake.location() != null
                        ? mistake.location()
                        : Site.locationOf(scope.meter().site());
                uses.put(mistake.name(), new Use(place, scope));
            }
        });
    }

    @Override
    public void finish() {
        uses.forEach(this::report);
    }

    /** A program that catches the error and says nothing may only be testing for the name. */
    private void report(String name, Use use) {
        Recorder recorder = world.recorder();
        Predicate<String> tellsOfIt = Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + " is not defined")
                .asPredicate();
        boolean uncaught = recorder.errors().stream().anyMatch(thrown -> tellsOfIt.test(thrown.message()));
        boolean printed = recorder.console().entries().stream().anyMatch(entry -> tellsOfIt.test(entry.text()));
        recorder.report(new Finding(
                FindingRule.UNDEFINED_NAME,
                uncaught || printed ? Severity.WARNING : Severity.INFO,
                "The program uses `" + name + "`" + Words.at(use.location) + Words.in(use.scope.agent())
                        + ", but nothing in scope there defines it. The ReferenceError was " + (uncaught ? "not " : "")
                        + "caught.",
                fix(name, use.scope),
                use.location));
    }

    private String fix(String name, GlobalScope scope) {
        if (RealApis.isDisabled(scope, name)) {
            return "The scenario's disable removed it. Test for it first, as in `globalThis." + name
                    + "`, and write a fallback.";
        }
        String elsewhere = "";
        if (OF_NODE.contains(name)) {
            elsewhere = RealRuntime.of(scope).adviceForNodeName() + " Or: ";
        } else if (!(scope instanceof Window) && BrowserApis.declarer("Window", name) != null) {
            elsewhere = RealRuntime.of(scope).adviceForPageName() + " Or: ";
        }
        return elsewhere
                + "If the code takes it for granted, define it in the scenario's setup: \"setup\": \"globalThis." + name
                + " = ...\". Otherwise declare it, or correct its spelling.";
    }
}
