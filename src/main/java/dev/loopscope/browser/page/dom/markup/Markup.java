package dev.loopscope.browser.page.dom.markup;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.DocumentFragment;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Unsupported;
import org.jspecify.annotations.Nullable;

/** The ways that script has to parse a <a href="https://html.spec.whatwg.org/#dom-parsing-and-serialization">fragment</a>. */
public final class Markup {
    private Markup() {}

    /** The nodes that the markup gives inside that parent. Their scripts never run. */
    public static Node fragment(Node parent, String html) {
        Element context = parent instanceof Element element && !element.is("html") ? element : null;
        return fragment(parent.document(), context, html, false);
    }

    /** For {@code innerHTML}. The context is the element whose content the parent is. */
    public static void setInner(Node parent, Element context, JsValue value) {
        String html = Reflect.nullAsEmpty(value);
        Node content = html.isEmpty() && !context.is("html") ? null : fragment(parent.document(), context, html, false);
        Node only = parent.firstChild() == parent.lastChild() ? parent.firstChild() : null;
        // Chromium replaces an only child as replaceChild does, which fails if a blur listener takes it away first.
        if (content != null && only != null && only.contains(parent.document().focusedElement())) {
            Tree.replace(parent, only, content);
        } else {
            Tree.replaceAll(parent, content);
        }
    }

    /** For {@code setHTMLUnsafe}, which also makes the shadow roots that templates declare. */
    public static void setWithShadowRoots(Node parent, Element context, Call call) {
        noteSanitizer(call);
        Tree.replaceAll(parent, fragment(parent.document(), context, call.text(0), true));
    }

    /** For {@code Document.parseHTMLUnsafe}. */
    public static Document parseWithShadowRoots(Call call) {
        noteSanitizer(call);
        String html = call.text(0);
        Document document = new Document(Window.of(call.realm()), Document.HTML_TYPE, false);
        document.meter().charge(Cost.MARKUP_CHARACTER, html.length());
        build(document, ParsedHtml.ofDocument(html), true);
        return document;
    }

    public static void setOuter(Element element, JsValue value) {
        String html = Reflect.nullAsEmpty(value);
        Node parent = element.parent();
        if (parent instanceof Document) {
            throw DomException.of(
                    "NoModificationAllowedError",
                    "Failed to set the 'outerHTML' property on 'Element': This element's parent is of type '#document', which is not an element node.");
        }
        if (parent != null) {
            replaceJoiningText(parent, element, fragment(parent, html));
        }
    }

    /** As Chromium does for {@code outerHTML} and {@code outerText}: new text at either end joins its neighbour. */
    public static void replaceJoiningText(Node parent, Element old, Node content) {
        Node before = old.previousSibling();
        Node after = old.nextSibling();
        Tree.replace(parent, old, content);
        joinWithNext(after == null ? null : after.previousSibling());
        joinWithNext(before);
    }

    private static void noteSanitizer(Call call) {
        if (!call.options(1).get("sanitizer").isUndefined()) {
            Unsupported.note(Window.of(call.realm()), "Sanitizer");
        }
    }

    private static void joinWithNext(@Nullable Node node) {
        if (node instanceof Text text && text.nextSibling() instanceof Text next) {
            text.append(next.data());
            Tree.remove(next);
        }
    }

    private static Node fragment(Document document, @Nullable Element context, String html, boolean withShadowRoots) {
        if (!document.isHtml()) {
            Node nodes = XmlBuilder.fragment(document, context, html);
            if (nodes == null) {
                throw DomException.of(
                        "SyntaxError",
                        Realm.current().failure()
                                + "The provided markup is invalid XML, and therefore cannot be inserted into an XML document.");
            }
            return nodes;
        }
        boolean plain = html.chars().noneMatch(c -> c == '<' || c == '&' || c == '\r' || c == 0);
        if (plain
                && !html.isEmpty()
                && (context == null || !Names.hasWord("html colgroup frameset", context.localName()))) {
            return new Text(document, html);
        }
        document.meter().charge(Cost.MARKUP_CHARACTER, html.length());
        Node fragment = new DocumentFragment(document, null);
        build(fragment, ParsedHtml.ofFragment(context, html, document.isPage()), withShadowRoots);
        return fragment;
    }

    private static void build(Node parent, ParsedHtml parsed, boolean withShadowRoots) {
        NodeBuilder builder = new NodeBuilder(parent, parsed, false);
        builder.declaresShadowRoots = withShadowRoots;
        builder.buildAll();
    }
}
