package dev.loopscope.browser.page;

import dev.loopscope.browser.BrowserAgent;
import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.collections.WindowProperties;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.browser.page.rendering.LegacyTiming;
import dev.loopscope.browser.page.rendering.NavigationTiming;
import dev.loopscope.browser.page.rendering.PageTimings;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.rendering.Rendering;
import dev.loopscope.browser.page.rendering.Visibility;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.ModelledWork;
import dev.loopscope.web.messaging.MessageEvent;
import dev.loopscope.web.timeline.Performance;
import dev.loopscope.web.timeline.PerformanceEntry;
import dev.loopscope.web.url.Url;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The global of a page. */
public final class Window extends BrowserScope implements ModelledWork.Renders, Performance.Page, MessageEvent.Source {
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
    public String url() {
        return url;
    }

    public BrowsingContext tab() {
        return tab;
    }

    /** An iframe's follows the size of its element, so ask again in each pass. */
    public Viewport viewport() {
        return tab.viewport();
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
