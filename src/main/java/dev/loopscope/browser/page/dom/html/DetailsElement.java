package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.List;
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

    /** Only the first counts. */
    @Nullable
    Element summary() {
        return find(Element.class, child -> child.parent() == this && child.is("summary"));
    }

    void toggleBy(Element summary) {
        if (summary() == summary) {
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
            if (value != null && parent() != null && !attribute("name", "").isEmpty()) {
                forest().afterChange(() -> openRivals().forEach(other -> other.setFlag("open", false)));
            }
        } else if (attribute.qualified().equals("name")) {
            yieldToGroup();
        }
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        yieldToGroup();
    }

    /** One that joins a group closes if the group has an open one already. Of those that come together, the first stays. */
    private void yieldToGroup() {
        if (isConnected() && hasAttribute("open") && openRivals().stream().anyMatch(Node::isConnected)) {
            forest().afterChange(() -> setFlag("open", false));
        }
    }

    private List<DetailsElement> openRivals() {
        String group = attribute("name", "");
        return group.isEmpty()
                ? List.of()
                : root().findAll(
                                DetailsElement.class,
                                other -> other != this
                                        && other.hasAttribute("open")
                                        && group.equals(other.attribute("name")));
    }
}
