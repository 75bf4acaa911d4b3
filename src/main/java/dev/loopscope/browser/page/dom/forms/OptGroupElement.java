package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;

/** <a href="https://html.spec.whatwg.org/#the-optgroup-element">optgroup</a>. It tells its select of the options that come and go. */
@Touches(Touch.PAGE)
public final class OptGroupElement extends HtmlElement {
    public static final HostClass<OptGroupElement> CLASS =
            Elements.type("OptGroup", OptGroupElement.class, members -> members.with(Reflect.flags("disabled"))
                    .with(Reflect.texts("label")));

    public OptGroupElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    public boolean isDisabled() {
        return hasAttribute("disabled") || (parent() instanceof SelectElement select && select.isDisabled());
    }

    @Override
    public boolean isIn(ElementState state) {
        return state == ElementState.ENABLED ? !isDisabled() : super.isIn(state);
    }

    @Override
    protected void childrenChanged() {
        if (parent() instanceof SelectElement select) {
            select.contentChanged(this);
        }
    }

    @Override
    protected void childMoved(Node child) {
        if (parent() instanceof SelectElement select) {
            select.childMoved(child);
        }
    }
}
