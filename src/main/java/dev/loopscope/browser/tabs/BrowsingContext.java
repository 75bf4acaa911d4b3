package dev.loopscope.browser.tabs;

import dev.loopscope.browser.Window;
import dev.loopscope.browser.storage.StorageArea;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.loop.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A tab: the page that it shows now, and what outlasts its pages. */
public final class BrowsingContext {
    private static final World.Shared<List<BrowsingContext>> OPEN = new World.Shared<>(world -> new ArrayList<>());
    private static final RealmLocal<BrowsingContext> OF_REALM =
            new RealmLocal<>(realm -> new BrowsingContext(Window.of(realm)));

    private final Window window;
    private final Map<String, StorageArea> sessionAreas = new HashMap<>(0);

    private BrowsingContext(Window window) {
        this.window = window;
        window.world().get(OPEN).add(this);
    }

    public static BrowsingContext of(Window window) {
        return window.realm().get(OF_REALM);
    }

    /** The page of each open tab, oldest tab first. */
    public static List<Window> windows(World world) {
        return world.get(OPEN).stream().map(tab -> tab.window).toList();
    }

    /** By origin. */
    public Map<String, StorageArea> sessionAreas() {
        return sessionAreas;
    }
}
