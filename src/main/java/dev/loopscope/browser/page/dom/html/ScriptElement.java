package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.loading.PageScripts;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-script-element">script</a>. {@link PageScripts} fetches and runs it. */
@Touches(Touch.PAGE)
public final class ScriptElement extends HtmlElement {
    static final HostClass<ScriptElement> CLASS =
            Elements.type("Script", ScriptElement.class, members -> members.with(Reflect.urls("src"))
                    .with(Reflect.texts("type charset integrity"))
                    .with(Reflect.crossOrigin())
                    .with(Reflect.flags("defer noModule"))
                    .property("async", script -> script.state.isAsync(), (script, value) -> {
                        script.state.asyncByDefault = false;
                        script.setFlag("async", value.toBoolean());
                    })
                    .with(Elements::declareText)
                    .staticMethod("supports", 1, call -> Set.of("classic", "module", "importmap")
                            .contains(call.text(0))));

    final ScriptState state = new ScriptState(this);

    ScriptElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if (attribute.qualified().equals("src")) {
            state.startSoon();
        }
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        state.startSoon();
    }

    @Override
    protected void childrenChanged() {
        state.startSoon();
    }

    @Override
    protected void copyStateTo(Element copy) {
        state.copyTo(copy);
    }
}
