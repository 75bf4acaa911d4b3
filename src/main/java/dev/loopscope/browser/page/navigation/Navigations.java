package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.page.navigation.api.Navigation;
import dev.loopscope.browser.page.scrolling.Scrolling;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.url.Url;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Starts each <a href="https://html.spec.whatwg.org/#navigate">navigation</a> of one browsing context, and carries out
 * those that stay in the document. {@link PageChange} has the others.
 *
 * <p>Every kind comes to {@link #dispatch}. A page that has used the Navigation API gets a say there, and calls back
 * for the steps that it lets go ahead.
 */
public final class Navigations {
    private static final Set<String> PAGE_SCHEMES = Set.of("http", "https", "blob", "about");

    private final BrowsingContext context;
    private final PageChange pageChange;
    private @Nullable Job plannedForm;

    Navigations(BrowsingContext context) {
        this.context = context;
        this.pageChange = new PageChange(context);
    }

    /** Follows a link, an assignment to {@code location} or a frame's {@code src}. Any page may ask, on any loop. */
    public void navigate(NavigationRequest request) {
        request.maker = Provenance.from(request.source);
        context.runFrom(request.source, "navigation", () -> start(request));
    }

    /** A form is sent in a task of its own, unless another navigation comes first. */
    void plan(NavigationRequest request) {
        request.maker = Provenance.from(request.source);
        context.runFrom(request.source, "navigation", () -> {
            dropPlannedForm();
            request.as(historyHandling(request));
            plannedForm = context.window().queueTask(TaskSource.DOM, "navigation", () -> {
                plannedForm = null;
                start(request);
            });
            plannedForm.labelled(request.url.pathAndQuery());
        });
    }

    public void reload(@Nullable Clone state) {
        Window window = context.window();
        dispatch(new NavigationRequest(window, Url.of(window.url()))
                .as(NavigationType.RELOAD)
                .withState(state));
    }

    /** {@code pushState} and {@code replaceState}. */
    void changeState(Url url, NavigationType type, Clone state) {
        NavigationRequest request =
                new NavigationRequest(context.window(), url).as(context.isInitial() ? NavigationType.REPLACE : type);
        request.classicState = state;
        request.sameDocument = true;
        dispatch(request);
    }

    void traverseTo(HistoryEntry entry, boolean byUser, Runnable onCommit) {
        ContextHistory history = context.history();
        if (entry == history.current() || !history.contains(entry)) {
            return;
        }
        NavigationRequest request = new NavigationRequest(context.window(), entry.url)
                .as(NavigationType.TRAVERSE)
                .withState(entry.state());
        request.entry = entry;
        request.byUser = byUser;
        request.onCommit = onCommit;
        request.sameDocument = entry.sharesDocumentWith(history.current());
        pageChange.cancel();
        if (!request.sameDocument) {
            pageChange.warn();
        }
        dispatch(request);
    }

    /** {@code window.stop}. */
    void stop() {
        Window window = context.window();
        if (PageLoader.of(window).isLoading()) {
            Unsupported.note(window, "window.stop() in a page that is loading");
        }
        cancel();
        Navigation.abortOngoing(window);
    }

    /** Gives up on any page that is on its way. */
    public void cancel() {
        dropPlannedForm();
        pageChange.cancel();
    }

    void warn() {
        pageChange.warn();
    }

    public boolean isChangingPage() {
        return pageChange.isPending();
    }

    /** {@code document.open} gives a page the address of the one that calls it, and cancels the next. */
    public void documentOpened(Window caller) {
        cancel();
        context.leaveInitialPage();
        if (caller != context.window()) {
            moveTo(NavigationType.REPLACE, newEntry(Url.of(caller.url()).withFragment(null), null, null));
        }
    }

    /** Goes ahead with a navigation to another page. */
    public void loadPage(NavigationRequest request) {
        String scheme = request.url.scheme();
        // Any other address, such as mailto:, is for another program. A download leaves the page as it is too.
        if (request.download == null
                && (PAGE_SCHEMES.contains(scheme) || (scheme.equals("data") && context.parent() != null))) {
            pageChange.begin(request);
        }
    }

    /** Changes the address and the history for a navigation that stays in the document. Returns the entry that it left. */
    public HistoryEntry commitInDocument(NavigationRequest request) {
        HistoryEntry from = context.history().current();
        if (request.type() == NavigationType.RELOAD) {
            from.setState(request.state);
        } else {
            from.scrollY = Scrolling.ofPage(context.window());
            HistoryEntry entry =
                    request.entry != null ? request.entry : newEntry(request.url, request.classicState, request.state);
            moveTo(request.type(), entry);
        }
        request.onCommit.run();
        return from;
    }

    /** The events of a fragment navigation or a traversal. */
    public void announce(HistoryEntry from) {
        Window window = context.window();
        Url to = context.history().current().url;
        Fragments.retarget(window);
        window.fire(new HistoryEvents.PopState(History.of(window).state()));
        if (differInFragmentOnly(from.url, to)) {
            window.queueTask(
                    TaskSource.DOM, "hashchange", () -> window.fire(new HistoryEvents.HashChange(from.url, to)));
        }
    }

    /** Back to where the entry was left, or else to the fragment, or else to the top. */
    public void scrollFor(NavigationRequest request) {
        Window window = context.window();
        if (request.entry != null) {
            if (request.entry.restoresScroll) {
                Scrolling.restore(window, request.entry.scrollY);
            }
        } else if (request.type() != NavigationType.RELOAD && !Fragments.scrollTo(window) && !request.sameDocument) {
            Scrolling.restore(window, 0);
        }
    }

    public static boolean differInFragmentOnly(Url from, Url to) {
        return !Objects.equals(from.fragment(), to.fragment())
                && from.withFragment(null).equals(to.withFragment(null));
    }

    private void start(NavigationRequest request) {
        Window window = context.window();
        if (!NavigationRate.admits(window)) {
            return;
        }
        Url url = request.url;
        if (url.scheme().equals("javascript")) {
            pageChange.evaluate(request);
        } else {
            request.sameDocument = request.post == null
                    && request.download == null
                    && request.srcdoc == null
                    && url.fragment() != null
                    && url.withFragment(null).equals(Url.of(window.url()).withFragment(null));
            if (request.sameDocument && request.state == null) {
                request.state = context.history().current().state();
            }
            dropPlannedForm();
            dispatch(request.as(historyHandling(request)));
        }
    }

    /** DEPARTURE: in Chromium only a link, or a user's gesture, adds an entry before the page has loaded. */
    private NavigationType historyHandling(NavigationRequest request) {
        Window window = context.window();
        if (context.isInitial()) {
            return NavigationType.REPLACE;
        } else if (request.type != null) {
            return request.type;
        }
        boolean early = !PageLoader.of(window).hasLoaded() && !request.isByLink() && !UserActivation.isActive(window);
        boolean again = request.post == null && request.url.href().equals(window.url()) && isOwn(request);
        return early || again ? NavigationType.REPLACE : NavigationType.PUSH;
    }

    private void dispatch(NavigationRequest request) {
        if (context.isUnloading()) {
            return;
        }
        // A page hears nothing of where another origin sends it.
        Navigation api = request.sameDocument || isOwn(request) ? Navigation.ifInUse(context.window()) : null;
        if (api != null) {
            api.handle(request);
        } else if (!request.sameDocument) {
            loadPage(request);
        } else {
            HistoryEntry from = commitInDocument(request);
            if (!request.isByHistoryApi()) {
                announce(from);
                scrollFor(request);
            }
        }
    }

    private boolean isOwn(NavigationRequest request) {
        return request.source.isSameOrigin(context.window());
    }

    private HistoryEntry newEntry(Url url, @Nullable Clone classicState, @Nullable Clone state) {
        HistoryEntry from = context.history().current();
        HistoryEntry entry = new HistoryEntry(url, from.document, classicState, state);
        entry.restoresScroll = from.restoresScroll;
        context.window().meter().chargeStep(Cost.HISTORY_ENTRY);
        return entry;
    }

    private void moveTo(NavigationType type, HistoryEntry entry) {
        context.history().commit(type, entry);
        context.window().setUrl(entry.url.href());
    }

    private void dropPlannedForm() {
        if (plannedForm != null) {
            plannedForm.cancel();
            plannedForm = null;
        }
    }
}
