package dev.loopscope.browser;

import dev.loopscope.browser.loading.Page;
import dev.loopscope.browser.loading.PageLoader;
import dev.loopscope.js.meter.Script;
import dev.loopscope.loop.World;
import org.jspecify.annotations.Nullable;

/** Opens a scenario's pages. */
public final class Browser {
    private Browser() {}

    /** The script is the scenario's own, if it has one. */
    public static void start(World world, @Nullable Script script, boolean module) {
        Window window = new Window(
                BrowserAgent.start(world, "main", 0, true), world.scenario().url());
        PageLoader.load(window, new Page(world.scenario().html(), "index.html", script, module));
    }
}
