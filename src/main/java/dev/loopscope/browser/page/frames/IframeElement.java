package dev.loopscope.browser.page.frames;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.page.measuring.NearViewport;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.browser.page.navigation.NavigationRequest;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Event;
import dev.loopscope.web.url.Url;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-iframe-element">iframe</a>. It has a browsing context while it is in a page. */
@Touches(Touch.LOADING)
public final class IframeElement extends HtmlElement {
    public static final HostClass<IframeElement> CLASS = HostClass.of(
            "HTMLIFrameElement", IframeElement.class, HtmlElement.CLASS, members -> members.with(Reflect.urls("src"))
                    .with(Reflect.texts("name width height srcdoc allow referrerPolicy"))
                    .with(Reflect.texts("align scrolling frameBorder marginHeight marginWidth"))
                    .with(Reflect.flags("allowFullscreen"))
                    .with(Reflect.tokens("sandbox", "sandbox"))
                    .property(
                            "loading",
                            frame -> Reflect.keyword(frame, "loading", "auto", "lazy eager"),
                            (frame, value) -> frame.setAttribute("loading", value.toText()))
                    .getter(
                            "contentWindow",
                            frame -> frame.content == null ? null : frame.content.windowFor(frame.scope()))
                    .getter("contentDocument", IframeElement::contentDocument));

    private @Nullable BrowsingContext content;

    /** The page that the content was made in, which the element may have left since. */
    private @Nullable Window host;

    /** The part of its viewport that the user can see, as of the last frame. Null if there is none. */
    @Nullable
    Rect inSight = new Rect(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);

    /** The selectors in the scenario's {@linkplain FrameTargets input targets} that it matches. */
    final Set<String> namedBy = new HashSet<>(0);

    private @Nullable String exposedAs;
    private boolean leftPage;
    private boolean holdsPage;

    /** What a lazy frame will load. */
    private @Nullable Url deferred;

    private boolean loadsLazily;

    public IframeElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    public @Nullable BrowsingContext contentContext() {
        return content;
    }

    /** The frame has begun a navigation, which the page's own load event waits for. */
    void holdPage(BrowsingContext frame) {
        if (frame == content && host != null && !holdsPage && !loadsLazily) {
            holdsPage = true;
            PageLoader.of(host).holdLoad();
        }
    }

    /** The page waits for the frame no longer. It may complete in this task, or else in one of its own. */
    void releasePage(BrowsingContext frame, boolean atOnce) {
        if (frame == content && host != null && holdsPage) {
            holdsPage = false;
            PageLoader.of(host).releaseLoad(atOnce);
        }
    }

    void contentLoaded(BrowsingContext frame) {
        if (frame == content) {
            fire(new Event("load"));
        }
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        leftPage |= content != null;
        if (leftPage || document().isPage()) {
            forest().afterChange(this::update);
        }
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        String name = attribute.qualified();
        if (content == null) {
            return;
        }
        if (name.equals("srcdoc") || (name.equals("src") && !hasAttribute("srcdoc"))) {
            forest().afterChange(this::navigate);
        } else if (name.equals("loading") && !isLazy()) {
            forest().afterChange(this::loadDeferred);
        }
    }

    private @Nullable Document contentDocument() {
        return content != null && content.window().isSameOrigin(scope())
                ? content.window().document()
                : null;
    }

    /** Both halves run script, so they wait until the change to the tree is over. */
    private void update() {
        BrowsingContext old = content;
        Window oldHost = host;
        if (leftPage && old != null && oldHost != null) {
            old.noteChange(oldHost);
            boolean wasHeld = holdsPage;
            holdsPage = false;
            content = null;
            deferred = null;
            leftPage = false;
            old.remove(oldHost);
            if (exposedAs != null) {
                oldHost.document().toJs().delete(exposedAs);
                exposedAs = null;
            }
            if (wasHeld) {
                // A frame that only moves is about to hold the page again.
                PageLoader.of(oldHost).releaseLoad(!isConnected());
            }
        }
        if (content == null
                && isConnected()
                && document().isPage()
                && !scope().isClosed()
                && !scope().context().isUnloading()) {
            create();
        }
    }

    private void create() {
        scope().context().noteChange(scope());
        meter().chargeStep(Cost.FRAME_OPEN);
        Url url = address();
        boolean blank = !hasAttribute("srcdoc")
                && url.scheme().equals("about")
                && url.path().equals("blank");
        host = scope();
        FrameTargets.note(this);
        content = BrowsingContext.inside(this, blank ? url.href() : BrowsingContext.BLANK);
        exposeOnDocument(content);
        if (blank) {
            // The first, blank page is complete as soon as it is made.
            contentLoaded(content);
        } else {
            navigate();
        }
    }

    /** A named frame's window is a property of the document too. */
    private void exposeOnDocument(BrowsingContext frame) {
        if (!frame.name().isEmpty() && !document().toJs().has(frame.name())) {
            exposedAs = frame.name();
            document().toJs().define(exposedAs, frame.windowFor(scope()));
        }
    }

    private void navigate() {
        if (content == null) {
            return;
        }
        String srcdoc = attribute("srcdoc");
        Url url = srcdoc != null ? Url.of("about:srcdoc") : address();
        deferred = null;
        loadsLazily = isLazy() && url.isHttp() && content.isInitial();
        if (loadsLazily) {
            deferred = url;
            NearViewport.await(this, () -> scope().queueTask(TaskSource.DOM, "navigation", this::loadDeferred));
        } else if (!isNestedInItself(url)) {
            NavigationRequest request = new NavigationRequest(scope(), url);
            content.navigations().navigate(srcdoc == null ? request : request.showing(srcdoc));
        }
    }

    private void loadDeferred() {
        Url url = deferred;
        deferred = null;
        if (url != null && content != null && !isNestedInItself(url)) {
            content.navigations().navigate(new NavigationRequest(scope(), url));
        }
    }

    private boolean isLazy() {
        return Names.lower(attribute("loading", "")).equals("lazy");
    }

    private Url address() {
        String given = attribute("src", "");
        Url url = given.isBlank() ? null : scope().baseUrl().resolve(given);
        return url == null ? Url.of(BrowsingContext.BLANK) : url;
    }

    /** DEPARTURE: the standard lets no page be inside itself, and Chromium allows it once. */
    private boolean isNestedInItself(Url url) {
        return !url.scheme().equals("about")
                && Objects.requireNonNull(content)
                                .ancestors()
                                .filter(above -> Url.of(above.window().url())
                                        .withFragment(null)
                                        .equals(url.withFragment(null)))
                                .count()
                        > 1;
    }
}
