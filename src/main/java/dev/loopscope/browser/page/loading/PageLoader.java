package dev.loopscope.browser.page.loading;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.frames.FrameLoading;
import dev.loopscope.browser.page.navigation.Fragments;
import dev.loopscope.browser.page.rendering.NavigationTiming;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Script;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.EntryPoint;
import dev.loopscope.web.Event;
import dev.loopscope.web.resources.ResourceCache;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a window from its first byte to its <a href="https://html.spec.whatwg.org/#the-end">load event</a>. It keeps
 * {@code readyState} and what the page still waits for, and fires the events. The {@link PageParser} builds the page.
 */
public final class PageLoader {
    private static final RealmLocal<PageLoader> OF_REALM = new RealmLocal<>(realm -> new PageLoader(Window.of(realm)));

    private final Window window;
    private final PageParser parser;
    private final List<Runnable> whenLoaded = new ArrayList<>(0);
    private String readyState = "complete";
    private @Nullable PageScripts scripts;
    private int loadsPending;
    private boolean contentLoaded;
    private boolean scriptsDone;
    private final List<Job> ending = new ArrayList<>(2);
    private boolean firingLoad;
    private boolean aborted;

    private PageLoader(Window window) {
        this.window = window;
        this.parser = new PageParser(window, this);
    }

    public static PageLoader of(Window window) {
        return window.realm().get(OF_REALM);
    }

    /** Queues the task that starts it. The window is new. */
    public static Job load(Window window, Page page) {
        PageLoader loader = of(window);
        loader.restart();
        return loader.parser.queueStart(page);
    }

    public static void declare(Members<Document> members) {
        members.getter("readyState", document -> document.isPage() ? of(document.scope()).readyState : "complete")
                .touching(Touch.LOADING, "readyState")
                .getter(
                        "currentScript",
                        document -> document.isPage()
                                ? of(document.scope()).scripts().currentElement()
                                : null)
                .with(DocumentWriter::declare);
    }

    public PageParser parser() {
        return parser;
    }

    public PageScripts scripts() {
        if (scripts == null) {
            scripts = new PageScripts(window, this);
        }
        return scripts;
    }

    /** Runs the step after the load event, or now if that is past. */
    public void whenLoaded(Runnable step) {
        if (readyState.equals("complete")) {
            step.run();
        } else {
            whenLoaded.add(step);
        }
    }

    /** Fetches something for the page. Its load event waits until the task that takes the answer has run. */
    public Job afterFetching(long readyAtPs, JobKind kind, Runnable rest) {
        expectFetch();
        return whenFetched(readyAtPs, kind, rest);
    }

    /** The load event waits for one more call of {@link #whenFetched} or {@link #fetchAbandoned}. */
    void expectFetch() {
        loadsPending++;
    }

    Job whenFetched(long readyAtPs, JobKind kind, Runnable rest) {
        return window.agent()
                .postAt(Math.max(readyAtPs, window.agent().now()), TaskSource.NETWORK, window.task(kind, () -> {
                    ResourceCache.of(window).noteArrivals();
                    rest.run();
                    loadsPending--;
                    completeIfDone();
                }));
    }

    /** What was expected will not come. */
    void fetchAbandoned() {
        if (--loadsPending == 0 && contentLoaded && !readyState.equals("complete")) {
            queueStep(JobKind.LOAD, this::completeIfDone);
        }
    }

    /** The load event waits for a frame, until {@link #releaseLoad}. */
    public void holdLoad() {
        loadsPending++;
    }

    public void releaseLoad(boolean atOnce) {
        if (atOnce) {
            loadsPending--;
            completeIfDone();
        } else {
            fetchAbandoned();
        }
    }

    /** Loading begins, for a new page or for what {@code document.open} is to get. */
    void restart() {
        readyState = "loading";
        aborted = false;
        parser.dropMarkup();
        contentLoaded = false;
        scriptsDone = false;
        ending.forEach(Job::cancel);
        ending.clear();
    }

    /** DEPARTURE: once a page has set out for another, Chromium parses no more of it and never fires its load event. */
    public void abort() {
        if (!readyState.equals("complete")) {
            restart();
            aborted = true;
            setReadyState("complete");
        }
    }

    /** All of the markup is parsed. The last events come in this task, unless the page waits for something. */
    void finishAtOnce() {
        becomeInteractive();
        scripts().runDeferred(() -> {
            scriptsDone = true;
            finishContent();
            completeIfDone();
        });
    }

    public boolean isParsing() {
        return readyState.equals("loading");
    }

    boolean isAborted() {
        return aborted;
    }

    boolean isInteractive() {
        return readyState.equals("interactive");
    }

    void becomeInteractive() {
        NavigationTiming.of(window).reach("domInteractive");
        setReadyState("interactive");
    }

    /** The deferred scripts have run. The scenario's own module, if there is one, comes last. */
    void finishScripts(@Nullable Script ownModule) {
        if (ending.isEmpty() && (isEndListenedTo() || ownModule != null)) {
            queueEnding();
        }
        if (ownModule != null) {
            EntryPoint.runScript(window, true, window.url(), () -> window.runModuleScript(ownModule));
        }
        scriptsDone = true;
        if (isEndListenedTo()) {
            return;
        }
        if (!window.agent().tasks().breaksBefore(false)) {
            ending.forEach(Job::cancel);
            finishContent();
            completeIfDone();
        } else if (ending.isEmpty()) {
            queueEnding();
        }
    }

    void queueEnding() {
        ending.add(queueStep(JobKind.DOM_CONTENT_LOADED, this::finishContent));
        ending.add(queueStep(JobKind.LOAD, () -> {
            ending.clear();
            completeIfDone();
        }));
    }

    private Job queueStep(JobKind kind, Runnable step) {
        return window.queueTask(TaskSource.DOM, window.task(kind, step)).labelled(kind.shown());
    }

    /** True if anything would notice in which task the last events come. */
    boolean isEndWatched() {
        return isEndListenedTo() || PageView.showsWhenParsed(window);
    }

    private boolean isEndListenedTo() {
        Element container = window.context().container();
        return isWatched("DOMContentLoaded")
                || window.hasListeners("load")
                || window.hasListeners("pageshow")
                || isWatched("readystatechange")
                || (container != null && container.hasListeners("load"));
    }

    private void finishContent() {
        if (!scriptsDone || aborted) {
            ending.forEach(Job::cancel);
            ending.clear();
            return;
        }
        NavigationTiming.of(window).reach("domContentLoadedEventStart");
        if (isWatched("DOMContentLoaded")) {
            window.document().fire(new Event("DOMContentLoaded", Event.Flag.BUBBLES));
        }
        if (scripts != null) {
            scripts.babel.runAll();
        }
        NavigationTiming.of(window).reach("domContentLoadedEventEnd");
        PageView.parsed(window);
        contentLoaded = true;
        Fragments.placeScroll(window);
    }

    private void completeIfDone() {
        if (!contentLoaded || loadsPending > 0 || readyState.equals("complete") || window.isClosed()) {
            return;
        }
        firingLoad = true;
        NavigationTiming.of(window).reach("loadEventStart");
        setReadyState("complete");
        Fragments.placeScroll(window);
        if (window.hasListeners("load")) {
            window.fireAs(window.document(), new Event("load"));
        }
        FrameLoading.pageLoaded(window.context(), () -> {
            if (window.hasListeners("pageshow")) {
                window.fireAs(window.document(), new PageTransitionEvent("pageshow"));
            }
            firingLoad = false;
        });
        NavigationTiming.of(window).reach("loadEventEnd");
        whenLoaded.forEach(Runnable::run);
        whenLoaded.clear();
    }

    /** True once the load event is over. */
    public boolean hasLoaded() {
        return readyState.equals("complete") && !firingLoad && !aborted;
    }

    /** True until it has loaded or been aborted. */
    public boolean isLoading() {
        return !hasLoaded() && !aborted;
    }

    private void setReadyState(String state) {
        readyState = state;
        if (isWatched("readystatechange")) {
            window.document().fire(new Event("readystatechange"));
        }
    }

    private boolean isWatched(String type) {
        Document document = window.documentIfMade();
        return window.hasListeners(type) || (document != null && document.hasListeners(type));
    }
}
