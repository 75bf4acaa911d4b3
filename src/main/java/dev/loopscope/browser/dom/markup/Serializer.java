package dev.loopscope.browser.dom.markup;

import dev.loopscope.browser.dom.Attribute;
import dev.loopscope.browser.dom.Comment;
import dev.loopscope.browser.dom.DocumentType;
import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.Name;
import dev.loopscope.browser.dom.Names;
import dev.loopscope.browser.dom.Node;
import dev.loopscope.browser.dom.ProcessingInstruction;
import dev.loopscope.browser.dom.Text;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#serialising-html-fragments">Writes nodes as HTML</a>, or as XML. */
public final class Serializer {
    private static final Set<String> VOID = Set.copyOf(Names.words(
            "area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr"));
    private static final Set<String> RAW_TEXT =
            Set.copyOf(Names.words("script style xmp iframe noembed noframes noscript plaintext"));

    private final StringBuilder out = new StringBuilder();
    private final Deque<Node> open = new ArrayDeque<>();
    private final boolean xml;

    private Serializer(boolean xml) {
        this.xml = xml;
    }

    public static String inner(Node parent) {
        Serializer serializer = new Serializer(!parent.document().isHtml());
        for (Node child = serializer.firstInside(parent); child != null; child = child.nextSibling()) {
            serializer.write(child);
        }
        return serializer.out.toString();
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

    private void write(Node top) {
        Node node = top;
        while (node != null) {
            int length = out.length();
            start(node);
            top.meter().chargeStep(Cost.DOM_VISIT);
            top.meter().charge(Cost.ELEMENT_SCANNED, out.length() - length);
            Node inside = firstInside(node);
            if (inside != null) {
                open.push(node);
                node = inside;
            } else {
                end(node);
                while (!open.isEmpty() && node.nextSibling() == null) {
                    node = open.pop();
                    end(node);
                }
                node = open.isEmpty() ? null : node.nextSibling();
            }
        }
    }

    private @Nullable Node firstInside(Node node) {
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
        } else if (node instanceof Text text) {
            if (!xml
                    && text.parent() instanceof Element parent
                    && parent.isHtml()
                    && RAW_TEXT.contains(parent.localName())) {
                out.append(text.data());
            } else {
                escape(text.data(), false);
            }
        } else if (node instanceof Comment comment) {
            out.append("<!--").append(comment.data()).append("-->");
        } else if (node instanceof ProcessingInstruction instruction) {
            out.append("<?")
                    .append(node.nodeName())
                    .append(' ')
                    .append(instruction.data())
                    .append("?>");
        } else if (node instanceof DocumentType) {
            out.append("<!DOCTYPE ").append(node.nodeName()).append('>');
        }
    }

    private void startTag(Element element) {
        out.append('<').append(element.name().qualified());
        String namespace = element.name().namespace();
        String declaration = element.name().prefix() == null
                ? "xmlns"
                : "xmlns:" + element.name().prefix();
        boolean inherited = open.peek() instanceof Element parent
                && Objects.equals(parent.name().namespace(), namespace);
        if (xml && namespace != null && !inherited && !element.hasAttribute(declaration)) {
            attribute(declaration, namespace);
        }
        element.attributes().forEach(attribute -> attribute(nameOf(attribute), attribute.value()));
        out.append(!xml || !hasNoEndTag(element) ? ">" : element.isHtml() ? " />" : "/>");
    }

    private static String nameOf(Attribute attribute) {
        Name name = attribute.name();
        return Names.XLINK.equals(name.namespace()) ? "xlink:" + name.local() : name.qualified();
    }

    private void attribute(String name, String value) {
        out.append(' ').append(name).append("=\"");
        escape(value, true);
        out.append('"');
    }

    private void end(Node node) {
        if (node instanceof Element element && !hasNoEndTag(element)) {
            out.append("</").append(element.name().qualified()).append('>');
        }
    }

    private void escape(String text, boolean quoted) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append(quoted ? "&quot;" : "\"");
                case '\u00A0' -> out.append(xml ? "\u00A0" : "&nbsp;");
                default -> out.append(c);
            }
        }
    }
}
