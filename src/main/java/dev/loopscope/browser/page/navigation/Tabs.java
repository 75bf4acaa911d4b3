package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.BrowserAgent;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.loading.Page;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The open tabs, windows and frames of a run. */
public final class Tabs {
    private static final World.Shared<Tabs> OF_RUN = new World.Shared<>(Tabs::new);
    private static final int MAX_OPEN = 128;
    private static final int MAX_PAGES = 2_000;

    private final World world;
    private final List<BrowsingContext> open = new ArrayList<>(1);
    private List<Page> scenarioPages = List.of();
    private int pagesShown;

    private Tabs(World world) {
        this.world = world;
    }

    public static Tabs of(World world) {
        return world.get(OF_RUN);
    }

    /** Opens the first page now, and each of the scenario's {@code tabs} at its time. */
    public void start(List<Page> pages) {
        scenarioPages = pages;
        openTab("main", 0);
        for (int i = 1; i < pages.size(); i++) {
            int index = i;
            String name = world.nextName("tab");
            world.at(Time.ofMs(world.scenario().tabs().get(index - 1).openAtMs()), () -> openTab(name, index));
        }
    }

    /** The user closes the scenario's tab with that index, if it is open. */
    public void close(int index) {
        open.stream().filter(tab -> tab.index() == index).findFirst().ifPresent(BrowsingContext::close);
    }

    /** The page of each, oldest first. */
    public List<Window> windows() {
        return open.stream().map(BrowsingContext::window).toList();
    }

    /** Those that it can reach by name, itself included. */
    List<BrowsingContext> groupOf(BrowsingContext context) {
        return open.stream().filter(other -> other.group == context.group).toList();
    }

    /** True if some of those run on another loop. */
    boolean spansAgents(BrowsingContext context) {
        return open.size() > 1
                && groupOf(context).stream()
                        .anyMatch(other ->
                                other.window().agent() != context.window().agent());
    }

    /** Another window on its loop, if there is one. */
    @Nullable
    Window neighbourOf(BrowsingContext context) {
        return open.stream()
                .filter(other -> other != context
                        && other.window().agent() == context.window().agent())
                .map(BrowsingContext::window)
                .findFirst()
                .orElse(null);
    }

    /** The loop for its next page. Pages that can reach each other share one if they are of the same site. */
    BrowserAgent agentFor(BrowsingContext context, Origin origin) {
        List<BrowsingContext> group = groupOf(context);
        if (context.index() >= 0 || group.size() == 1) {
            // One of the scenario's tabs keeps its lane, wherever it goes.
            return context.window().agent();
        }
        return group.stream()
                .map(BrowsingContext::window)
                .filter(window -> window.provenance().origin().site().equals(origin.site()))
                .map(Window::agent)
                .findFirst()
                .orElseGet(() -> BrowserAgent.start(
                        world,
                        world.nextName(context.parent() == null ? "tab" : "frame"),
                        world.now() + Chromium.PROCESS_START_PS,
                        true));
    }

    void endIfUnused(BrowserAgent agent) {
        if (open.stream().noneMatch(context -> context.window().agent() == agent)) {
            agent.end();
        }
    }

    /** The scenario's own page at that address, whatever the query. */
    @Nullable
    Page scenarioPage(Url url) {
        for (int index = 0; index < scenarioPages.size(); index++) {
            if (Url.of(addressOf(index)).hrefToPath().equals(url.hrefToPath())) {
                return scenarioPages.get(index);
            }
        }
        return null;
    }

    void add(BrowsingContext tab) {
        if (open.size() >= MAX_OPEN) {
            throw new Halt(
                    Halt.Reason.LIMIT,
                    "A run may have " + MAX_OPEN
                            + " windows and frames open at once. Close or remove those that are done.");
        }
        open.add(tab);
        countPage();
    }

    void remove(BrowsingContext tab) {
        open.remove(tab);
    }

    void countPage() {
        if (++pagesShown > MAX_PAGES) {
            throw new Halt(
                    Halt.Reason.LIMIT,
                    String.format(
                            Locale.ROOT,
                            "A run may load %,d pages. Look for a page that reloads itself, or lower untilMs.",
                            MAX_PAGES));
        }
    }

    /** A page has begun to load in that tab. */
    void shown(BrowsingContext tab) {
        if (pagesShown > 1) {
            world.get(NavigationInterceptor.OF_RUN).pageCreated(tab.window());
        }
    }

    private void openTab(String name, int index) {
        String url = addressOf(index);
        BrowsingContext tab = new BrowsingContext(BrowserAgent.start(world, name, world.now(), true), index, url, null);
        tab.show(scenarioPages.get(index), tab.window());
    }

    private String addressOf(int index) {
        String first = world.scenario().url();
        Url beside = index == 0 ? null : Url.of(first).resolve("tab-" + index);
        return beside == null ? first : beside.href();
    }
}
