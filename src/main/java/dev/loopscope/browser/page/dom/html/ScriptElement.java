package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.page.loading.PageScripts;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.result.Location;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-script-element">script</a>. {@link PageScripts} fetches and runs it. */
@Touches(Touch.PAGE)
public final class ScriptElement extends HtmlElement {
    static final HostClass<ScriptElement> CLASS =
            Elements.type("Script", ScriptElement.class, members -> members.with(Reflect.urls("src"))
                    .with(Reflect.texts("type charset integrity"))
                    .with(Reflect.optionalTexts("crossOrigin"))
                    .with(Reflect.flags("defer noModule"))
                    .property("async", ScriptElement::isAsync, (script, value) -> {
                        script.asyncByDefault = false;
                        script.setFlag("async", value.toBoolean());
                    })
                    .with(Elements::declareText)
                    .staticMethod("supports", 1, call -> Set.of("classic", "module", "importmap")
                            .contains(call.text(0))));

    private boolean started;
    private boolean parserOwned;
    private boolean asyncByDefault = true;
    private @Nullable Location place;

    ScriptElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    /** The parser starts it once it is complete, or if it may not run, never. The place is where its text starts. */
    public void madeByParser(boolean mayRun, @Nullable Location place) {
        this.started = !mayRun;
        this.parserOwned = true;
        this.asyncByDefault = false;
        this.place = place;
    }

    /** Lets one that a fragment's parser made run when it is inserted. */
    public void allowToRun() {
        started = false;
        parserOwned = false;
    }

    public @Nullable Location place() {
        return place;
    }

    public boolean isAsync() {
        return asyncByDefault || hasAttribute("async");
    }

    /** Returns true once only, when it has something to run. */
    public boolean start() {
        parserOwned = false;
        boolean starts = !started
                && isConnected()
                && document().isPage()
                && (hasAttribute("src") || !textContent().isEmpty());
        started |= starts;
        return starts;
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if (attribute.qualified().equals("src")) {
            startSoon();
        }
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        startSoon();
    }

    @Override
    protected void childrenChanged() {
        startSoon();
    }

    @Override
    protected void copyStateTo(Element copy) {
        ((ScriptElement) copy).started = started;
    }

    private void startSoon() {
        if (!started && !parserOwned && isConnected()) {
            forest().afterChange(() -> PageLoader.of(scope()).scripts().startInserted(this));
        }
    }
}
