package dev.loopscope.browser;

import dev.loopscope.js.meter.Script;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import dev.loopscope.result.Location;
import org.jspecify.annotations.Nullable;

/** Opens a scenario's pages. */
public final class Browser {
    private Browser() {}

    /** The script is the scenario's own, if it has one. */
    public static void start(World world, @Nullable Script script, boolean module) {
        Window window = new Window(
                BrowserAgent.start(world, "main", 0, true), world.scenario().url());
        window.queueTask(TaskSource.DOM, "script", () -> {
                    window.runSetup(window.url());
                    if (script != null && module) {
                        window.runModuleScript(script);
                    } else if (script != null) {
                        window.runClassicScript(script);
                    }
                })
                .labelled("main.js")
                .at(new Location("main.js", 1, 1));
    }
}
