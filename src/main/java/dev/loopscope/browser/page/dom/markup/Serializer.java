package dev.loopscope.browser.page.dom.markup;

import dev.loopscope.browser.page.dom.Attribute;
import dev.loopscope.browser.page.dom.CdataSection;
import dev.loopscope.browser.page.dom.Comment;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.DocumentType;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ProcessingInstruction;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#serialising-html-fragments">Writes nodes as HTML</a>, or as XML. */
public final class Serializer {
    private static final Set<String> VOID = Set.copyOf(Names.words(
            "area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr"));
    private static final Set<String> RAW_TEXT =
            Set.copyOf(Names.words("script style xmp iframe noembed noframes plaintext"));

    /** A prefix that the XML written so far has declared, and those that were declared before it. */
    private record Binding(
            String prefix, String namespace, @Nullable Binding earlier) {}

    private record Open(Node node, @Nullable Binding outside) {}

    private final StringBuilder out = new StringBuilder();
    private final Deque<Open> open = new ArrayDeque<>();
    private final boolean xml;
    private @Nullable Binding bindings;
    private Predicate<ShadowRoot> writesShadowRoot = root -> false;

    private Serializer(boolean xml) {
        this.xml = xml;
    }

    public static String inner(Node parent) {
        return new Serializer(!parent.document().isHtml()).writeInside(parent);
    }

    /** For {@code getHTML}, whose options choose the shadow roots to write as templates. */
    public static String withShadowRoots(Node parent, Call call) {
        boolean serializable = call.options(0).get("serializableShadowRoots").toBoolean();
        JsValue listed = call.options(0).get("shadowRoots");
        Set<JsValue> chosen = listed.isUndefined() ? Set.of() : Set.copyOf(call.sequence(listed));
        Serializer serializer = new Serializer(false);
        serializer.writesShadowRoot =
                root -> (serializable && root.options().serializable()) || chosen.contains(root.toJs());
        return serializer.writeInside(parent);
    }

    public static String outer(Node node) {
        return outer(node, !node.document().isHtml());
    }

    /** An element's tags, with its content only if that is a short text. */
    public static String outline(Element element) {
        Serializer serializer = new Serializer(false);
        serializer.startTag(element);
        Node inside = serializer.firstInside(element);
        if (inside != null) {
            serializer.out.append(
                    inside instanceof Text text
                                    && inside.nextSibling() == null
                                    && text.data().length() <= 80
                            ? text.data()
                            : "…");
        }
        serializer.end(element);
        return serializer.out.toString();
    }

    static String outer(Node node, boolean xml) {
        Serializer serializer = new Serializer(xml);
        serializer.write(node);
        return serializer.out.toString();
    }

    private String writeInside(Node parent) {
        for (Node child = firstInside(parent); child != null; child = after(child)) {
            write(child);
        }
        return out.toString();
    }

    /** A shadow root is written ahead of its host's children. */
    private static @Nullable Node after(Node node) {
        return node instanceof ShadowRoot root ? root.host().firstChild() : node.nextSibling();
    }

    private void write(Node top) {
        Node node = top;
        while (node != null) {
            int length = out.length();
            Binding outside = bindings;
            start(node);
            top.meter().chargeStep(Cost.DOM_VISIT);
            top.meter().charge(Cost.ELEMENT_SCANNED, out.length() - length);
            Node inside = firstInside(node);
            if (inside != null) {
                open.push(new Open(node, outside));
                node = inside;
            } else {
                end(node);
                bindings = outside;
                while (!open.isEmpty() && after(node) == null) {
                    bindings = open.element().outside;
                    node = open.pop().node;
                    end(node);
                }
                node = open.isEmpty() ? null : after(node);
            }
        }
    }

    private @Nullable Node firstInside(Node node) {
        ShadowRoot root = node instanceof Element host ? host.shadowRoot() : null;
        if (root != null && writesShadowRoot.test(root)) {
            return root;
        }
        return node instanceof Element element
                ? (hasNoEndTag(element) ? null : element.content().firstChild())
                : node.firstChild();
    }

    private boolean hasNoEndTag(Element element) {
        return element.isHtml() ? VOID.contains(element.localName()) : xml && element.firstChild() == null;
    }

    private void start(Node node) {
        if (node instanceof Element element) {
            startTag(element);
        } else if (node instanceof CdataSection section) {
            out.append("<![CDATA[").append(section.data()).append("]]>");
        } else if (node instanceof Text text) {
            out.append(isRaw(text) ? text.data() : escaped(text.data(), false, xml));
        } else if (node instanceof Comment comment) {
            out.append("<!--").append(comment.data()).append("-->");
        } else if (node instanceof ProcessingInstruction instruction) {
            out.append("<?" + node.nodeName() + " " + instruction.data() + "?>");
        } else if (node instanceof DocumentType type) {
            out.append("<!DOCTYPE " + type.nodeName() + type.identifiers() + ">");
        } else if (node instanceof Document document) {
            out.append(document.xmlDeclaration());
        } else if (node instanceof ShadowRoot root && !xml) {
            startTemplate(root.options());
        }
    }

    private void startTemplate(ShadowRoot.Options options) {
        out.append("<template shadowrootmode=\"" + options.mode() + '"')
                .append(options.delegatesFocus() ? " shadowrootdelegatesfocus=\"\"" : "")
                .append(options.serializable() ? " shadowrootserializable=\"\"" : "")
                .append(options.clonable() ? " shadowrootclonable=\"\">" : ">");
    }

    private boolean isRaw(Text text) {
        return !xml
                && text.parent() instanceof Element parent
                && parent.isHtml()
                && (RAW_TEXT.contains(parent.localName())
                        || (parent.is("noscript") && text.document().isPage()));
    }

    private void startTag(Element element) {
        out.append('<').append(element.name().qualified());
        if (xml) {
            xmlAttributes(element);
        } else {
            String is = element.isValue();
            if (is != null && !element.hasAttribute("is")) {
                attribute("is", is);
            }
            element.attributes().forEach(attribute -> attribute(nameOf(attribute), attribute.value()));
        }
        out.append(!xml || !hasNoEndTag(element) ? ">" : element.isHtml() ? " />" : "/>");
    }

    /** Writes them with the declarations that their names and the element's own need. */
    private void xmlAttributes(Element element) {
        String ownPrefix = Objects.toString(element.name().prefix(), "");
        for (Attribute attribute : element.attributes()) {
            String name = attribute.name().qualified();
            if (name.startsWith("xmlns:") || (name.equals("xmlns") && !ownPrefix.isEmpty())) {
                bindings = new Binding(
                        name.equals("xmlns") ? "" : name.substring("xmlns:".length()), attribute.value(), bindings);
            }
        }
        boolean declaredDefault = !element.hasAttribute("xmlns:" + ownPrefix)
                && declare(ownPrefix, Objects.toString(element.name().namespace(), ""))
                && ownPrefix.isEmpty();
        int invented = 0;
        for (Attribute attribute : element.attributes()) {
            String name = nameOf(attribute);
            String namespace = attribute.name().namespace();
            if (namespace != null && !namespace.equals(Names.XML) && !namespace.equals(Names.XMLNS)) {
                name = name.contains(":") ? name : "ns" + ++invented + ":" + name;
                declare(name.substring(0, name.indexOf(':')), namespace);
            }
            if (!(declaredDefault && name.equals("xmlns"))) {
                attribute(name, attribute.value());
            }
        }
    }

    /** Returns false if the prefix stands for that namespace already. */
    private boolean declare(String prefix, String namespace) {
        Binding found = bindings;
        while (found != null && !found.prefix.equals(prefix)) {
            found = found.earlier;
        }
        if (namespace.equals(found == null ? "" : found.namespace)) {
            return false;
        }
        bindings = new Binding(prefix, namespace, bindings);
        out.append(declaration(prefix, namespace));
        return true;
    }

    static String declaration(String prefix, String namespace) {
        return " xmlns" + (prefix.isEmpty() ? "" : ":" + prefix) + "=\"" + escaped(namespace, true, true) + '"';
    }

    private static String nameOf(Attribute attribute) {
        Name name = attribute.name();
        return Names.XLINK.equals(name.namespace()) ? "xlink:" + name.local() : name.qualified();
    }

    private void attribute(String name, String value) {
        out.append(' ')
                .append(name)
                .append("=\"")
                .append(escaped(value, true, xml))
                .append('"');
    }

    private void end(Node node) {
        if (node instanceof Element element && !hasNoEndTag(element)) {
            out.append("</").append(element.name().qualified()).append('>');
        } else if (node instanceof ShadowRoot && !xml) {
            out.append("</template>");
        }
    }

    private static StringBuilder escaped(String text, boolean quoted, boolean xml) {
        StringBuilder escaped = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append(quoted ? "&quot;" : "\"");
                case '\u00A0' -> escaped.append(xml ? "\u00A0" : "&nbsp;");
                case '\t', '\n', '\r' -> escaped.append(xml && quoted ? "&#" + (int) c + ";" : c);
                default -> escaped.append(c);
            }
        }
        return escaped;
    }
}
