package dev.loopscope.browser.page.loading;

import dev.loopscope.browser.ModuleArrivals;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.html.ScriptState;
import dev.loopscope.browser.page.dom.markup.NodeBuilder;
import dev.loopscope.browser.page.input.UserInput;
import dev.loopscope.browser.page.rendering.PageTimings;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.meter.Script;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.result.Location;
import dev.loopscope.web.EntryScripts;
import dev.loopscope.web.url.Url;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds a page from its markup, and stops for its scripts and sheets. The scenario's own script comes at the end.
 *
 * <p>A page with no markup gets its document only when script asks for it, and until then loading it takes one task.
 */
public final class PageParser {
    private final Window window;
    private final PageLoader loader;
    private Page page = new Page(null, "", null, false);
    private @Nullable NodeBuilder builder;
    private @Nullable DocumentWriter writer;
    private @Nullable ScriptState ownElement;
    private long sheetsReadyAtPs;
    private boolean ranClassicScript;
    private boolean ranOwnScript;

    PageParser(Window window, PageLoader loader) {
        this.window = window;
        this.loader = loader;
    }

    Job queueStart(Page given) {
        page = given;
        String file =
                given.html() == null && given.script() != null ? given.script().name() : given.file();
        return window.queueTask(TaskSource.DOM, window.task(JobKind.SCRIPT, this::start))
                .labelled(file)
                .at(new Location(file, 1, 1));
    }

    /** What has not been parsed yet never will be. */
    void dropMarkup() {
        builder = null;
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
            writer = new DocumentWriter(loader);
        }
        return writer;
    }

    void scriptEnded(@Nullable ScriptState script) {
        if (writer != null) {
            writer.scriptEnded(script);
        }
    }

    void queueStep(Runnable step) {
        window.queueTask(TaskSource.PARSER, window.task(JobKind.PARSE, step)).labelled(page.file());
    }

    private void start() {
        PageTimings.follow(window);
        UserInput.deliverTo(window, window.context().index());
        if (window.context().parent() == null) {
            EntryScripts.runSetup(window, window.url());
        }
        if (page.html() != null) {
            Document document = window.document();
            Tree.replaceAll(document, null);
            builder = NodeBuilder.ofPage(document, page.html(), page.file());
        } else if (window.documentIfMade() != null && window.document().firstChild() == null) {
            furnish(window.document());
        }
        parse();
    }

    private void parse() {
        if (runMarkup() && runOwnScript()) {
            finishMarkup();
        }
    }

    /** False if the parser has to wait, or has been stopped. */
    private boolean runMarkup() {
        long sliceEndPs = window.agent().now() + Chromium.PARSER_SLICE_PS;
        for (ScriptState next = nextScript(); next != null; next = nextScript()) {
            // A checkpoint, so that mutation observers hear of the parser's work before the script does.
            window.agent().runCallback(() -> {});
            ranClassicScript = true;
            if (!loader.scripts().startParsed(next, this::parse)) {
                return false;
            }
            if (window.agent().now() > sliceEndPs || window.agent().tasks().breaksBefore(true)) {
                queueStep(this::parse);
                return false;
            }
        }
        return !loader.isAborted();
    }

    /** False if parsing goes on elsewhere: after the sheets that the script waits for, or with a script that it wrote. */
    private boolean runOwnScript() {
        if (builder != null) {
            builder = null;
            window.agent().runCallback(() -> addOwnScript(window.document()));
        }
        Script own = page.script();
        if (own == null || page.module() || ranOwnScript) {
            return true;
        } else if (sheetsReadyAtPs > 0) {
            awaitOwn(own, takeSheetsReadyAtPs(), this::parse);
            return false;
        }
        ranOwnScript = true;
        loader.scripts().runOwn(based(own));
        if (writer != null && writer.hasWaitingScript()) {
            parse();
            return false;
        }
        return true;
    }

    private void finishMarkup() {
        boolean deferred = loader.scripts().hasDeferred();
        if (arrivedWhole() && !deferred && !window.agent().tasks().breaksBefore(true)) {
            loader.finishAtOnce();
            return;
        }
        // Chromium nearly always yields after a page's last script. That shows only if something is still to come.
        boolean more = page.module()
                || deferred
                || loader.isEndWatched()
                || window.agent().tasks().breaksBefore(false);
        if (more && (ranClassicScript || ranOwnScript)) {
            queueStep(() -> stopParsing(true));
        } else {
            stopParsing(more);
        }
    }

    /** DEPARTURE: the last two events are queued first, since in Chromium they beat any timer that a deferred script sets. */
    private void stopParsing(boolean more) {
        if (loader.isAborted()) {
            return;
        }
        if (more) {
            loader.queueEnding();
        }
        loader.becomeInteractive();
        Script own = page.script();
        if (own == null || !page.module()) {
            loader.scripts().runDeferred(() -> loader.finishScripts(null));
            return;
        }
        Script module = based(own);
        long readyAtPs =
                ModuleArrivals.of(window).completePs(module, window.agent().now());
        loader.scripts().runDeferred(() -> {
            if (readyAtPs > window.agent().now() || sheetsReadyAtPs > 0) {
                awaitOwn(module, Math.max(readyAtPs, takeSheetsReadyAtPs()), () -> loader.finishScripts(module));
            } else {
                loader.finishScripts(module);
            }
        });
    }

    private void awaitOwn(Script own, long untilPs, Runnable rest) {
        loader.afterFetching(untilPs, JobKind.SCRIPT, rest).labelled(own.name()).at(new Location(own.name(), 1, 1));
    }

    private @Nullable ScriptState nextScript() {
        // What the parser adds is no script's doing.
        window.meter().setSite(null);
        ScriptState written = writer == null ? null : writer.takeWaitingScript();
        return loader.isAborted() ? null : written != null || builder == null ? written : builder.buildToNextScript();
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

    /** The scenario's script is inline, so a {@code base} element applies to its imports. */
    private Script based(Script own) {
        Url base = window.baseUrl();
        return base.equals(window.ownUrl())
                ? own
                : new Script(own.name(), base.href(), own.code(), own.hidden(), own.toPosted());
    }

    /** DEPARTURE: Chromium's parser does not yield at the end of a frame that came from memory and not from a server. */
    private boolean arrivedWhole() {
        return window.context().parent() != null && !window.url().startsWith("http") && !loader.isAborted();
    }
}
