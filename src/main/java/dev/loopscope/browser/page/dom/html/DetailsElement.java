package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-details-element">details</a>. */
@Touches(Touch.PAGE)
final class DetailsElement extends HtmlElement {
    static final HostClass<DetailsElement> CLASS =
            Elements.type("Details", DetailsElement.class, members -> members.with(Reflect.flags("open"))
                    .with(Reflect.texts("name")));

    private final ToggleEvent.Pending toggle = new ToggleEvent.Pending();

    DetailsElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    public boolean isIn(ElementState state) {
        return state == ElementState.OPEN ? hasAttribute("open") : super.isIn(state);
    }

    /** Only its first summary opens and closes it. */
    void toggleBy(Element summary) {
        if (find(Element.class, child -> child.parent() == this && child.is("summary")) == summary) {
            setFlag("open", !hasAttribute("open"));
        }
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if (attribute.qualified().equals("open")
                && (old == null) != (value == null)
                && document().isPage()) {
            toggle.queue(this, value != null, null);
            String group = attribute("name", "");
            if (value != null && !group.isEmpty()) {
                forest().afterChange(() -> root().findAll(
                                DetailsElement.class, other -> other != this && group.equals(other.attribute("name")))
                        .forEach(other -> other.setFlag("open", false)));
            }
        }
    }
}
