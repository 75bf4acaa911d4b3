package dev.loopscope.browser.page;

import dev.loopscope.browser.BrowserAgent;
import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.page.animation.ListenedTypes;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.collections.WindowProperties;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.browser.page.navigation.Origin;
import dev.loopscope.browser.page.navigation.Provenance;
import dev.loopscope.browser.page.navigation.SandboxFlags;
import dev.loopscope.browser.page.rendering.LazyView;
import dev.loopscope.browser.page.rendering.LegacyTiming;
import dev.loopscope.browser.page.rendering.NavigationTiming;
import dev.loopscope.browser.page.rendering.PageTimings;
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
    private final BrowsingContext context;
    private String url;
    private String contentType = Document.HTML_TYPE;
    private boolean inQuirksMode;
    private @Nullable Provenance provenance;
    private @Nullable Window eldest;
    private @Nullable Rendering rendering;
    private @Nullable Visibility visibility;
    private @Nullable Document document;

    public Window(BrowserAgent agent, String url, BrowsingContext context) {
        super(agent);
        this.context = context;
        this.url = url;
    }

    public static Window of(Realm realm) {
        return (Window) realm.host();
    }

    @Override
    public String url() {
        return url;
    }

    public BrowsingContext context() {
        return context;
    }

    /** An iframe's follows the size of its element, so ask again in each pass. */
    public Viewport viewport() {
        return context.viewport();
    }

    @Override
    public Url baseUrl() {
        return Url.of(document == null ? fallbackBaseUrl() : Reflect.baseUrl(document));
    }

    /** The base address of a page with no {@code base} element. */
    public String fallbackBaseUrl() {
        return url.startsWith("about:") ? provenance().base().href() : url;
    }

    @Override
    public Url ownUrl() {
        return url.startsWith("about:") ? provenance().address() : Url.of(url);
    }

    @Override
    public String origin() {
        return provenance().origin().text();
    }

    /** DEPARTURE: Chromium keeps a frame of another site apart from the same origin under any other top site. */
    @Override
    public String storageKey() {
        Origin own = provenance().origin();
        String topSite = context.top().window().provenance().origin().site();
        return own.text() + own.nonce() + (own.site().equals(topSite) ? "" : " under " + topSite);
    }

    public Provenance provenance() {
        if (provenance == null) {
            provenance = Provenance.of(Url.of(url));
        }
        return provenance;
    }

    public boolean isSameOrigin(Window other) {
        return other == this || provenance().origin().equals(other.provenance().origin());
    }

    /** False if a sandbox forbids it. */
    public boolean allows(SandboxFlags.Permission permission) {
        return provenance == null || provenance.sandbox().allows(permission);
    }

    /** The window, which is new or blank, is to show another page. Script that holds its document keeps the old one. */
    public void renew(String url, Provenance provenance) {
        this.url = url;
        this.provenance = provenance;
        if (document != null) {
            realm().inside(document::startAfresh);
        }
    }

    public void setFormat(String contentType, boolean inQuirksMode) {
        this.contentType = contentType;
        this.inQuirksMode = inQuirksMode;
    }

    /** As its page was served. Text is shown as HTML all the same. */
    public String contentType() {
        return contentType;
    }

    /** Only {@code compatMode} tells: layout follows the standard either way. */
    public boolean isInQuirksMode() {
        return inQuirksMode;
    }

    /** This window, which is new, can from now on exchange objects and nodes with another on its loop. */
    public void linkTo(Window other) {
        realm().linkTo(other.realm());
        other.eldest = other.eldest();
        eldest = other.eldest;
    }

    public boolean isLinked() {
        return eldest != null;
    }

    /** The first of the windows that are linked with this one. */
    public Window eldest() {
        return eldest == null ? this : eldest;
    }

    /** For the session history, which changes the address without loading anything. */
    public void setUrl(String url) {
        this.url = url;
    }

    /** Made on first use, so that a script which never touches it pays nothing. */
    public Document document() {
        if (document == null) {
            Document made = new Document(this, Document.HTML_TYPE, true);
            document = made;
            realm().inside(() -> {
                WindowProperties.install(made);
                PageLoader.of(this).parser().furnish(made);
                made.addChangeListener(new LazyView(this));
            });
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
    protected void listenersChanged(String type, boolean byHandler) {
        ListenedTypes.note(this, type);
    }

    @Override
    protected boolean isTopLevel() {
        return true;
    }
}
