package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.BrowserAgent;
import dev.loopscope.browser.StorageArea;
import dev.loopscope.browser.page.Viewport;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.input.BeforeUnloadEvent;
import dev.loopscope.browser.page.loading.Page;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import dev.loopscope.web.Event;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tab or an opened window: the page that it shows now, and what outlasts its pages. */
public final class BrowsingContext {
    static final String BLANK = "about:blank";

    /** How long a closing page has to run its last events. */
    private static final long PATIENCE_PS = 500 * Time.MS;

    private final Tabs tabs;
    private final BrowserAgent agent;
    private final Map<String, StorageArea> sessionAreas = new HashMap<>(0);
    private final Navigations navigations = new Navigations(this);

    /** Its place among the scenario's tabs, which inputs name it by; -1 if script opened it. */
    private final int index;

    /** Whose origin and base address its first, blank page has. */
    private final String creator;

    private final List<BrowsingContext> children = new ArrayList<>(0);
    private @Nullable BrowsingContext parent;
    private Viewport viewport;
    private Window window;
    private boolean closing;

    String name = "";

    @Nullable
    BrowsingContext opener;

    BrowsingContext(BrowserAgent agent, int index, String url, String creator) {
        this.tabs = Tabs.of(agent.world());
        this.agent = agent;
        this.index = index;
        this.creator = creator;
        tabs.add(this);
        this.viewport = Viewport.of(agent.world().scenario().device());
        this.window = new Window(agent, url, this);
    }

    public Window window() {
        return window;
    }

    /** Null for a tab or an opened window. */
    public @Nullable BrowsingContext parent() {
        return parent;
    }

    /** Those of its page's iframes, oldest first. */
    public List<BrowsingContext> children() {
        return children;
    }

    public Viewport viewport() {
        return viewport;
    }

    public void setViewport(Viewport viewport) {
        this.viewport = viewport;
    }

    public Navigations navigations() {
        return navigations;
    }

    /** By origin. */
    public Map<String, StorageArea> sessionAreas() {
        return sessionAreas;
    }

    /** The address that a page's origin and relative addresses come from. */
    public Url standingOf(String url) {
        return Url.of(url.equals(BLANK) ? creator : url);
    }

    BrowserAgent agent() {
        return agent;
    }

    public int index() {
        return index;
    }

    boolean isClosing() {
        return closing;
    }

    /** Discards the page, which has had its last events, for a new one. */
    void replaceWindow(String url) {
        window.close();
        window = new Window(agent, url, this);
    }

    /** Starts loading into a window that is new or blank. */
    void show(Page page) {
        PageLoader.load(window, page);
        tabs.shown(this);
    }

    /** By script or by the user. A page that is too busy to hear of it is closed all the same. */
    void close() {
        if (closing) {
            return;
        }
        closing = true;
        World world = agent.world();
        if (agent.isAlive()) {
            agent.postAt(world.now(), TaskSource.INPUT, window.task("close", () -> {
                window.fire(new BeforeUnloadEvent("beforeunload", Event.Flag.CANCELABLE));
                unload();
                agent.afterTask(this::discard);
            }));
        }
        world.at(world.now() + PATIENCE_PS, this::discard);
    }

    /** A page's last events. */
    void unload() {
        window.fireAs(window.document(), new Event("pagehide", Event.Flag.BUBBLES));
        window.visibility().change(true);
        window.fireAs(window.document(), new Event("unload"));
    }

    private void discard() {
        if (tabs.remove(this)) {
            window.close();
            if (tabs.sharing(agent).isEmpty()) {
                agent.end();
            }
        }
    }
}
