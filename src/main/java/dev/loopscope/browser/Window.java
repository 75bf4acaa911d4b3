package dev.loopscope.browser;

import dev.loopscope.browser.dom.Document;
import dev.loopscope.browser.dom.DomGlobals;
import dev.loopscope.browser.dom.Reflect;
import dev.loopscope.browser.dom.WindowProperties;
import dev.loopscope.browser.input.Dialogs;
import dev.loopscope.browser.input.EventKind;
import dev.loopscope.browser.input.Scheduling;
import dev.loopscope.browser.input.UserActivation;
import dev.loopscope.browser.loading.PageLoader;
import dev.loopscope.browser.navigation.History;
import dev.loopscope.browser.navigation.WindowMessages;
import dev.loopscope.browser.rendering.AnimationFrames;
import dev.loopscope.browser.rendering.LegacyTiming;
import dev.loopscope.browser.rendering.Measurements;
import dev.loopscope.browser.rendering.NavigationTiming;
import dev.loopscope.browser.rendering.PageTimings;
import dev.loopscope.browser.rendering.PageView;
import dev.loopscope.browser.rendering.Rendering;
import dev.loopscope.browser.rendering.Visibility;
import dev.loopscope.browser.scheduling.IdleCallbacks;
import dev.loopscope.browser.serviceworkers.ServiceWorkerContainer;
import dev.loopscope.browser.storage.Storage;
import dev.loopscope.browser.tabs.BrowsingContext;
import dev.loopscope.browser.tabs.Opening;
import dev.loopscope.browser.workers.SharedWorker;
import dev.loopscope.browser.workers.Worker;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.ModelledWork;
import dev.loopscope.web.Performance;
import dev.loopscope.web.events.EventTarget;
import dev.loopscope.web.messaging.MessageEvent;
import dev.loopscope.web.timeline.PerformanceEntry;
import dev.loopscope.web.url.Url;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The global of a page. Each API adds its own members here. */
public final class Window extends BrowserScope implements ModelledWork.Renders, Performance.Page, MessageEvent.Source {
    public static final HostClass<Window> CLASS = HostClass.global(
            "Window", Window.class, EventTarget.CLASS, members -> members.with(BrowserScope::declareShared)
                    .with(AnimationFrames::declare)
                    .with(DomGlobals::declare)
                    .with(EventKind::declare)
                    .with(Dialogs::declare)
                    .with(Measurements::declareOnWindow)
                    .with(PageTimings::declare)
                    .exposes(Scheduling.CLASS, UserActivation.CLASS)
                    .with(IdleCallbacks::declare)
                    .with(History::declare)
                    .with(WindowMessages::declare)
                    .with(Opening::declare)
                    .getter("window", window -> window)
                    .touching(Touch.NOTHING, "window")
                    .value("clientInformation", realm -> realm.get(Navigator.OF_REALM))
                    .with(Storage::declare)
                    .with(ServiceWorkerContainer::declare)
                    .exposes(Navigator.CLASS, Worker.CLASS, SharedWorker.CLASS)
                    .exposes(Window.CLASS));

    private final BrowsingContext tab;
    private String url;
    private @Nullable Rendering rendering;
    private @Nullable Visibility visibility;
    private @Nullable Document document;

    public Window(BrowserAgent agent, String url, BrowsingContext tab) {
        super(agent);
        this.tab = tab;
        this.url = url;
    }

    public static Window of(Realm realm) {
        return (Window) realm.host();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public String url() {
        return url;
    }

    public BrowsingContext tab() {
        return tab;
    }

    @Override
    public Url baseUrl() {
        return tab.standingOf(document == null ? url : Reflect.baseUrl(document));
    }

    @Override
    public Url ownUrl() {
        return tab.standingOf(url);
    }

    @Override
    public String origin() {
        return ownUrl().origin();
    }

    /** For the session history, which changes the address without loading anything. */
    public void setUrl(String url) {
        this.url = url;
    }

    /** Made on first use, so that a script which never touches it pays nothing. */
    public Document document() {
        if (document == null) {
            document = new Document(this, Document.HTML_TYPE, true);
            WindowProperties.install(document);
            PageLoader.of(this).furnish(document);
            document.addChangeListener(PageView.listenerFor(this));
        }
        return document;
    }

    public @Nullable Document documentIfMade() {
        return document;
    }

    public Rendering rendering() {
        if (rendering == null) {
            rendering = new Rendering(this);
        }
        return rendering;
    }

    public boolean wantsFrame() {
        return rendering != null && rendering.nextFramePs() < Time.NEVER;
    }

    public Visibility visibility() {
        if (visibility == null) {
            visibility = new Visibility(this);
        }
        return visibility;
    }

    @Override
    public long throttle(long duePs, int nestingLevel) {
        return visibility == null ? duePs : visibility.throttle(duePs, nestingLevel);
    }

    @Override
    public List<String> performanceEntryTypes() {
        return PageTimings.ENTRY_TYPES;
    }

    @Override
    public List<PerformanceEntry> firstPerformanceEntries() {
        return PageTimings.firstEntries(this);
    }

    @Override
    public int interactionCount() {
        return rendering().eventTiming().interactionCount();
    }

    @Override
    public HostObject timing() {
        return realm().get(LegacyTiming.TIMING);
    }

    @Override
    public HostObject navigation() {
        return realm().get(LegacyTiming.NAVIGATION);
    }

    @Override
    public double loadingMomentMs(String name) {
        return NavigationTiming.of(this).momentMs(name);
    }

    @Override
    public void addLayoutWork(long ps) {
        rendering().addLayoutWork(ps);
    }

    @Override
    protected boolean isTopLevel() {
        return true;
    }
}
