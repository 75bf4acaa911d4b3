package dev.loopscope.browser.page.dom.markup;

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
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.custom.CustomElements;
import dev.loopscope.browser.page.dom.forms.FormControl;
import dev.loopscope.browser.page.dom.forms.FormElement;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.html.EventHandlers;
import dev.loopscope.browser.page.dom.html.InertScript;
import dev.loopscope.browser.page.dom.html.Parsed;
import dev.loopscope.browser.page.dom.html.ScriptState;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.result.Location;
import dev.loopscope.web.Unsupported;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/**
 * Builds nodes from HTML, one at a time and in tree order, so that a page can stop at each script.
 *
 * <p>jsoup parses all of the markup first. Scripts can tell only if later markup moves what came before it.
 */
public final class NodeBuilder {
    /** DEPARTURE: Chromium's parser adds no more to a text node that is this long. */
    private static final int LONGEST_JOINED = 65_536;

    /** jsoup drops any more. */
    private static final int MOST_ATTRIBUTES = 512;

    /** The attributes of SVG and MathML elements that the parser gives a namespace. */
    private static final Map<String, Name> FOREIGN = Stream.of(
                    "xlink:actuate xlink:arcrole xlink:href xlink:role xlink:show xlink:title xlink:type xml:lang xml:space xmlns xmlns:xlink"
                            .split(" "))
            .collect(Collectors.toUnmodifiableMap(
                    key -> key,
                    key -> Name.prefixed(
                            key.startsWith("xlink") ? Names.XLINK : key.startsWith("xmlns") ? Names.XMLNS : Names.XML,
                            key)));

    private record Open(Node parent, Iterator<org.jsoup.nodes.Node> children) {}

    /** The source's elements whose nodes are known, or wanted. The content of a known one goes into that node. */
    final Map<org.jsoup.nodes.Element, @Nullable Node> nodeOf = new HashMap<>(0);

    /** A comment of the source that is no part of the markup. */
    org.jsoup.nodes.@Nullable Node leftOut;

    /** True if templates become shadow roots, as they always do in a page. */
    boolean declaresShadowRoots;

    private final Deque<Open> open = new ArrayDeque<>();
    private final ParsedHtml parsed;

    /** The controls still to be built that belong to a form which the parser closed early. */
    private final Map<org.jsoup.nodes.Element, FormElement> owners = new HashMap<>(0);

    /** True for a page, whose scripts will run and whose custom elements are constructed before they get attributes. */
    private final boolean live;

    NodeBuilder(Node parent, ParsedHtml parsed, boolean live) {
        this.parsed = parsed;
        this.live = live;
        open.push(new Open(parent, parsed.nodes.iterator()));
    }

    /** Code in the markup gets its true lines in that file. */
    public static NodeBuilder ofPage(Document document, String markup, String file) {
        Text.charge(document.meter(), Cost.MARKUP_CHARACTER, ParsedHtml.withLineFeeds(markup));
        return new NodeBuilder(document, ParsedHtml.ofPage(markup, file), true);
    }

    void buildAll() {
        while (!open.isEmpty()) {
            buildToNextScript();
        }
    }

    /** Returns a script that is complete and in place, or null at the end. */
    public @Nullable ScriptState buildToNextScript() {
        while (!open.isEmpty()) {
            Open top = open.element();
            if (top.children.hasNext()) {
                build(top.parent, top.children.next());
            } else if (ScriptState.of(open.pop().parent) != null && live && top.parent.isConnected()) {
                return ScriptState.of(top.parent);
            }
        }
        return null;
    }

    private void build(Node parent, org.jsoup.nodes.Node source) {
        Document document = parent.document();
        if (source instanceof org.jsoup.nodes.Element element) {
            Node known = nodeOf.get(element);
            Node holder = known != null ? known : enter(parent, element);
            nodeOf.replace(element, holder);
            open.push(new Open(holder, element.childNodes().iterator()));
        } else if (source instanceof TextNode text) {
            text(parent, text.getWholeText());
        } else if (source instanceof DataNode data) {
            text(parent, data.getWholeData());
        } else if (source instanceof org.jsoup.nodes.Comment comment && !comment.equals(leftOut)) {
            insert(parent, new Comment(document, comment.getData()));
        } else if (source instanceof org.jsoup.nodes.ProcessingInstruction instruction) {
            insert(parent, new ProcessingInstruction(document, instruction.target(), instruction.data()));
        } else if (source instanceof org.jsoup.nodes.DocumentType type) {
            insert(parent, new DocumentType(document, type.name(), type.publicId(), type.systemId()));
        }
    }

    /** Returns the node that its content goes into. */
    private Node enter(Node parent, org.jsoup.nodes.Element source) {
        Element early = live && source.nameIs("body") ? parent.document().body() : null;
        if (early != null) {
            source.attributes().forEach(attribute -> addAttribute(early, attribute));
            return early;
        }
        Node shadow = (live || declaresShadowRoots)
                        && source.elementIs("template", Names.HTML)
                        && parent instanceof Element host
                ? ShadowRoot.declare(host, Names.lower(source.attr("shadowrootmode")), source::hasAttr)
                : null;
        if (shadow != null) {
            return shadow;
        }
        Element element = element(parent.document(), source);
        if (element instanceof FormElement form
                && source instanceof org.jsoup.nodes.FormElement given
                && given.childrenSize() == 0) {
            given.elements().forEach(control -> owners.put(control, form));
        } else if (element instanceof FormControl control && owners.containsKey(source)) {
            owners.remove(source).own(control);
        }
        insert(parent, element);
        return element.content();
    }

    private void insert(Node parent, Node node) {
        Tree.place(parent, node, null);
        if (live) {
            parent.forest().settle();
        }
    }

    private void text(Node parent, String data) {
        if (data.isEmpty() || parent instanceof Document) {
            return;
        }
        Runnable add =
                parent.lastChild() instanceof Text earlier && earlier.data().length() < LONGEST_JOINED
                        ? () -> earlier.append(data)
                        : () -> insert(parent, new Text(parent.document(), data));
        // Blank lines at the end of a file must not move the clock.
        if (live && data.isBlank() && parent instanceof Element element && element.is("body")) {
            parent.meter().free(add);
        } else {
            add.run();
        }
    }

    private Element element(Document document, org.jsoup.nodes.Element source) {
        Name name = Name.of(source.tag().namespace(), source.tagName());
        String is = source.hasAttr("is") ? source.attr("is") : null;
        boolean constructs = live && CustomElements.isDefined(document, is != null ? is : name.local());
        if (constructs) {
            document.scope().agent().runCallback(() -> {});
        }
        Element element = live ? Elements.construct(document, name, is) : Elements.create(document, name, is);
        ScriptState script = ScriptState.of(element);
        if (script != null) {
            if (live && parsed.isCutShort(source)) {
                element.scope()
                        .recorder()
                        .emit(new InertScript(InertScript.Cause.NO_END_TAG, parsed.placeOfContent(source)));
            }
            script.madeByParser(live && !parsed.isCutShort(source), parsed.placeOfContent(source));
            if (live && parsed.isOutOfTurn(source)) {
                document.scope()
                        .recorder()
                        .emit(new Unsupported(
                                "a script in a table whose markup is misplaced", parsed.placeOfContent(source)));
            }
        } else if (live && element instanceof Parsed own) {
            own.madeByParser(parsed.placeOfContent(source));
        }
        if (source.attributesSize() >= MOST_ATTRIBUTES) {
            Unsupported.note(document.scope(), "a tag with " + MOST_ATTRIBUTES + " attributes or more");
        }
        if (source.attributesSize() > 0) {
            source.attributes().forEach(attribute -> addAttribute(element, attribute));
            element.attributesParsed();
        }
        if (constructs) {
            document.forest().settle();
        }
        return element;
    }

    private void addAttribute(Element element, org.jsoup.nodes.Attribute attribute) {
        String key = attribute.getKey();
        if (!live || !element.hasAttribute(key)) {
            Name foreign = element.isHtml() ? null : FOREIGN.get(key);
            element.addAttribute(foreign != null ? foreign : Name.of(null, key), attribute.getValue());
        }
        Location place = key.startsWith("on") ? parsed.placeOfValue(attribute) : null;
        if (place != null) {
            EventHandlers.setFromAttribute(element, key, attribute.getValue(), place);
        }
    }
}
