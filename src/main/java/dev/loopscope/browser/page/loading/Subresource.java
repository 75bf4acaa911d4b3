package dev.loopscope.browser.page.loading;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.sheets.Imports;
import dev.loopscope.browser.page.css.sheets.OwnedSheets;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.html.Parsed;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.result.Location;
import dev.loopscope.web.Event;
import dev.loopscope.web.resources.Admission;
import dev.loopscope.web.resources.Blocked;
import dev.loopscope.web.resources.Destination;
import dev.loopscope.web.resources.Download;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.ResourceCache;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A request for what an image or a link element names. It ends in that element's {@code load} or {@code error}. */
public final class Subresource {
    private final Element element;
    private final Window window;
    private final @Nullable Url url;
    private final Destination destination;
    private final @Nullable Location place;
    private final boolean delaysLoad;
    private @Nullable Download download;
    private @Nullable Boolean admitted;
    private boolean awaited;
    private long importedAtPs;
    private @Nullable Job waiting;

    /** For a style sheet. */
    public Subresource(Element element, String address, boolean delaysLoad) {
        this(element, address, Destination.STYLE, delaysLoad, false);
    }

    /** @param delaysLoad whether the page's own load event waits for it */
    public Subresource(Element element, String address, Destination destination, boolean delaysLoad, boolean preload) {
        this.element = element;
        this.window = element.scope();
        this.destination = destination;
        this.delaysLoad = delaysLoad;
        url = address.isBlank() ? null : window.baseUrl().resolve(address);
        place = Site.locationOf(window.meter().site());
        // Browsers scan ahead of the parser, so what the page's own markup names is all asked for at its start.
        long askedPs = element instanceof Parsed parsed && parsed.isAsParsed()
                ? window.timeOriginPs()
                : window.agent().now();
        if (url != null) {
            long latencyPs =
                    url.scheme().equals("data") && destination == Destination.IMAGE ? 0 : Cost.SCRIPT_FETCH.ps();
            Resources resources = Resources.of(window.world());
            Resource answer =
                    destination == Destination.STYLE && !preload ? resources.peekSheet(url) : resources.peek(url);
            Download wanted = new Download(url, answer, destination, askedPs, latencyPs)
                    .inCorsMode(element.hasAttribute("crossorigin"))
                    .by(element.localName());
            download = preload
                    ? ResourceCache.of(window).preload(wanted)
                    : ResourceCache.of(window).request(wanted);
        }
    }

    /** Keeps the page's load event back until the result is run. */
    public static Runnable holdLoad(Window window) {
        PageLoader.of(window).expectFetch();
        return PageLoader.of(window)::fetchAbandoned;
    }

    /** Whether an element may use that answer. A refusal is reported. */
    static boolean admits(Element element, Resource answer, Destination destination, @Nullable Location place) {
        if (!answer.isOk()) {
            return false;
        }
        Blocked.Reason refusal = Admission.ofAttributes(
                element.scope(), answer, element.attribute("crossorigin"), element.attribute("integrity", ""));
        // DEPARTURE: Chromium ignores the rules of a sheet of the wrong type, and still fires load.
        refusal = refusal != null || destination == Destination.STYLE ? refusal : Admission.ofType(answer, destination);
        if (refusal != null) {
            refusal.report(element.scope(), answer.url(), place);
        }
        return refusal == null;
    }

    /** For a style sheet: it is ready only when its imports are. */
    public void awaitImports() {
        if (url != null && download != null && download.resource().isOk()) {
            importedAtPs = Imports.request(window, download.resource().text(), url, readyAtPs());
        }
    }

    /** Gives the element its style sheet. Returns false if an import could not be fetched. */
    public boolean attachSheet() {
        return url == null || OwnedSheets.of(window).arrived(element, text(), url);
    }

    /** For an urgent destination, which never waits in line. */
    public long readyAtPs() {
        return download == null ? window.agent().now() : Math.max(download.arrivalPs(), importedAtPs);
    }

    /** Null unless the answer is a good one. */
    public @Nullable Resource answer() {
        if (admitted == null) {
            admitted = download != null && admits(element, download.resource(), destination, place);
        }
        return admitted && download != null ? download.resource() : null;
    }

    /** A sheet's text. Empty unless the answer is a good one. */
    public String text() {
        Resource answer = answer();
        Blocked.Reason refusal = answer == null ? null : Admission.ofType(answer, destination);
        if (refusal != null) {
            refuse(refusal);
        }
        return answer != null && refusal == null ? answer.text() : "";
    }

    /** Reports why the element cannot use the answer. */
    public void refuse(Blocked.Reason reason) {
        reason.report(window, Objects.requireNonNull(url), place);
    }

    /** Runs the step in a task, once the answer is there. */
    public void whenReady(Runnable step) {
        awaited = true;
        if (delaysLoad) {
            PageLoader.of(window).expectFetch();
        }
        if (download == null) {
            queue(step);
        } else {
            download.whenTimed(() -> queue(step));
        }
    }

    public void announce() {
        announce(answer() != null);
    }

    public void announce(boolean loaded) {
        // A missing picture matters to the scenario only if script is waiting for it.
        if (element.hasListeners("load") || element.hasListeners("error")) {
            reportIfUnmocked();
        }
        element.fire(new Event(loaded ? "load" : "error"));
    }

    public void reportIfUnmocked() {
        if (url != null && answer() == null) {
            Resources.of(window.world()).load(url, element.localName(), place);
        }
    }

    public void abandon() {
        if (waiting != null) {
            waiting.cancel();
        }
        if (awaited && delaysLoad) {
            PageLoader.of(window).fetchAbandoned();
        }
        awaited = false;
    }

    private void queue(Runnable step) {
        if (!awaited || window.isClosed()) {
            return;
        }
        Runnable once = () -> {
            waiting = null;
            awaited = false;
            ResourceCache.of(window).noteArrivals();
            step.run();
        };
        long atPs = Math.max(readyAtPs(), window.agent().now());
        waiting = delaysLoad
                ? PageLoader.of(window).whenFetched(atPs, JobKind.LOAD, once)
                : window.agent().postAt(atPs, TaskSource.NETWORK, window.task(JobKind.LOAD, once));
        waiting.labelled(element.localName());
    }
}
