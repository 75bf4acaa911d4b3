package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.result.Location;
import dev.loopscope.web.Event;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-style-element">style</a>. It fires {@code load} each time that it is read. */
@Touches(Touch.PAGE)
final class StyleElement extends HtmlElement implements Parsed {
    static final HostClass<StyleElement> CLASS =
            Elements.type("Style", StyleElement.class, Reflect.texts("media type"));

    /** The parser inserts it empty, and it is read only when its text has come. */
    private boolean awaitsText;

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
        announce();
    }

    @Override
    protected void childrenChanged() {
        awaitsText = false;
        announce();
    }

    /** Libraries write to styles all the time, so one that nobody listens to adds no task to the trace. */
    private void announce() {
        if (!awaitsText && isConnected() && document().isPage() && hasListeners("load")) {
            scope().queueTask(TaskSource.DOM, "load", () -> fire(new Event("load")))
                    .labelled("style");
        }
    }
}
