package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.css.sheets.Imports;
import dev.loopscope.browser.page.css.sheets.OwnedSheets;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.result.Location;
import dev.loopscope.web.Event;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-style-element">style</a>. It fires {@code load} each time that it is read. */
@Touches(Touch.PAGE)
final class StyleElement extends HtmlElement implements Parsed {
    static final HostClass<StyleElement> CLASS =
            Elements.type("Style", StyleElement.class, members -> members.with(Reflect.texts("media type"))
                    .with(OwnedSheets::declareSheet)
                    .with(OwnedSheets::declareDisabled));

    /** The parser inserts it empty, and it is read only when its text has come. */
    private boolean awaitsText;

    /** The job in which it was last read, until its {@code load} is queued. */
    private @Nullable Job readIn;

    StyleElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    public void madeByParser(@Nullable Location place) {
        awaitsText = true;
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        read(false);
    }

    @Override
    protected void childrenChanged() {
        boolean blocksScripts = awaitsText;
        awaitsText = false;
        read(blocksScripts);
    }

    private void read(boolean blocksScripts) {
        OwnedSheets.of(scope()).forget(this);
        if (awaitsText || !isConnected() || !document().isPage()) {
            return;
        }
        long importedAtPs = Imports.fetchFor(this, found -> fire(new Event(found ? "load" : "error")));
        if (importedAtPs > 0 && blocksScripts) {
            PageLoader.of(scope()).parser().blockOnSheet(importedAtPs);
        }
        readIn = importedAtPs == 0 ? scope().agent().currentJob() : null;
        announce();
    }

    @Override
    protected void listenersChanged(String type, boolean byHandler) {
        super.listenersChanged(type, byHandler);
        announce();
    }

    /** Libraries write to styles all the time, so one that nobody listens to in time adds no task to the trace. */
    private void announce() {
        if (readIn != null && readIn == scope().agent().currentJob() && hasListeners("load")) {
            readIn = null;
            scope().queueTask(TaskSource.DOM, JobKind.LOAD, () -> fire(new Event("load")))
                    .labelled("style");
        }
    }
}
