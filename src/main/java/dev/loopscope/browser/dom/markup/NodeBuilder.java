package dev.loopscope.browser.dom.markup;

import dev.loopscope.browser.dom.Comment;
import dev.loopscope.browser.dom.Document;
import dev.loopscope.browser.dom.DocumentType;
import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.Name;
import dev.loopscope.browser.dom.Names;
import dev.loopscope.browser.dom.Node;
import dev.loopscope.browser.dom.ProcessingInstruction;
import dev.loopscope.browser.dom.Text;
import dev.loopscope.browser.dom.Tree;
import dev.loopscope.browser.dom.custom.CustomElements;
import dev.loopscope.browser.dom.html.Elements;
import dev.loopscope.browser.dom.html.EventHandlers;
import dev.loopscope.browser.dom.html.ScriptElement;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.result.Location;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.ParseSettings;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;

/**
 * Builds nodes from markup, one at a time and in source order, so that a page can stop at each script.
 *
 * <p>jsoup parses all of the markup first. Scripts cannot tell, unless one writes half a tag.
 */
public final class NodeBuilder {
    private record Open(Node parent, Iterator<org.jsoup.nodes.Node> children) {}

    private final Deque<Open> open = new ArrayDeque<>();

    /** True for a page, whose scripts will run and whose custom elements are constructed before they get attributes. */
    private final boolean live;

    private final @Nullable String file;

    private NodeBuilder(Node parent, List<org.jsoup.nodes.Node> nodes, boolean live, @Nullable String file) {
        this.live = live;
        this.file = file;
        open.push(new Open(parent, nodes.iterator()));
    }

    /** Code in the markup gets its true lines in that file, if there is one. */
    public static NodeBuilder ofDocument(Document document, String markup, @Nullable String file) {
        Parser parser = (document.isHtml() ? Parser.htmlParser() : Parser.xmlParser()).setTrackPosition(file != null);
        String text = prepared(document, markup.startsWith("\uFEFF") ? markup.substring(1) : markup);
        org.jsoup.nodes.Document parsed = parser.parseInput(text, "");
        if (document.isHtml()) {
            moveTrailingSpace(parsed.body());
        }
        return new NodeBuilder(document, parsed.childNodes(), document.isPage(), file);
    }

    /** With no context, it is parsed as the content of a body. */
    public static NodeBuilder ofFragment(Node parent, @Nullable Element context, String markup, boolean live) {
        Tag tag = context == null
                ? Tag.valueOf("body")
                : Tag.valueOf(
                        context.localName(),
                        Objects.requireNonNullElse(context.name().namespace(), Names.HTML),
                        ParseSettings.preserveCase);
        Parser parser = parent.document().isHtml() ? Parser.htmlParser() : Parser.xmlParser();
        return new NodeBuilder(
                parent,
                parser.parseFragmentInput(prepared(parent, markup), new org.jsoup.nodes.Element(tag, ""), ""),
                live,
                null);
    }

    public void buildAll() {
        while (!open.isEmpty()) {
            buildToNextScript();
        }
    }

    /** Returns a script that is complete and in place, or null at the end. */
    public @Nullable ScriptElement buildToNextScript() {
        while (!open.isEmpty()) {
            Open top = open.element();
            if (top.children.hasNext()) {
                build(top.parent, top.children.next());
            } else if (open.pop().parent instanceof ScriptElement script && live && script.isConnected()) {
                return script;
            }
        }
        return null;
    }

    /** The standard puts white space that follows the closing tags in the body. jsoup leaves it where it stands. */
    private static void moveTrailingSpace(org.jsoup.nodes.Element body) {
        StringBuilder space = new StringBuilder();
        for (org.jsoup.nodes.Node closed = body; closed != null; closed = closed.parent()) {
            for (org.jsoup.nodes.Node next = closed.nextSibling(); next != null; next = next.nextSibling()) {
                if (next instanceof TextNode text) {
                    space.append(text.getWholeText());
                    text.text("");
                }
            }
        }
        body.appendText(space.toString());
    }

    private static String prepared(Node owner, String markup) {
        owner.meter().charge(Cost.MARKUP_CHARACTER, markup.length());
        return markup.replace("\r\n", "\n").replace('\r', '\n');
    }

    private void build(Node parent, org.jsoup.nodes.Node source) {
        Document document = parent.document();
        if (source instanceof org.jsoup.nodes.Element element) {
            Element built = element(parent, element);
            insert(parent, built);
            open.push(new Open(built.content(), element.childNodes().iterator()));
        } else if (source instanceof TextNode text) {
            text(parent, text.getWholeText());
        } else if (source instanceof DataNode data) {
            text(parent, data.getWholeData());
        } else if (source instanceof org.jsoup.nodes.Comment comment) {
            insert(parent, new Comment(document, comment.getData()));
        } else if (source instanceof org.jsoup.nodes.ProcessingInstruction instruction) {
            insert(parent, new ProcessingInstruction(document, instruction.target(), instruction.data()));
        } else if (source instanceof org.jsoup.nodes.DocumentType type) {
            insert(parent, new DocumentType(document, type.name(), type.publicId(), type.systemId()));
        }
    }

    private void insert(Node parent, Node node) {
        Tree.place(parent, node, null);
        if (live) {
            parent.forest().settle();
        }
    }

    private void text(Node parent, String data) {
        if (parent.lastChild() instanceof Text earlier) {
            earlier.setData(earlier.data() + data);
        } else if (!(parent instanceof Document) && !data.isEmpty()) {
            insert(parent, new Text(parent.document(), data));
        }
    }

    private Element element(Node parent, org.jsoup.nodes.Element source) {
        Document document = parent.document();
        String namespace = source.tag().namespace();
        Name name = document.isHtml()
                ? Name.of(namespace, source.tagName())
                : Name.prefixed(namespace.equals(Names.XML) ? null : namespace, source.tagName());
        String is = source.hasAttr("is") ? source.attr("is") : null;
        boolean constructs = live && CustomElements.isDefined(document, is != null ? is : name.local());
        if (constructs) {
            document.scope().agent().runCallback(() -> {});
        }
        Element element = live ? Elements.construct(document, name, is) : Elements.create(document, name, is);
        if (element instanceof ScriptElement script) {
            script.madeByParser(live, locate(source.sourceRange().end()));
        }
        if (source.attributesSize() > 0) {
            source.attributes().forEach(attribute -> addAttribute(element, attribute));
        }
        if (constructs) {
            document.forest().settle();
        }
        return element;
    }

    private void addAttribute(Element element, org.jsoup.nodes.Attribute attribute) {
        String key = attribute.getKey();
        String namespace = element.isHtml()
                ? null
                : key.startsWith("xlink:")
                        ? Names.XLINK
                        : key.startsWith("xml:") ? Names.XML : key.startsWith("xmlns") ? Names.XMLNS : null;
        if (!live || !element.hasAttribute(key)) {
            element.addAttribute(
                    namespace == null ? Name.of(null, key) : Name.prefixed(namespace, key), attribute.getValue());
        }
        if (file != null && key.startsWith("on")) {
            EventHandlers.setFromAttribute(
                    element,
                    key,
                    attribute.getValue(),
                    locate(attribute.sourceRange().valueRange().start()));
        }
    }

    private @Nullable Location locate(Range.Position position) {
        return file == null || !position.isTracked()
                ? null
                : new Location(file, position.lineNumber(), position.columnNumber());
    }
}
