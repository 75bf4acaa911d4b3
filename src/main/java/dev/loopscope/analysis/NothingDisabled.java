package dev.loopscope.analysis;

import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.Disabled;
import dev.loopscope.web.GlobalScope;
import java.util.LinkedHashSet;
import java.util.Set;

/** An entry of the scenario's {@code disable} names nothing, so the fallback that it was meant for did not run. */
final class NothingDisabled implements Rule {
    private static final int MOST_ENTRIES = 10;
    private static final int LONGEST_ENTRY = 200;

    private final World world;
    private final Set<String> entries = new LinkedHashSet<>(0);

    NothingDisabled(World world) {
        this.world = world;
        world.recorder().on(Disabled.Missing.class, missing -> {
            if (entries.size() < MOST_ENTRIES
                    && !RealRuntime.of(GlobalScope.current()).has(missing)) {
                String entry = missing.entry();
                entries.add("`" + entry.substring(0, Math.min(entry.length(), LONGEST_ENTRY)) + "`");
            }
        });
    }

    @Override
    public void finish() {
        if (!entries.isEmpty()) {
            world.recorder()
                    .report(new Finding(
                            FindingRule.NOTHING_DISABLED,
                            Severity.WARNING,
                            "The scenario's disable lists " + String.join(", ", entries)
                                    + ", but the main thread has nothing of that name to remove.",
                            "Correct the spelling, and write the path from the global, as in scheduler.yield or Element.prototype.append.",
                            PostedText.start(world.scenario())));
        }
    }
}
