package dev.loopscope.analysis;

import dev.loopscope.loop.World;
import java.util.List;

/** Every rule, listening to one run. */
public final class Analysis {
    private final List<Rule> rules;

    public Analysis(World world) {
        rules = List.of(new MicrotaskStarvation(world), new EndlessLoop(world), new UnmockedRequest(world), new UnsupportedApi(world));
    }

    public void finish() {
        rules.forEach(Rule::finish);
    }
}
