package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.BrowserAgent;
import dev.loopscope.browser.StorageArea;
import dev.loopscope.browser.page.Viewport;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.frames.FrameSizes;
import dev.loopscope.browser.page.frames.IframeElement;
import dev.loopscope.browser.page.loading.Page;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.page.loading.PageTransitionEvent;
import dev.loopscope.browser.page.rendering.PageTimings;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import dev.loopscope.web.Event;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tab, an opened window or a frame: the page that it shows now, and what outlasts its pages. */
public final class BrowsingContext {
    public static final String BLANK = "about:blank";

    private final Tabs tabs;
    private final @Nullable BrowsingContext parent;
    private final @Nullable IframeElement container;
    private final List<BrowsingContext> children = new ArrayList<>(0);
    private final Map<String, StorageArea> sessionAreas;
    private final Navigations navigations = new Navigations(this);
    private final WindowProxies proxies = new WindowProxies(this);

    /** Its place among the scenario's tabs, which inputs name it by; -1 if a page made it. */
    private final int index;

    private Window window;
    private Viewport viewport;
    private @Nullable ContextHistory history;
    private boolean initial = true;
    private boolean unloading;
    private boolean closing;
    private boolean gone;

    /** The same for all that can reach each other, through parents and openers. */
    Object group = this;

    /** What an opened window keeps of its opener's. */
    SandboxFlags inheritedSandbox = SandboxFlags.NONE;

    String name = "";

    @Nullable
    BrowsingContext opener;

    BrowsingContext(BrowserAgent agent, int index, String url, @Nullable IframeElement container) {
        this.tabs = Tabs.of(agent.world());
        this.index = index;
        this.container = container;
        this.parent = container == null ? null : container.scope().context();
        this.sessionAreas = parent == null ? new HashMap<>(0) : parent.sessionAreas;
        this.viewport = parent == null ? Viewport.of(agent.world().scenario().device()) : FrameSizes.DEFAULT;
        this.window = new Window(agent, url, this);
        tabs.add(this);
    }

    /** A frame for that element, with its first, blank page. */
    public static BrowsingContext inside(IframeElement container, String url) {
        Window outer = container.scope();
        BrowsingContext frame = new BrowsingContext(outer.agent(), -1, url, container);
        frame.name = container.attribute("name", "");
        frame.group = outer.context().group;
        outer.context().children.add(frame);
        frame.startBlank(outer);
        return frame;
    }

    public Window window() {
        return window;
    }

    /** Its window, as script in that one may hold it. */
    public HostObject windowFor(Window viewer) {
        return proxies.seenFrom(viewer);
    }

    /** Null for a tab or an opened window. */
    public @Nullable BrowsingContext parent() {
        return parent;
    }

    public BrowsingContext top() {
        return parent == null ? this : parent.top();
    }

    /** Nearest first. */
    public Stream<BrowsingContext> ancestors() {
        return Stream.iterate(parent, Objects::nonNull, BrowsingContext::parent);
    }

    /** The element that shows it, if it is a frame. */
    public @Nullable IframeElement container() {
        return container;
    }

    /** Those of its page's iframes, oldest first. */
    public List<BrowsingContext> children() {
        return children;
    }

    /** Each comes ahead of those inside it. */
    public List<BrowsingContext> withDescendants() {
        List<BrowsingContext> all = new ArrayList<>(List.of(this));
        children.forEach(child -> all.addAll(child.withDescendants()));
        return all;
    }

    public String name() {
        return name;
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

    /** Made on first use, which is before its address first changes. */
    public ContextHistory history() {
        if (history == null) {
            history = new ContextHistory(this);
        }
        return history;
    }

    /** By origin. A tab's frames share them. */
    public Map<String, StorageArea> sessionAreas() {
        return sessionAreas;
    }

    @Nullable
    HistoryEntry entryIfAny() {
        return history == null ? null : history.current();
    }

    public int index() {
        return index;
    }

    /** True while it shows the blank page that it was made with. */
    public boolean isInitial() {
        return initial;
    }

    public boolean isClosing() {
        return closing;
    }

    /** True from its page's {@code pagehide} until the next page, or for good. */
    public boolean isUnloading() {
        return unloading || closing;
    }

    /** Takes a step in its page's realm for the page that is running: at once on the same loop, or else in a task. */
    public void runFrom(Window running, String kind, Runnable step) {
        if (window.agent() == running.agent()) {
            window.realm().inside(step);
        } else {
            window.queueFromBrowser(TaskSource.DOM, kind, step);
        }
    }

    /** Tells an exploration that the running task changes what any script that holds this window may see. */
    public void noteChange(Window running) {
        running.touched(Touch.LOADING);
        running.agent().withoutCheckpoint(() -> {});
        if (tabs.spansAgents(this)) {
            running.touched(Touch.SHARED);
        }
    }

    /** Ends a frame whose element has left that page. Its last events come at once, if it is on the same loop. */
    public void remove(Window outer) {
        if (window.agent() == outer.agent()) {
            unload();
            discard();
        } else {
            closeAfter(TaskSource.DOM, () -> {});
        }
        outer.context().children.remove(this);
    }

    /** The limits that its next page gets. */
    SandboxFlags sandbox() {
        return container == null
                ? inheritedSandbox
                : container.scope().provenance().sandbox().narrowedBy(container.attribute("sandbox"));
    }

    /** Its first page takes the origin of the one that made it. */
    void startBlank(Window maker) {
        window.renew(
                window.url(),
                Provenance.from(maker)
                        .passedTo(Url.of(BLANK), sandbox(), maker.world())
                        .onLoopOf(maker));
        window.setFormat(Document.HTML_TYPE, true);
        adoptWindow();
        PageTimings.follow(window);
    }

    void leaveInitialPage() {
        initial = false;
    }

    /** Discards the page, which has had its last events, for a new one. That may be on another loop. */
    void replaceWindow(String url, Provenance provenance) {
        Window old = window;
        old.close();
        window = new Window(tabs.agentFor(this, provenance.origin()), url, this);
        window.renew(url, provenance);
        unloading = false;
        adoptWindow();
        proxies.windowReplaced(old);
        tabs.endIfUnused(old.agent());
    }

    /** Starts loading into a window that is new or blank, on behalf of the page that is running. */
    void show(Page page, Window running) {
        initial = false;
        if (window.agent() == running.agent()) {
            PageLoader.load(window, page);
        } else {
            window.queueFromBrowser(TaskSource.NETWORK, "navigation", () -> PageLoader.load(window, page));
        }
        tabs.shown(this);
    }

    /** By script or by the user. */
    void close() {
        closeAfter(TaskSource.INPUT, navigations::warn);
    }

    /** The last events of its page, and then the end of that page's frames. */
    void unload() {
        if (unloading) {
            return;
        }
        unloading = true;
        Window leaving = window;
        leaving.realm().inside(() -> {
            leaving.fireAs(leaving.document(), new PageTransitionEvent("pagehide"));
            if (parent == null && children.isEmpty()) {
                leaving.visibility().change(true);
            } else {
                leaving.visibility().changeAlone(true);
            }
            leaving.fireAs(leaving.document(), new Event("unload"));
        });
        List.copyOf(children).forEach(child -> child.remove(leaving));
    }

    private void adoptWindow() {
        Window neighbour = tabs.neighbourOf(this);
        if (neighbour != null) {
            window.linkTo(neighbour);
        }
        if (parent != null) {
            window.visibility().follow(top().window);
        }
    }

    /** A page that is too busy to hear of its end is closed all the same. */
    private void closeAfter(TaskSource source, Runnable warning) {
        if (closing) {
            return;
        }
        closing = true;
        BrowserAgent agent = window.agent();
        World world = agent.world();
        if (agent.isAlive()) {
            agent.postAt(world.now(), source, window.task("close", () -> {
                warning.run();
                unload();
                agent.afterTask(this::discard);
            }));
        }
        world.at(world.now() + Chromium.LONGEST_UNLOAD_PS, this::discard);
    }

    private void discard() {
        if (!gone) {
            gone = true;
            closing = true;
            tabs.remove(this);
            children.forEach(BrowsingContext::discard);
            children.clear();
            window.close();
            tabs.endIfUnused(window.agent());
        }
    }
}
