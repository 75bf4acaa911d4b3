package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.animation.AnimationMembers;
import dev.loopscope.browser.page.css.sheets.StyleSheetList;
import dev.loopscope.browser.page.dom.Attr;
import dev.loopscope.browser.page.dom.Attribute;
import dev.loopscope.browser.page.dom.CdataSection;
import dev.loopscope.browser.page.dom.Comment;
import dev.loopscope.browser.page.dom.Copies;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.DocumentFragment;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ProcessingInstruction;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.collections.HtmlCollection;
import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.browser.page.dom.cookies.Cookies;
import dev.loopscope.browser.page.dom.custom.CustomElements;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.html.EventHandlers;
import dev.loopscope.browser.page.dom.markup.Markup;
import dev.loopscope.browser.page.dom.ranges.Range;
import dev.loopscope.browser.page.dom.traversal.NodeIterator;
import dev.loopscope.browser.page.dom.traversal.TreeWalker;
import dev.loopscope.browser.page.dom.xpath.XPath;
import dev.loopscope.browser.page.editing.Commands;
import dev.loopscope.browser.page.fonts.FontFaceSet;
import dev.loopscope.browser.page.frames.FrameFocus;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.input.hit.PointQueries;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.page.navigation.LocationObject;
import dev.loopscope.browser.page.rendering.Visibility;
import dev.loopscope.browser.page.selection.Selection;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.url.UrlPart;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What script sees of {@link Document}. */
public final class DocumentMembers {
    private static final DateTimeFormatter MODIFIED =
            DateTimeFormatter.ofPattern("MM/dd/yyyy HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private DocumentMembers() {}

    /** No element ever takes over the screen or the pointer: asking for that is reported. */
    public static <T extends Node> void declareScreenState(Members<T> members) {
        Names.words("fullscreenElement pointerLockElement pictureInPictureElement")
                .forEach(name -> members.getter(name, root -> null));
    }

    public static void declare(Members<Document> members) {
        members.constructor(0, call -> Document.plain(Window.of(call.realm())))
                .staticMethod("parseHTMLUnsafe", 1, Markup::parseWithShadowRoots)
                .getter("URL", Document::url)
                .property(
                        "location",
                        document -> isShown(document) ? LocationObject.of(document.scope()) : null,
                        (document, value) -> LocationObject.of(document.scope()).assign(value))
                .getter("documentURI", Document::url)
                .touching(Touch.LOADING, "location")
                .getter("compatMode", document -> document.isInQuirksMode() ? "BackCompat" : "CSS1Compat")
                .getter("characterSet", document -> "UTF-8")
                .getter("charset", document -> "UTF-8")
                .getter(
                        "contentType",
                        document -> document.isPage() ? document.scope().contentType() : document.contentType())
                .getter(
                        "referrer",
                        document -> document.isPage()
                                ? document.scope().provenance().referrer()
                                : "")
                .getter("defaultView", document -> isShown(document) ? document.scope() : null)
                .getter(
                        "implementation",
                        document -> document.companion(
                                "implementation", DomImplementation.class, () -> new DomImplementation(document)))
                .getter("doctype", Document::doctype)
                .property("dir", DocumentMembers::direction, DocumentMembers::setDirection)
                .getter("documentElement", Document::documentElement)
                .getter("head", Document::head)
                .property("body", Document::body, DocumentMembers::setBody)
                .property("title", DocumentMembers::title, (document, value) -> setTitle(document, value.toText()))
                .getter("activeElement", DocumentMembers::activeElement)
                .getter("forms", document -> HtmlCollection.of(document, "forms", element -> element.is("form")))
                .getter("images", document -> HtmlCollection.of(document, "images", element -> element.is("img")))
                .getter("scripts", document -> HtmlCollection.of(document, "scripts", element -> element.is("script")))
                .getter(
                        "links",
                        document ->
                                HtmlCollection.of(document, "links", element -> element.isIn(ElementState.ANY_LINK)))
                .query("getElementById", 1, (document, call) -> document.elementById(call.text(0)))
                .query("getElementsByName", 1, (document, call) -> byName(document, call.text(0)))
                .with(ParentMembers::declare)
                .with(ParentMembers::declareCollections)
                .method("createElement", 1, DocumentMembers::createElement)
                .method(
                        "createElementNS",
                        2,
                        (document, call) -> create(document, Name.from(call, Names::isElementName), call.arg(2)))
                .method("createTextNode", 1, (document, call) -> new Text(document, call.text(0)))
                .method("createComment", 1, (document, call) -> new Comment(document, call.text(0)))
                .method("createDocumentFragment", 0, (document, call) -> new DocumentFragment(document, null))
                .method(
                        "createAttribute",
                        1,
                        (document, call) ->
                                attr(document, Name.of(null, AttributeMembers.validName(call, document.isHtml()))))
                .method(
                        "createAttributeNS",
                        2,
                        (document, call) -> attr(document, Name.from(call, Names::isAttributeName)))
                .method(
                        "importNode",
                        1,
                        (document, call) -> Copies.of(
                                movable(call),
                                document,
                                call.arg(1).isObject()
                                        ? !call.arg(1).get("selfOnly").toBoolean()
                                        : call.arg(1).toBoolean()))
                .method("adoptNode", 1, (document, call) -> {
                    Tree.adopt(adoptable(call), document);
                    return call.arg(0);
                })
                .method("createTreeWalker", 1, (document, call) -> new TreeWalker(call))
                .method("createNodeIterator", 1, (document, call) -> new NodeIterator(call))
                .method(
                        "createProcessingInstruction",
                        2,
                        (document, call) -> ProcessingInstruction.create(document, call))
                .method("createCDATASection", 1, DocumentMembers::createSection)
                .method("createRange", 0, (document, call) -> new Range(document))
                .method("createEvent", 1, (document, call) -> LegacyEvents.create(call))
                .getter(
                        "domain",
                        document -> UrlPart.HOSTNAME.read(document.scope().ownUrl()))
                .with(Selection::declare)
                .with(PointQueries::declareOnDocument)
                .with(Commands::declare)
                .getter("customElementRegistry", CustomElements::of)
                .with(DocumentMembers::declareScreenState)
                .getter("fullscreen", document -> false)
                .getter(
                        "lastModified",
                        document -> MODIFIED.format(Instant.ofEpochMilli((long) (Time.EPOCH_MS
                                + Time.toMs(document.scope().timeOriginPs())
                                + document.scope().nowMs()))))
                .with(EventHandlers::declareOnDocument)
                .with(XPath::declareEvaluator)
                .with(FontFaceSet::declareOnDocument)
                .with(ObsoleteDocumentMembers::declare)
                .with(Unscopables.of("append fullscreen prepend replaceChildren"))
                .with(Cookies::declare)
                .with(StyleSheetList::declare)
                .with(EventHandlers::declare)
                .with(Focus::declareOnDocument)
                .with(AnimationMembers::declareOnDocument)
                .with(Visibility::declare)
                .getter("scrollingElement", Document::documentElement)
                .with(EventTarget.handlers("readystatechange"))
                .with(PageLoader::declare);
    }

    static void setTitle(Document document, String text) {
        Element title = titleElement(document);
        Element head = document.head();
        Element svg = svgRoot(document);
        if (title == null && svg != null) {
            title = Elements.create(document, Name.of(Names.SVG, "title"), null);
            Tree.insert(svg, title, svg.firstChild());
        } else if (title == null && head != null) {
            title = document.createElement("title");
            Tree.append(head, title);
        }
        if (title != null) {
            title.setTextContent(text);
        }
    }

    private static String direction(Document document) {
        Element root = document.documentElement();
        return root == null ? "" : Reflect.keyword(root, "dir", "", "ltr rtl auto");
    }

    private static void setDirection(Document document, JsValue value) {
        Element root = document.documentElement();
        if (root != null) {
            root.setAttribute("dir", value.toText());
        }
    }

    static @Nullable Element svgRoot(Document document) {
        Element root = document.documentElement();
        return root != null && root.name().equals(Name.of(Names.SVG, "svg")) ? root : null;
    }

    private static @Nullable Element titleElement(Document document) {
        Element svg = svgRoot(document);
        if (svg != null) {
            return svg.find(
                    Element.class,
                    child -> child.parent() == svg && child.name().equals(Name.of(Names.SVG, "title")));
        }
        return HtmlCollection.of(document, "title", element -> element.is("title"))
                .elements()
                .findFirst()
                .orElse(null);
    }

    private static String title(Document document) {
        Element title = titleElement(document);
        return title == null ? "" : String.join(" ", Names.words(title.textContent()));
    }

    private static void setBody(Document document, JsValue value) {
        Element body = value.peer(Element.class);
        Element root = document.documentElement();
        if (!value.isNullish() && (body == null || !body.isHtml())) {
            throw JsError.typeError(
                    "Failed to set the 'body' property on 'Document': Failed to convert value to 'HTMLElement'.");
        }
        if (body == null || !(body.is("body") || body.is("frameset")) || root == null || body == root) {
            throw DomException.of(
                    "HierarchyRequestError",
                    "Failed to set the 'body' property on 'Document': The new body element must be a 'BODY' element.");
        }
        Element old = document.body();
        if (old == null) {
            Tree.append(root, body);
        } else if (old != body) {
            Tree.replace(root, old, body);
        }
    }

    private static boolean isShown(Document document) {
        return document.isPage() && !document.scope().isClosed();
    }

    private static @Nullable Node activeElement(Document document) {
        Element frame = document.isPage() ? FrameFocus.containerIn(document.scope()) : null;
        Element focused = frame != null ? frame : document.focusedElement();
        return focused == null ? document.body() : ShadowRoot.retarget(focused, document);
    }

    private static HostObject byName(Document document, String name) {
        return document.rareData()
                .query(
                        "@" + name,
                        () -> NodeList.descendantsOf(
                                document,
                                node -> node instanceof Element element && name.equals(element.attribute("name"))));
    }

    private static Element createElement(Document document, Call call) {
        String name = call.text(0);
        if (!Names.isElementName(name)) {
            throw DomException.of(
                    "InvalidCharacterError",
                    call.failure("The tag name provided ('" + name + "') is not a valid name."));
        }
        return create(
                document,
                document.isHtml()
                        ? Name.of(Names.HTML, Names.lower(name))
                        : Name.of(document.contentType().equals(Document.XHTML_TYPE) ? Names.HTML : null, name),
                call.arg(1));
    }

    private static Element create(Document document, Name name, JsValue options) {
        JsValue is = options.isObject() ? options.get("is") : JsValue.UNDEFINED;
        return Elements.construct(document, name, is.isUndefined() ? null : is.toText());
    }

    private static Node createSection(Document document, Call call) {
        if (document.isHtml()) {
            throw DomException.of(
                    "NotSupportedError", call.failure("This operation is not supported for HTML documents."));
        }
        if (call.text(0).contains("]]>")) {
            throw DomException.of(
                    "InvalidCharacterError",
                    call.failure("String cannot contain ']]>' since that is the end delimiter of a CData section."));
        }
        return new CdataSection(document, call.text(0));
    }

    private static Attr attr(Document document, Name name) {
        return new Attr(document, new Attribute(name, ""), null);
    }

    private static Node adoptable(Call call) {
        Node node = call.peer(0, Node.CLASS);
        if (node instanceof Document) {
            throw DomException.of(
                    "NotSupportedError",
                    call.failure("The node provided is of type '#document', which may not be adopted."));
        }
        if (node instanceof ShadowRoot) {
            throw DomException.of(
                    "HierarchyRequestError",
                    call.failure("The node provided is a shadow root, which may not be adopted."));
        }
        return node;
    }

    private static Node movable(Call call) {
        Node node = call.peer(0, Node.CLASS);
        if (node instanceof Document || node instanceof ShadowRoot) {
            String kind = node instanceof Document ? "document" : "shadow root";
            throw DomException.of(
                    "NotSupportedError",
                    call.failure("The node provided is a " + kind + ", which may not be imported."));
        }
        return node;
    }
}
