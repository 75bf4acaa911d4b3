package dev.loopscope.browser.page.dom;

/**
 * An element's {@code ::before} or {@code ::after}. It has a style, a box and a text child as an element does, and its
 * parent is its origin. But it is not among that parent's children, and script must never be handed it: events and hit
 * tests go to its {@link #origin}.
 */
public final class PseudoElement extends Element {
    private final Element origin;

    /** The name is such as "before". */
    public PseudoElement(Element origin, String name) {
        super(origin.document, Name.of(null, "::" + name));
        this.origin = origin;
        parent = origin;
        connectedRoot = origin.connectedRoot;
    }

    /** The element itself, or else the one whose pseudo-element it is. */
    public static Element originOf(Element element) {
        return element instanceof PseudoElement pseudo ? pseudo.origin : element;
    }

    public Element origin() {
        return origin;
    }

    /** Such as "before". Its {@link #localName} has the colons too. */
    public String kind() {
        return localName().substring(2);
    }

    public void show(String text) {
        if (text.equals(first instanceof Text shown ? shown.data() : "")) {
            return;
        }
        Text node = text.isEmpty() ? null : new Text(document, text);
        if (node != null) {
            node.parent = this;
            node.connectedRoot = connectedRoot;
        }
        first = node;
        last = node;
    }

    /** Its origin generates it no longer. */
    public void discard() {
        connectedRoot = null;
        setRendered(null);
    }
}
