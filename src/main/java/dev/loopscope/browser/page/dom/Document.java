package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.collections.HtmlCollection;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.members.DocumentMembers;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A <a href="https://dom.spec.whatwg.org/#interface-document">document</a>: a window's page, or one that script made. */
@Touches(Touch.PAGE)
public final class Document extends Node {
    public static final HostClass<Document> CLASS =
            HostClass.of("Document", Document.class, Node.CLASS, DocumentMembers::declare);
    public static final HostClass<Document> HTML_CLASS =
            HostClass.of("HTMLDocument", Document.class, CLASS, members -> {});
    public static final HostClass<Document> XML_CLASS =
            HostClass.of("XMLDocument", Document.class, CLASS, members -> {});

    public static final String HTML_TYPE = "text/html";
    public static final String XHTML_TYPE = "application/xhtml+xml";

    /** Far more than a real page can bear, and few enough for a worker's heap. */
    private static final int MOST_NODES = 1_000_000;

    final Window window;
    final Forest forest;
    final ElementIndex ids = new ElementIndex(this, Element::id);
    final ElementIndex names = new ElementIndex(this, Document::exposedName);

    private final String contentType;
    private final boolean page;
    private final List<ChangeListener> listeners = new ArrayList<>(1);
    private @Nullable Document inert;
    private @Nullable Element focused;
    private @Nullable Element hovered;
    private @Nullable Element pressed;
    private boolean lostAttention;
    private int nodeCount;
    long changeCount;
    private int baseCount;
    private boolean plain;
    private String url = "about:blank";
    private String xmlDeclaration = "";

    /** Only a window's page runs scripts, has custom elements and is rendered. */
    public Document(Window window, String contentType, boolean page) {
        super(null);
        this.window = window;
        this.forest = Forest.of(window);
        this.contentType = contentType;
        this.page = page;
        this.connectedRoot = this;
    }

    /** What {@code new Document()} makes: XML, but no XMLDocument. */
    public static Document plain(Window window) {
        Document document = new Document(window, "application/xml", false);
        document.plain = true;
        return document;
    }

    /** The page of the script that is calling. */
    public static Document of(Call call) {
        return Window.of(call.realm()).document();
    }

    public ElementIndex names() {
        return names;
    }

    public ElementIndex ids() {
        return ids;
    }

    @Override
    public HostClass<?> hostClass() {
        return isHtml() ? HTML_CLASS : plain ? CLASS : XML_CLASS;
    }

    @Override
    public int nodeType() {
        return 9;
    }

    @Override
    public String nodeName() {
        return "#document";
    }

    public String contentType() {
        return contentType;
    }

    public boolean isHtml() {
        return contentType.equals(HTML_TYPE);
    }

    public boolean isPage() {
        return page;
    }

    public @Nullable DocumentType doctype() {
        for (Node child = firstChild(); child != null; child = child.nextSibling()) {
            if (child instanceof DocumentType type) {
                return type;
            }
        }
        return null;
    }

    /** A scenario's page that has no doctype is given one. */
    public boolean isInQuirksMode() {
        DocumentType type = doctype();
        return ((type == null ? !page : type.isQuirky()) || (page && scope().isInQuirksMode())) && isHtml();
    }

    public String url() {
        return page ? scope().url() : url;
    }

    /** For a document that is no page. */
    public void setUrl(String url) {
        this.url = url;
    }

    /** Empty unless it was parsed from XML that had one. */
    public String xmlDeclaration() {
        return xmlDeclaration;
    }

    public void setXmlDeclaration(String text) {
        xmlDeclaration = text;
    }

    public @Nullable Element documentElement() {
        return firstElementChild();
    }

    public @Nullable Element head() {
        return section("head");
    }

    public @Nullable Element body() {
        Element body = section("body");
        return body != null ? body : section("frameset");
    }

    /** The element that sets its base address, if any. */
    public @Nullable Element baseElement() {
        return baseCount == 0
                ? null
                : find(Element.class, element -> element.is("base") && element.hasAttribute("href"));
    }

    public Element createElement(String localName) {
        return Elements.create(this, Name.of(Names.HTML, localName), null);
    }

    /** Gives an empty document a doctype, a head and a body. */
    public Document withSkeleton() {
        Element html = createElement("html");
        Tree.append(html, createElement("head"));
        Tree.append(html, createElement("body"));
        Tree.append(this, new DocumentType(this, "html", "", ""));
        Tree.append(this, html);
        return this;
    }

    /** For a blank page that lends its window to the next: what script has of it becomes a document of its own. */
    public void startAfresh() {
        Document past = new Document(window, contentType, false);
        giveWrapperTo(past);
        eraseListeners();
        childList().forEach(child -> Tree.append(past, child));
    }

    /** The document that the contents of its templates belong to. */
    public Document inert() {
        if (inert == null) {
            inert = new Document(scope(), contentType, false);
            inert.inert = inert;
        }
        return inert;
    }

    @Override
    public @Nullable Element elementById(String id) {
        return ids.first(id);
    }

    public int countWithId(String id) {
        return ids.count(id);
    }

    /** Grows whenever one of its nodes, connected or not, gains or loses a child or changes an attribute. */
    public long changeCount() {
        return changeCount;
    }

    /** How many nodes are connected to it. */
    public int nodeCount() {
        return nodeCount;
    }

    public void addChangeListener(ChangeListener listener) {
        listeners.add(listener);
    }

    /** Null when the page itself has focus. It becomes null, with no event, when the element is removed. */
    public @Nullable Element focusedElement() {
        return focused;
    }

    /** Only records it: the caller fires the events. */
    public void setFocusedElement(@Nullable Element element) {
        focused = element;
    }

    /** What the pointer is over, for {@code :hover}. */
    public @Nullable Element hoveredElement() {
        return hovered;
    }

    public void setHoveredElement(@Nullable Element element) {
        hovered = element;
    }

    /** What the pointer is held down on, for {@code :active}. */
    public @Nullable Element pressedElement() {
        return pressed;
    }

    public void setPressedElement(@Nullable Element element) {
        pressed = element;
    }

    /** Whether an element with focus or the pointer has been removed since the last call. */
    public boolean takeLostAttention() {
        boolean lost = lostAttention;
        lostAttention = false;
        return lost;
    }

    @Override
    protected Node copyFor(Document owner) {
        Document copy = new Document(scope(), contentType, false);
        copy.plain = plain;
        copy.url = url();
        return copy;
    }

    @Override
    protected @Nullable EventTarget parentFor(Event event) {
        return page && !event.type().equals("load") ? scope() : null;
    }

    void tell(Consumer<ChangeListener> change) {
        for (int i = 0; i < listeners.size(); i++) {
            change.accept(listeners.get(i));
        }
    }

    void entered(Node node) {
        if (++nodeCount > MOST_NODES) {
            throw new Halt(
                    Halt.Reason.LIMIT,
                    "The page grew past 1,000,000 nodes, which is the most that a run may have. Add fewer.");
        }
        if (node.connectedRoot == this && node instanceof Element element) {
            baseCount += element.is("base") ? 1 : 0;
            ids.add(element.id(), element);
            names.add(exposedName(element), element);
            expose(exposedName(element));
        }
    }

    void leaving(Node node) {
        nodeCount--;
        lostAttention |= node == focused || node == hovered || node == pressed;
        if (!forest.moving) {
            focused = node == focused ? null : focused;
            hovered = node == hovered ? null : hovered;
            pressed = node == pressed ? null : pressed;
        }
        if (node.connectedRoot == this && node instanceof Element element) {
            baseCount -= element.is("base") ? 1 : 0;
            ids.remove(element.id(), element);
            names.remove(exposedName(element), element);
            expose(exposedName(element));
        }
    }

    void renamed(Element element, String attribute, @Nullable String old, @Nullable String value) {
        if (element.connectedRoot == this
                && (attribute.equals("id") || (attribute.equals("name") && exposesName(element)))) {
            ElementIndex index = attribute.equals("id") ? ids : names;
            index.remove(Objects.requireNonNullElse(old, ""), element);
            index.add(Objects.requireNonNullElse(value, ""), element);
            if (index == names) {
                Stream.of(old, value).filter(Objects::nonNull).forEach(this::expose);
            }
        }
    }

    /** A named form or image is also a property of its document. */
    private void expose(String name) {
        if (!name.isEmpty() && names.count(name) == 0) {
            toJs().delete(name);
        } else if (!name.isEmpty()) {
            toJs().define(
                            name,
                            names.count(name) == 1
                                    ? names.first(name)
                                    : HtmlCollection.of(this, "=" + name, element -> names.has(element, name)));
        }
    }

    /** The name by which the window also knows an element; empty if it has none. */
    private static String exposedName(Element element) {
        return exposesName(element) ? element.attribute("name", "") : "";
    }

    private static boolean exposesName(Element element) {
        return element.is("form") || element.is("img") || element.is("embed") || element.is("object");
    }

    private @Nullable Element section(String name) {
        Element root = documentElement();
        Element child = root != null && root.is("html") ? root.firstElementChild() : null;
        while (child != null && !child.is(name)) {
            child = child.nextElementSibling();
        }
        return child;
    }
}
