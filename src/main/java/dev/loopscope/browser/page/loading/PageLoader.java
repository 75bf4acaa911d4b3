package dev.loopscope.browser.page.loading;

import dev.loopscope.browser.ModuleArrivals;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.html.ScriptState;
import dev.loopscope.browser.page.dom.markup.NodeBuilder;
import dev.loopscope.browser.page.frames.FrameLoading;
import dev.loopscope.browser.page.input.UserInput;
import dev.loopscope.browser.page.navigation.Fragments;
import dev.loopscope.browser.page.rendering.NavigationTiming;
import dev.loopscope.browser.page.rendering.PageTimings;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Script;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.result.Location;
import dev.loopscope.web.EntryPoint;
import dev.loopscope.web.EntryScripts;
import dev.loopscope.web.Event;
import dev.loopscope.web.resources.ResourceCache;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes a window from its first byte to its <a href="https://html.spec.whatwg.org/#the-end">load event</a>.
 *
 * <p>A page with no markup gets its document only when script asks for it, and until then loading it takes one task.
 */
public final class PageLoader {
    private static final RealmLocal<PageLoader> OF_REALM = new RealmLocal<>(realm -> new PageLoader(Window.of(realm)));

    private final Window window;
    private final List<Runnable> whenLoaded = new ArrayList<>(0);
    private Page page = new Page(null, "", null, false);
    private String readyState = "complete";
    private @Nullable PageScripts scripts;
    private @Nullable DocumentWriter writer;
    private @Nullable NodeBuilder parser;
    private @Nullable ScriptState ownElement;
    private int loadsPending;
    private long sheetsReadyAtPs;
    private boolean contentLoaded;
    private boolean scriptsDone;
    private boolean ranClassicScript;
    private final List<Job> ending = new ArrayList<>(2);
    private boolean ranOwnScript;
    private boolean firingLoad;
    private boolean aborted;

    private PageLoader(Window window) {
        this.window = window;
    }

    public static PageLoader of(Window window) {
        return window.realm().get(OF_REALM);
    }

    /** Queues the task that starts it. The window is new. */
    public static Job load(Window window, Page page) {
        PageLoader loader = of(window);
        loader.page = page;
        loader.restart();
        String file =
                page.html() == null && page.script() != null ? page.script().name() : page.file();
        return window.queueTask(TaskSource.DOM, "script", loader::start)
                .labelled(file)
                .at(new Location(file, 1, 1));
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

    /** Gives a window's new document the nodes of a page that has no markup. */
    public void furnish(Document document) {
        if (page.html() == null) {
            window.meter().free(() -> {
                addOwnScript(document.withSkeleton());
                if (window.isInQuirksMode()) {
                    Tree.remove(Objects.requireNonNull(document.firstChild()));
                }
            });
        }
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
    public Job afterFetching(long readyAtPs, String kind, Runnable rest) {
        expectFetch();
        return whenFetched(readyAtPs, kind, rest);
    }

    /** The load event waits for one more call of {@link #whenFetched} or {@link #fetchAbandoned}. */
    void expectFetch() {
        loadsPending++;
    }

    Job whenFetched(long readyAtPs, String kind, Runnable rest) {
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
            queueStep("load", this::completeIfDone);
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
        parser = null;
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
        NavigationTiming.of(window).reach("domInteractive");
        setReadyState("interactive");
        scripts().runDeferred(() -> {
            scriptsDone = true;
            finishContent();
            completeIfDone();
        });
    }

    /** The parser has met a style sheet. Later scripts wait for it. */
    public void blockOnSheet(long readyAtPs) {
        sheetsReadyAtPs = Math.max(sheetsReadyAtPs, readyAtPs);
        holdFramesInHead(readyAtPs);
    }

    /** What the head waits for, all frames wait for. */
    void holdFramesInHead(long untilPs) {
        if (window.document().body() == null) {
            window.rendering().holdUntil(untilPs);
        }
    }

    /** When the sheets that the next script must wait for will be there, or zero. Only that script is told. */
    long takeSheetsReadyAtPs() {
        long readyAtPs = sheetsReadyAtPs;
        sheetsReadyAtPs = 0;
        return readyAtPs;
    }

    /** The script element that stands for the scenario's own script. */
    @Nullable
    ScriptState ownElement() {
        return ownElement;
    }

    DocumentWriter writer() {
        if (writer == null) {
            writer = new DocumentWriter(this);
        }
        return writer;
    }

    void scriptEnded(@Nullable ScriptState script) {
        if (writer != null) {
            writer.scriptEnded(script);
        }
    }

    public boolean isParsing() {
        return readyState.equals("loading");
    }

    boolean isInteractive() {
        return readyState.equals("interactive");
    }

    private void start() {
        PageTimings.follow(window);
        UserInput.deliverTo(window, window.tab().index());
        if (window.tab().parent() == null) {
            EntryScripts.runSetup(window, window.url());
        }
        if (page.html() != null) {
            Document document = window.document();
            Tree.replaceAll(document, null);
            parser = NodeBuilder.ofPage(document, page.html(), page.file());
        } else if (window.documentIfMade() != null && window.document().firstChild() == null) {
            furnish(window.document());
        }
        parse();
    }

    private void parse() {
        long sliceEndPs = window.agent().now() + Chromium.PARSER_SLICE_PS;
        for (ScriptState next = nextScript(); next != null; next = nextScript()) {
            // A checkpoint, so that mutation observers hear of the parser's work before the script does.
            window.agent().runCallback(() -> {});
            ranClassicScript = true;
            if (!scripts().startParsed(next, this::parse)) {
                return;
            }
            if (window.agent().now() > sliceEndPs || window.agent().tasks().breaksBefore(true)) {
                queueStep("parse", this::parse);
                return;
            }
        }
        if (aborted) {
            return;
        }
        Script own = page.script();
        if (parser != null) {
            parser = null;
            window.agent().runCallback(() -> addOwnScript(window.document()));
        }
        if (own != null && !page.module() && !ranOwnScript) {
            if (sheetsReadyAtPs > 0) {
                afterFetching(takeSheetsReadyAtPs(), "script", this::parse)
                        .labelled(own.name())
                        .at(new Location(own.name(), 1, 1));
                return;
            }
            ranOwnScript = true;
            scripts().runOwn(based(own));
            if (writer != null && writer.hasWaitingScript()) {
                parse();
                return;
            }
        }
        if (arrivedWhole()
                && !scripts().hasDeferred()
                && !window.agent().tasks().breaksBefore(true)) {
            finishAtOnce();
            return;
        }
        // Chromium nearly always yields after a page's last script. That shows only if something is still to come.
        boolean more = page.module() || scripts().hasDeferred() || isWatched("DOMContentLoaded") || isLoadWatched();
        more = more || window.agent().tasks().breaksBefore(false);
        if (more && (ranClassicScript || ranOwnScript)) {
            queueStep("parse", () -> stopParsing(true));
        } else {
            stopParsing(more);
        }
    }

    /** DEPARTURE: the last two events are queued first, since in Chromium they beat any timer that a deferred script sets. */
    private void stopParsing(boolean more) {
        if (aborted) {
            return;
        }
        if (more) {
            queueEnding();
        }
        NavigationTiming.of(window).reach("domInteractive");
        setReadyState("interactive");
        Script own = page.script();
        if (own == null || !page.module()) {
            scripts().runDeferred(() -> finishScripts(null));
            return;
        }
        Script module = based(own);
        long readyAtPs =
                ModuleArrivals.of(window).completePs(module, window.agent().now());
        scripts().runDeferred(() -> {
            if (readyAtPs > window.agent().now() || sheetsReadyAtPs > 0) {
                afterFetching(Math.max(readyAtPs, takeSheetsReadyAtPs()), "script", () -> finishScripts(module))
                        .labelled(module.name())
                        .at(new Location(module.name(), 1, 1));
            } else {
                finishScripts(module);
            }
        });
    }

    private void queueEnding() {
        ending.add(queueStep("DOMContentLoaded", this::finishContent));
        ending.add(queueStep("load", () -> {
            ending.clear();
            completeIfDone();
        }));
    }

    Job queueStep(String kind, Runnable step) {
        return window.queueTask(TaskSource.DOM, kind, step).labelled(kind.equals("parse") ? page.file() : kind);
    }

    private @Nullable ScriptState nextScript() {
        // What the parser adds is no script's doing.
        window.meter().setSite(null);
        ScriptState written = writer == null ? null : writer.takeWaitingScript();
        return aborted ? null : written != null || parser == null ? written : parser.buildToNextScript();
    }

    private void addOwnScript(Document document) {
        Element body = document.body();
        Script own = page.script();
        if (own != null && body != null) {
            Element element = document.createElement("script");
            ownElement = Objects.requireNonNull(ScriptState.of(element));
            ownElement.madeByParser(false, null);
            element.setAttribute("type", page.module() ? "module" : null);
            element.setTextContent(own.code());
            Tree.append(body, element);
        }
    }

    private void finishScripts(@Nullable Script ownModule) {
        boolean watched = isWatched("DOMContentLoaded") || isLoadWatched();
        if (ending.isEmpty() && (watched || page.module())) {
            queueEnding();
        }
        if (ownModule != null) {
            EntryPoint.runScript(window, true, window.url(), () -> window.runModuleScript(ownModule));
        }
        scriptsDone = true;
        if (isWatched("DOMContentLoaded") || isLoadWatched()) {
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

    /** The scenario's script is inline, so a {@code base} element applies to its imports. */
    private Script based(Script own) {
        Url base = window.baseUrl();
        return base.equals(window.ownUrl())
                ? own
                : new Script(own.name(), base.href(), own.code(), own.hidden(), own.toPosted());
    }

    private boolean isLoadWatched() {
        Element container = window.tab().container();
        return PageView.showsWhenParsed(window)
                || window.hasListeners("load")
                || window.hasListeners("pageshow")
                || isWatched("readystatechange")
                || (container != null && container.hasListeners("load"));
    }

    /** DEPARTURE: Chromium's parser does not yield at the end of a frame that came from memory and not from a server. */
    private boolean arrivedWhole() {
        return window.tab().parent() != null && !window.url().startsWith("http") && !aborted;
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
        FrameLoading.pageLoaded(window.tab(), () -> {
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
