package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.frames.FrameLoading;
import dev.loopscope.browser.page.input.BeforeUnloadEvent;
import dev.loopscope.browser.page.loading.Page;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.page.scrolling.Scrolling;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Script;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Event;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.text.Utf8;
import dev.loopscope.web.url.Percent;
import dev.loopscope.web.url.Url;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes one browsing context from page to page. No page is kept for going back. */
final class PageChange {
    private final BrowsingContext context;

    /** The navigation that is under way. A later one takes its place, and its answer is then ignored. */
    private @Nullable NavigationRequest pending;

    private boolean warning;

    PageChange(BrowsingContext context) {
        this.context = context;
    }

    boolean isPending() {
        return pending != null;
    }

    void begin(NavigationRequest request) {
        Window window = context.window();
        window.meter().chargeStep(Cost.REQUEST);
        expect(request);
        if (request.type() != NavigationType.TRAVERSE) {
            warn();
            PageLoader.of(window).abort();
        }
        HistoryEntry known =
                request.type() == NavigationType.RELOAD ? context.history().current() : request.entry;
        HistoryEntry.DocumentState document = known != null ? known.document : documentFor(request);
        new PageFetch(context, answer -> {
                    if (pending == request) {
                        window.queueFromBrowser(
                                        TaskSource.NETWORK, "navigation", () -> arrive(request, document, answer))
                                .labelled(
                                        answer.url().isHttp()
                                                ? answer.url().pathAndQuery()
                                                : answer.url().scheme() + ":");
                    }
                })
                .start(request.url, document);
    }

    void cancel() {
        if (pending != null) {
            pending = null;
            FrameLoading.navigationDropped(context);
        }
    }

    /** Fires {@code beforeunload} in the page and its frames. The user always chooses to leave. */
    void warn() {
        if (warning) {
            return;
        }
        warning = true;
        Window top = context.window();
        for (BrowsingContext leaving : context.withDescendants()) {
            Window window = leaving.window();
            if (window.hasListeners("beforeunload")) {
                leaving.runFrom(
                        top,
                        "beforeunload",
                        () -> window.fire(new BeforeUnloadEvent("beforeunload", Event.Flag.CANCELABLE)));
            }
        }
        warning = false;
    }

    /** Runs a <a href="https://html.spec.whatwg.org/#the-javascript:-url-special-case">javascript: address</a>. */
    void evaluate(NavigationRequest request) {
        Window window = context.window();
        if (!request.source.isSameOrigin(window) || !window.allows(SandboxFlags.Permission.SCRIPTS)) {
            return;
        }
        String code = Utf8.decode(Percent.decodeBytes(request.url.href().substring("javascript:".length())));
        Script script = Script.of("javascript:", window.url(), code).asHidden();
        window.queueTask(
                        TaskSource.DOM,
                        "script",
                        () -> window.runCallback(() -> {
                            JsValue result =
                                    window.realm().scripts().compile(script).run();
                            if (result.isString()) {
                                showResult(window, result.toText());
                            }
                        }))
                .labelled("javascript:");
    }

    /** A string that it gives becomes the page, at the same address. */
    private void showResult(Window window, String html) {
        Url url = Url.of(window.url());
        NavigationRequest request = new NavigationRequest(window, url).as(NavigationType.REPLACE);
        Page page = new Page(html, "javascript:", null, false);
        expect(request);
        window.queueTask(
                TaskSource.DOM,
                "navigation",
                () -> arrive(
                        request, documentFor(request), new PageFetch.Answer(url, page, Document.HTML_TYPE, false)));
    }

    private void expect(NavigationRequest request) {
        pending = request;
        FrameLoading.navigationBegan(context);
    }

    private static HistoryEntry.DocumentState documentFor(NavigationRequest request) {
        return new HistoryEntry.DocumentState(
                request.maker != null ? request.maker : Provenance.from(request.source), request.srcdoc, request.post);
    }

    private void arrive(NavigationRequest request, HistoryEntry.DocumentState document, PageFetch.Answer answer) {
        Window old = context.window();
        context.noteChange(old);
        if (pending != request || context.isUnloading()) {
            return;
        } else if (answer.page() == null
                || (request.entry != null && !context.history().contains(request.entry))) {
            cancel();
            return;
        }
        Tabs.of(old.world()).countPage();
        Provenance provenance = document.maker.passedTo(answer.url(), context.sandbox(), old.world());
        Provenance next =
                answer.failed() && context.parent() != null ? provenance.ofErrorPage(old.world()) : provenance;
        leaveEntry(old, request, document);
        // The first, blank page lends its global to the next, with the listeners that its maker has added.
        if (context.isInitial() && old.provenance().origin().equals(next.origin())) {
            old.renew(answer.url().href(), next);
            commit(request, document, answer, old);
            return;
        }
        context.unload();
        old.agent().afterTask(() -> {
            if (!context.isClosing()) {
                context.replaceWindow(answer.url().href(), next);
                commit(request, document, answer, old);
            }
        });
    }

    private void leaveEntry(Window old, NavigationRequest request, HistoryEntry.DocumentState next) {
        HistoryEntry left = context.history().current();
        left.scrollY = Scrolling.ofPage(old);
        left.document.heardPageShow = old.hasListeners("pageshow") || old.hasListeners("pagehide");
        if (request.type() == NavigationType.TRAVERSE && context.parent() == null && next.heardPageShow) {
            Unsupported.note(old, "the back/forward cache");
        }
    }

    private void commit(
            NavigationRequest request, HistoryEntry.DocumentState document, PageFetch.Answer answer, Window old) {
        ContextHistory history = context.history();
        Window window = context.window();
        document.origin = window.provenance().origin();
        HistoryEntry entry =
                switch (request.type()) {
                    case PUSH, REPLACE -> new HistoryEntry(answer.url(), document, null, null);
                    case RELOAD -> history.current();
                    case TRAVERSE -> Objects.requireNonNull(request.entry);
                };
        // DEPARTURE: the state of navigation.navigate or reload does not reach a new document in Chromium.
        history.activate(request.type(), entry, context.isInitial());
        request.onCommit.run();
        pending = null;
        window.setFormat(answer.contentType(), PageFetch.isInQuirksMode(answer, window.world()));
        context.show(Objects.requireNonNull(answer.page()), old);
    }
}
