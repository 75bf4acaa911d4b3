package dev.loopscope.browser.page.dom;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-attr">Attr</a>: an attribute as a node. */
@Touches(Touch.PAGE)
public final class Attr extends Node {
    public static final HostClass<Attr> CLASS = HostClass.of("Attr", Attr.class, Node.CLASS, members -> members.getter(
                    "namespaceURI", attr -> attr.attribute.name.namespace())
            .getter("prefix", attr -> attr.attribute.name.prefix())
            .getter("localName", attr -> attr.attribute.name.local())
            .getter("name", Attr::nodeName)
            .property("value", Attr::textContent, (attr, value) -> attr.setTextContent(value.toText()))
            .getter("ownerElement", attr -> attr.element)
            .getter("specified", attr -> true));

    final Attribute attribute;

    @Nullable
    Element element;

    public Attr(Document document, Attribute attribute, @Nullable Element element) {
        super(document);
        this.attribute = attribute;
        this.element = element;
        attribute.node = this;
    }

    public static @Nullable Attr of(Element element, @Nullable Attribute attribute) {
        if (attribute == null) {
            return null;
        }
        return attribute.node != null ? attribute.node : new Attr(element.document, attribute, element);
    }

    public Attribute attribute() {
        return attribute;
    }

    public @Nullable Element element() {
        return element;
    }

    /** In the place of {@code old}, if there is one. */
    public void addTo(Element owner, @Nullable Attr old) {
        element = owner;
        document = owner.document;
        if (old == null) {
            owner.add(attribute);
        } else {
            owner.replace(old.attribute, attribute);
        }
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public int nodeType() {
        return 2;
    }

    @Override
    public String nodeName() {
        return attribute.name.qualified();
    }

    @Override
    public String textContent() {
        if (element != null) {
            element.attributes();
        }
        return attribute.value;
    }

    @Override
    public void setTextContent(String text) {
        if (element == null) {
            attribute.value = text;
        } else {
            element.change(attribute, text);
            forest().settle();
        }
    }

    @Override
    protected Node copyFor(Document owner) {
        return new Attr(owner, new Attribute(attribute.name, textContent()), null);
    }
}
