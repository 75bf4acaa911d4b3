package dev.loopscope.browser.page.dom.markup;

import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.result.Location;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.ParseSettings;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/**
 * What jsoup makes of some HTML, put right where it departs from a browser.
 *
 * <p>jsoup leaves line breaks as they are, keeps white space outside the head and body, always parses the content of
 * {@code noscript}, and knows a fragment's form only through its own tree.
 */
final class ParsedHtml {
    private static final String DOCTYPE = "<!doctype html>";
    private static final Pattern LEADS_WITH_DOCTYPE = Pattern.compile(
            "(?:\\s++|(?><!--.*?-->)|<\\?[^>]*+>)*+<!doctype", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern NOSCRIPT = Pattern.compile("<noscript", Pattern.CASE_INSENSITIVE);
    private static final Pattern FORM = Pattern.compile("<form", Pattern.CASE_INSENSITIVE);

    final List<Node> nodes;

    private final @Nullable String file;

    /** How many characters were put ahead of the first line. */
    private final int lead;

    private ParsedHtml(List<Node> nodes, @Nullable String file, int lead) {
        this.nodes = nodes;
        this.file = file;
        this.lead = lead;
    }

    /** A page with no doctype gets one, so that it is in standards mode. */
    static ParsedHtml ofPage(String markup, String file) {
        String own = withLineFeeds(markup.startsWith("\uFEFF") ? markup.substring(1) : markup);
        String lead = LEADS_WITH_DOCTYPE.matcher(own).lookingAt() ? "" : DOCTYPE;
        String text = lead + own;
        Document parsed = document(text);
        if (NOSCRIPT.matcher(text).find()) {
            flattenNoscripts(parsed.childNodes(), text);
        }
        return new ParsedHtml(parsed.childNodes(), file, lead.length());
    }

    static ParsedHtml ofDocument(String markup) {
        return new ParsedHtml(document(withLineFeeds(markup)).childNodes(), null, 0);
    }

    /** With no context, it is parsed as the content of a body. */
    static ParsedHtml ofFragment(
            dev.loopscope.browser.page.dom.@Nullable Element context, String markup, boolean scripting) {
        String text = withLineFeeds(markup);
        if (scripting && context != null && context.is("noscript")) {
            return new ParsedHtml(List.of(new TextNode(text)), null, 0);
        }
        boolean flattens = scripting && NOSCRIPT.matcher(text).find();
        List<Node> nodes =
                Parser.htmlParser().setTrackPosition(flattens).parseFragmentInput(text, standIn(context, text), "");
        if (flattens) {
            flattenNoscripts(nodes, text);
        }
        return new ParsedHtml(nodes, null, 0);
    }

    static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Where an element's content starts in the page; null for other markup. */
    @Nullable
    Location placeOfContent(Element element) {
        return file == null ? null : locate(file, element.sourceRange().end());
    }

    @Nullable
    Location placeOfValue(Attribute attribute) {
        return file == null
                ? null
                : locate(file, attribute.sourceRange().valueRange().start());
    }

    /**
     * True if the parser has moved markup out of a table, and so past this script or with it. The script then sees more or
     * less of the page than it would while that was being parsed.
     */
    boolean isOutOfTurn(Element script) {
        if (file == null) {
            return false;
        }
        int start = script.sourceRange().startPos();
        for (Element part = script; part != null; part = part.parent()) {
            Element moved = part.nameIs("table") ? part.previousElementSibling() : null;
            Element table = part.nextElementSibling();
            if ((moved != null && moved.sourceRange().startPos() > start)
                    || (table != null
                            && table.nameIs("table")
                            && table.sourceRange().startPos() < start)) {
                return true;
            }
        }
        return false;
    }

    /** True if the page ended before its end tag came. */
    boolean isCutShort(Element element) {
        return file != null && element.endSourceRange().isImplicit();
    }

    private @Nullable Location locate(String name, Range.Position position) {
        int line = position.lineNumber();
        return position.isTracked() ? new Location(name, line, position.columnNumber() - (line == 1 ? lead : 0)) : null;
    }

    private static Document document(String text) {
        Document parsed = Parser.htmlParser().setTrackPosition(true).parseInput(text, "");
        for (Node node = parsed.head().previousSibling(); node != null; node = node.previousSibling()) {
            if (node instanceof TextNode space) {
                space.text("");
            }
        }
        if (parsed.body().nameIs("body")) {
            moveSpaceInto(parsed.body());
        }
        return parsed;
    }

    /** White space that follows the closing tags belongs in the body, in source order with any content that does too. */
    private static void moveSpaceInto(Element body) {
        List<Node> children = new ArrayList<>(body.childNodes());
        Deque<TextNode> strays = new ArrayDeque<>();
        for (Node closed = body; closed != null; closed = closed.parent()) {
            for (Node next = closed.nextSibling(); next != null; next = next.nextSibling()) {
                if (next instanceof TextNode space) {
                    strays.add(space);
                }
            }
        }
        if (strays.isEmpty()) {
            return;
        }
        body.empty();
        for (Node child : children) {
            while (!strays.isEmpty()
                    && strays.element().sourceRange().startPos()
                            < child.sourceRange().startPos()) {
                moveText(strays.remove(), body);
            }
            body.appendChild(child);
        }
        strays.forEach(space -> moveText(space, body));
    }

    private static void moveText(TextNode text, Element parent) {
        parent.appendText(text.getWholeText());
        text.text("");
    }

    /** Where scripts run, what a {@code noscript} holds is only text. */
    private static void flattenNoscripts(List<Node> nodes, String text) {
        for (Node top : nodes) {
            top.filter((node, depth) -> {
                if (node instanceof Element element && element.elementIs("noscript", Names.HTML)) {
                    Range end = element.endSourceRange();
                    int start = element.sourceRange().endPos();
                    element.empty()
                            .appendText(text.substring(
                                    start, end.isImplicit() ? text.length() : Math.max(start, end.startPos())));
                }
                return NodeFilter.FilterResult.CONTINUE;
            });
        }
    }

    private static Element standIn(dev.loopscope.browser.page.dom.@Nullable Element context, String text) {
        if (context == null) {
            return new Element("body");
        }
        String namespace = Objects.requireNonNullElse(context.name().namespace(), Names.HTML);
        Element standIn = new Element(Tag.valueOf(context.localName(), namespace, ParseSettings.preserveCase), "");
        if (FORM.matcher(text).find()
                && (context.is("form")
                        || context.ancestor(dev.loopscope.browser.page.dom.forms.FormElement.class) != null)) {
            new FormElement(Tag.valueOf("form"), "", null).appendChild(standIn);
        }
        return standIn;
    }
}
