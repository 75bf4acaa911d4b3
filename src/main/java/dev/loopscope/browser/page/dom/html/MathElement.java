package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/mathml-core/#dom-and-javascript">MathMLElement</a>. */
@Touches(Touch.PAGE)
final class MathElement extends Element {
    static final HostClass<MathElement> CLASS =
            HostClass.of("MathMLElement", MathElement.class, Element.CLASS, HtmlElement::declareShared);

    private MathElement(Document document, Name name) {
        super(document, name);
    }

    /** An element that is neither HTML nor SVG. */
    static Element orPlain(Document document, Name name) {
        return Names.MATHML.equals(name.namespace()) ? new MathElement(document, name) : new Element(document, name);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        EventHandlers.setFromAttribute(this, attribute.qualified(), value, null);
    }
}
