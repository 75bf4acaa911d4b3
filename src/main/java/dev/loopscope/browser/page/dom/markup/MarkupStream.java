package dev.loopscope.browser.page.dom.markup;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/**
 * HTML that comes in pieces, as {@code document.write} gives it.
 *
 * <p>jsoup cannot pause. So each piece is parsed behind the start tags of the elements that are still open, and ahead of
 * a comment. Where that comment lands tells what is open now. If it is swallowed, the piece ended inside a tag or raw
 * text, and waits for the next one.
 */
public final class MarkupStream {
    private static final String MARK = "loopscope-mark";
    private static final String COMMENT = "<!--" + MARK + "-->";
    private static final Set<String> OF_HEAD =
            Set.of("base", "link", "meta", "noscript", "script", "style", "template", "title");

    private static final Pattern FORMATTING =
            Pattern.compile("(?i)<(?:a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)[\\s/>]");

    private Element parent;
    private String held = "";

    /** The last piece closed a formatting element only by implication, so a browser would open it again. */
    private boolean owesFormatting;

    /** Outermost first, each with its node in {@link #built}. */
    private List<org.jsoup.nodes.Element> open = List.of();

    private Map<org.jsoup.nodes.Element, @Nullable Node> built = Map.of();

    public MarkupStream(Element parent) {
        this.parent = parent;
    }

    public boolean endsInsideTag() {
        return !held.isEmpty();
    }

    public boolean endsInsideElement() {
        return !open.isEmpty() || owesFormatting;
    }

    /** Returns the builder of what the piece adds; null if it has to wait. */
    public @Nullable NodeBuilder write(String piece) {
        List<Node> reopened =
                open.stream().map(built::get).takeWhile(Objects::nonNull).toList();
        String markup = startTags(reopened) + held + piece + COMMENT;
        parent.meter().charge(Cost.MARKUP_CHARACTER, markup.length() - COMMENT.length());
        ParsedHtml parsed = parse(markup);
        List<org.jsoup.nodes.Node> all = nodesOf(parsed).toList();
        org.jsoup.nodes.Node mark = all.stream()
                .filter(node ->
                        node instanceof Comment comment && comment.getData().equals(MARK))
                .findFirst()
                .orElse(null);
        if (mark == null || piece.endsWith("<")) {
            held += piece;
            return null;
        }
        held = "";
        if (parent.is("head")
                && (parent.document().body() != null || !parsed.nodes.stream().allMatch(MarkupStream::suitsHead))) {
            parent = bodyOf(parent.document());
        }
        if ((owesFormatting && !piece.isEmpty()) || movesEarlierNodes(all, reopened.size())) {
            Unsupported.note(parent.scope(), "document.write of tags that are misnested across calls");
        }
        open = ancestorsOf(mark);
        owesFormatting = (owesFormatting && piece.isEmpty())
                || (FORMATTING.matcher(markup).find() && reopensFormatting(markup));

        NodeBuilder builder = new NodeBuilder(parent, parsed, parent.document().isPage());
        builder.leftOut = mark;
        built = builder.nodeOf;
        open.forEach(element -> built.put(element, null));
        match(all, reopened);
        return builder;
    }

    private ParsedHtml parse(String markup) {
        return ParsedHtml.ofFragment(
                parent.is("head") ? null : parent, markup, parent.document().isPage());
    }

    private static Stream<org.jsoup.nodes.Node> nodesOf(ParsedHtml parsed) {
        return parsed.nodes.stream().flatMap(org.jsoup.nodes.Node::nodeStream);
    }

    /** True if an element that came next would land inside more elements than are open. */
    private boolean reopensFormatting(String markup) {
        return nodesOf(parse(markup + "<" + MARK + ">"))
                .anyMatch(node -> node.nameIs(MARK) && ancestorsOf(node).size() > open.size());
    }

    /** The elements that were opened again lead the piece, each inside the last, unless the parser has moved things among them. */
    private static boolean movesEarlierNodes(List<org.jsoup.nodes.Node> all, int reopened) {
        return IntStream.range(0, reopened)
                .anyMatch(i -> i >= all.size()
                        || !all.get(i).attr(MARK).equals(Integer.toString(i))
                        || (i > 0 && !all.get(i - 1).equals(all.get(i).parent())));
    }

    private String startTags(List<Node> reopened) {
        StringBuilder tags = new StringBuilder();
        for (int i = 0; i < reopened.size(); i++) {
            tags.append('<')
                    .append(open.get(i).tagName())
                    .append(' ')
                    .append(MARK)
                    .append('=')
                    .append(i)
                    .append('>');
        }
        // The parser drops a line break that follows this start tag, which must not be the piece's own.
        boolean resumesPre = !reopened.isEmpty()
                && reopened.get(reopened.size() - 1) instanceof Element last
                && last.is("pre")
                && last.firstChild() != null;
        return tags + (resumesPre ? "\n" : "");
    }

    /** A misnested end tag makes the parser copy an element, mark and all. Only the first stands for the node. */
    private void match(List<org.jsoup.nodes.Node> all, List<Node> reopened) {
        Map<String, Node> unmatched = new HashMap<>();
        reopened.forEach(node -> unmatched.put(Integer.toString(unmatched.size()), node));
        for (org.jsoup.nodes.Node node : all) {
            if (node instanceof org.jsoup.nodes.Element element && element.hasAttr(MARK)) {
                built.put(element, unmatched.remove(element.attr(MARK)));
                element.removeAttr(MARK);
            }
        }
    }

    /** The outermost parent is only jsoup's stand-in for the context. */
    private static List<org.jsoup.nodes.Element> ancestorsOf(org.jsoup.nodes.Node mark) {
        List<org.jsoup.nodes.Element> above =
                new ArrayList<>(Objects.requireNonNull(mark.parentElement()).parents());
        Collections.reverse(above);
        above.add(mark.parentElement());
        return above.subList(1, above.size());
    }

    private static boolean suitsHead(org.jsoup.nodes.Node node) {
        return node instanceof TextNode text
                ? text.isBlank()
                : node instanceof Comment || OF_HEAD.contains(node.normalName());
    }

    private static Element bodyOf(Document document) {
        Element body = document.body();
        if (body == null) {
            body = document.createElement("body");
            Tree.append(Objects.requireNonNullElse(document.documentElement(), document), body);
        }
        return body;
    }
}
