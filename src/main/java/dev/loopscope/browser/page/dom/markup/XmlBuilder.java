package dev.loopscope.browser.page.dom.markup;

import dev.loopscope.browser.page.dom.CdataSection;
import dev.loopscope.browser.page.dom.Comment;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.DocumentFragment;
import dev.loopscope.browser.page.dom.DocumentType;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Namespaces;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ProcessingInstruction;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.html.ScriptState;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Unsupported;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Builds nodes from XML. It uses the JDK's parser, since jsoup's repairs what a browser refuses. */
final class XmlBuilder extends DefaultHandler2 {
    private static final Pattern DECLARATION = Pattern.compile("<\\?xml\\s[^>]*+>");

    /** All are set, since their defaults differ from one JDK to the next. Zero is no limit. */
    private static final Map<String, Integer> LIMITS = Map.of(
            "maxElementDepth", 5000,
            "elementAttributeLimit", 10_000,
            "entityExpansionLimit", 64_000,
            "entityReplacementLimit", 1_000_000,
            "totalEntitySizeLimit", 5_000_000,
            "maxGeneralEntitySizeLimit", 0,
            "maxParameterEntitySizeLimit", 1_000_000);

    /** In the message for each of those limits, whatever the locale. */
    private static final String LIMIT_CODE = "JAXP0001";

    private static final int LOOK_AHEAD = 16;

    private final Deque<Node> open = new ArrayDeque<>();
    private final Map<String, String> declared = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder();
    private boolean inDoctype;

    private XmlBuilder(Node parent) {
        open.push(parent);
    }

    /** What came before a fault stays, with a {@code parsererror} element ahead of it. */
    static boolean fill(Document document, String markup) {
        String xml = markup.startsWith("\uFEFF") ? markup.substring(1) : markup;
        Matcher declaration = DECLARATION.matcher(xml);
        if (declaration.lookingAt()) {
            document.setXmlDeclaration(declaration.group().replace('\'', '"'));
        }
        String fault = new XmlBuilder(document).read(xml);
        if (fault != null) {
            ParserError.addTo(document, fault);
        }
        return fault == null;
    }

    /** Null if the markup is not well formed. */
    static @Nullable Node fragment(Document document, @Nullable Element context, String markup) {
        StringBuilder wrapped = new StringBuilder("<context");
        if (context != null) {
            Namespaces.inScope(context)
                    .forEach((prefix, namespace) -> wrapped.append(Serializer.declaration(prefix, namespace)));
        }
        Node fragment = new DocumentFragment(document, null);
        if (new XmlBuilder(fragment).read(wrapped + ">" + markup + "</context>") != null) {
            return null;
        }
        Node wrapper = Objects.requireNonNull(fragment.firstChild());
        Tree.remove(wrapper);
        wrapper.childList().forEach(child -> Tree.place(fragment, child, null));
        return fragment;
    }

    @Override
    public void startPrefixMapping(String prefix, String namespace) {
        declared.put(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, namespace);
    }

    @Override
    public void startElement(String namespace, String local, String qualified, Attributes attributes) {
        Element element = Elements.create(document(), nameOf(namespace, qualified), null);
        ScriptState script = ScriptState.of(element);
        if (script != null) {
            script.madeByParser(false, null);
        }
        declared.forEach((name, value) -> element.addAttribute(nameOf(Names.XMLNS, name), value));
        declared.clear();
        for (int i = 0; i < attributes.getLength(); i++) {
            element.addAttribute(nameOf(attributes.getURI(i), attributes.getQName(i)), attributes.getValue(i));
        }
        element.attributesParsed();
        add(element);
        open.push(element.content());
    }

    @Override
    public void endElement(String namespace, String local, String qualified) {
        endText();
        open.pop();
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        document().meter().charge(Cost.CHARACTER, length);
        text.append(characters, start, length);
    }

    @Override
    public void ignorableWhitespace(char[] characters, int start, int length) {
        characters(characters, start, length);
    }

    /** It belongs to a DTD that was not fetched. Browsers know those of XHTML. */
    @Override
    public void skippedEntity(String name) {
        text.append(Entities.getByName(name));
    }

    @Override
    public void startCDATA() {
        endText();
    }

    @Override
    public void endCDATA() {
        Node section = new CdataSection(document(), text.toString());
        text.setLength(0);
        add(section);
    }

    @Override
    public void comment(char[] characters, int start, int length) {
        if (!inDoctype) {
            add(new Comment(document(), new String(characters, start, length)));
        }
    }

    @Override
    public void processingInstruction(String target, String data) {
        add(new ProcessingInstruction(document(), target, data));
    }

    @Override
    public void startDTD(String name, @Nullable String publicId, @Nullable String systemId) {
        add(new DocumentType(document(), name, Objects.toString(publicId, ""), Objects.toString(systemId, "")));
        inDoctype = true;
    }

    @Override
    public void endDTD() {
        inDoctype = false;
    }

    /** Null if all is well. The parser's own words are left out, since they vary with the JDK and the locale. */
    private @Nullable String read(String xml) {
        document().meter().chargeWork(Cost.XML_PARSER);
        document().meter().charge(Cost.MARKUP_CHARACTER, xml.length());
        try {
            parser().parse(
                            new InputSource(xml.contains("<!DOCTYPE") ? endingQuietly(xml) : new StringReader(xml)),
                            this);
            return null;
        } catch (SAXParseException fault) {
            if (String.valueOf(fault.getMessage()).contains(LIMIT_CODE)) {
                Unsupported.note(document().scope(), "XML that nests so deep or expands so many entities");
            }
            endText();
            return "error on line " + Math.max(1, fault.getLineNumber()) + " at column "
                    + Math.max(1, fault.getColumnNumber()) + ": the XML is not well formed";
        } catch (SAXException | IOException unplaced) {
            return "the XML is not well formed";
        }
    }

    /** JDK 17 writes to the log if the text ends inside a doctype. The spaces keep its look ahead from reaching the end early. */
    private Reader endingQuietly(String xml) {
        return new StringReader(xml + " ".repeat(LOOK_AHEAD)) {
            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                int count = super.read(into, offset, length);
                if (count < 0 && document().documentElement() == null) {
                    throw new IOException("The XML ends before its root element");
                }
                return count;
            }
        };
    }

    /** One that never opens a file or an address. */
    private SAXParser parser() {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", this);
            for (Map.Entry<String, Integer> limit : LIMITS.entrySet()) {
                parser.setProperty("jdk.xml." + limit.getKey(), limit.getValue().toString());
            }
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("The JDK's XML parser lacks a setting", e);
        }
    }

    private Document document() {
        return open.element().document();
    }

    private void add(Node node) {
        endText();
        Tree.place(open.element(), node, null);
    }

    private void endText() {
        if (!text.isEmpty()) {
            Tree.place(open.element(), new Text(document(), text.toString()), null);
            text.setLength(0);
        }
    }

    private static Name nameOf(String namespace, String qualified) {
        return Name.prefixed(namespace.isEmpty() ? null : namespace, qualified);
    }
}
