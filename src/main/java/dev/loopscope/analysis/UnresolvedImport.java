package dev.loopscope.analysis;

import dev.loopscope.browser.BareImports;
import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.packages.Packages;

/** A module imports a package by a bare name that nothing resolves. */
final class UnresolvedImport implements Rule {
    private static final int LONGEST_NAME = 100;

    UnresolvedImport(World world) {
        world.recorder().on(BareImports.Unresolved.class, unresolved -> {
            String name = Write.clip(unresolved.specifier(), LONGEST_NAME);
            world.recorder()
                    .report(new Finding(
                            FindingRule.UNRESOLVED_IMPORT,
                            Severity.WARNING,
                            "The import of `" + name + "`" + Words.at(unresolved.location())
                                    + " failed. A browser cannot resolve a bare name, and of npm's packages Loopscope"
                                    + " brings only " + Packages.NAMES + ".",
                            "Build the app, for example with vite build, and post its dist folder as a zip. Or put the"
                                    + " package's ES module in files, and name it in an import map: <script"
                                    + " type=\"importmap\">{\"imports\": {\"" + name
                                    + "\": \"./library.js\"}}</script>."
                                    + " For a file of your own, start its name with ./",
                            unresolved.location()));
        });
    }
}
