package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.selection.Caret;
import dev.loopscope.browser.page.selection.PageSelection;
import dev.loopscope.browser.page.selection.Paragraph;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Changes what kind of block the selected paragraphs of editable content are. */
final class Blocks {
    static final String FORMATS =
            "address article aside blockquote dd div dl dt footer h1 h2 h3 h4 h5 h6 header hgroup main nav p pre section";

    private final PageSelection selection;
    private final Element host;
    private final List<Paragraph> paragraphs = new ArrayList<>();

    /** Those of each paragraph, taken before any of them moves. */
    private final Map<Paragraph, List<Node>> nodes = new HashMap<>();

    private final Point start;
    private final Point end;

    Blocks(Element host) {
        this.selection = PageSelection.of(host.scope());
        this.host = host;
        Caret first = Caret.at(selection.start());
        Caret last = Caret.at(selection.end());
        start = first.point();
        end = last.point();
        for (Paragraph each = first.paragraph(); each != null; each = each.neighbour(true)) {
            paragraphs.add(each);
            nodes.put(each, each.nodes());
            if (new Caret(each, 0).sharesParagraph(last)) {
                break;
            }
        }
        if (paragraphs.stream().anyMatch(each -> each.text().contains("\n"))) {
            Unsupported.note(host.scope(), "a block command of execCommand on a paragraph with line breaks");
        }
    }

    void format(String tag) {
        Element block = host.document().createElement(tag);
        for (Paragraph paragraph : paragraphs) {
            Node old = paragraph.block();
            boolean replaces = old != host && paragraph.fillsBlock() && Surgery.is(old, FORMATS);
            if (block.parent() == null) {
                Tree.insert(replaces ? Surgery.parentOf(old) : old, block, replaces ? old : paragraph.after());
            } else {
                Tree.append(block, host.document().createElement("br"));
            }
            moveInto(paragraph, block);
        }
        Surgery.keepOpen(block);
        reselect(block);
    }

    /** Makes them the items of a list, or frees them if they are those of such a list already. */
    void toggleList(String tag) {
        Node old = paragraphs.get(0).block();
        if (Surgery.is(old, "li") && old != host && old.parent() != host) {
            leaveList(Surgery.parentOf(old), tag);
            return;
        }
        if (Stream.of(
                        paragraphs.get(0).neighbour(false),
                        paragraphs.get(paragraphs.size() - 1).neighbour(true))
                .anyMatch(beside -> beside != null && Surgery.is(beside.block().parent(), tag))) {
            Unsupported.note(host.scope(), "making a list with execCommand beside another that it would join");
        }
        Element list = host.document().createElement(tag);
        boolean isNeedless = Surgery.is(old, "div") && old.parent() == host && host.firstChild() == host.lastChild();
        Tree.insert(
                isNeedless ? host : old,
                list,
                isNeedless ? old : paragraphs.get(0).after());
        for (Paragraph paragraph : paragraphs) {
            Element item = host.document().createElement("li");
            Tree.append(list, item);
            moveInto(paragraph, item);
            Surgery.keepOpen(item);
        }
        if (start.equals(end)) {
            selection.collapse(Caret.at(new Point(list, 0)).point());
        } else {
            reselect(list);
        }
    }

    private void leaveList(Node list, String tag) {
        List<Node> items = paragraphs.stream()
                .map(Paragraph::block)
                .filter(item -> item.parent() == list)
                .toList();
        Surgery.shed(list, items.get(0), false);
        Surgery.shed(list, items.get(items.size() - 1), true);
        Node parent = Surgery.parentOf(list);
        if (Surgery.is(list, tag)) {
            items.subList(1, items.size())
                    .forEach(item -> Tree.insert(list, host.document().createElement("br"), item));
            items.forEach(Surgery::unwrap);
        } else {
            Surgery.wrap(items, host.document().createElement(tag));
        }
        Surgery.unwrap(list);
        reselect(parent);
    }

    private void moveInto(Paragraph paragraph, Element block) {
        Objects.requireNonNull(nodes.get(paragraph)).stream()
                .filter(node -> !node.contains(block))
                .forEach(node -> Tree.append(block, node));
        Surgery.prune(paragraph.block(), host);
    }

    /** Points in texts have moved with them. */
    private void reselect(Node made) {
        Point fallback = Caret.at(new Point(made, 0)).point();
        selection.set(start.node() instanceof Text ? start : fallback, end.node() instanceof Text ? end : fallback);
    }
}
