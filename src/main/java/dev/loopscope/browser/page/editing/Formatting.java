package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.dom.Copies;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.selection.Caret;
import dev.loopscope.browser.page.selection.PageSelection;
import dev.loopscope.browser.page.selection.Paragraph;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Wraps the selected text of editable content in inline elements, or frees it from them. */
final class Formatting {
    private final PageSelection selection;
    private final Element host;
    private final boolean backward;

    /** The selected texts of each paragraph, split so that each is wholly selected. */
    private final List<List<Text>> paragraphs = new ArrayList<>();

    Formatting(Element host) {
        this.selection = PageSelection.of(host.scope());
        this.host = host;
        this.backward = selection.isBackward();
        Point start = Caret.at(selection.start()).downstream();
        Point end = Caret.at(selection.end()).point();
        if (selection.isCollapsed() || !start.isBefore(end)) {
            return;
        }
        if (end.node() instanceof Text text
                && end.offset() > 0
                && end.offset() < text.data().length()) {
            Node head = Objects.requireNonNull(
                    Surgery.splitBefore(text, end.offset()).previousSibling());
            start = start.node() == text ? new Point(head, start.offset()) : start;
            end = Point.endOf(head);
        }
        if (start.node() instanceof Text text
                && start.offset() > 0
                && start.offset() < text.data().length()) {
            start = new Point(Surgery.splitBefore(text, start.offset()), 0);
            end = end.node() == text ? Point.endOf(text) : end;
        }
        gather(Caret.at(start), Caret.at(end));
    }

    private void gather(Caret first, Caret last) {
        for (Caret from = first; from != null; ) {
            Paragraph paragraph = from.paragraph();
            boolean isLast = from.sharesParagraph(last);
            List<Text> texts = IntStream.range(from.index(), isLast ? last.index() : paragraph.length())
                    .mapToObj(i -> paragraph.unit(i).node())
                    .filter(Text.class::isInstance)
                    .map(Text.class::cast)
                    .distinct()
                    .toList();
            if (!texts.isEmpty()) {
                paragraphs.add(texts);
            }
            Paragraph next = isLast ? null : paragraph.neighbour(true);
            from = next == null ? null : new Caret(next, 0);
        }
    }

    /** Turns it off if all the text has it, and else on. For a line through or under it, only its start counts. */
    void toggle(InlineFormat format) {
        boolean isOn = paragraphs.stream()
                .flatMap(List::stream)
                .limit(format.isLine() ? 1 : Long.MAX_VALUE)
                .allMatch(format::isOn);
        remove(format.isRaisedOrLowered() ? "sup sub" : format.tags);
        if (!isOn) {
            apply(() -> host.document().createElement(Names.words(format.tags).get(0)));
        } else if (paragraphs.stream()
                .flatMap(List::stream)
                .anyMatch(text -> Caret.at(new Point(text, 0)).paragraph().isShown() && format.isOn(text))) {
            Unsupported.note(
                    host.scope(), "execCommand(\"" + format.command + "\") on text that a style sheet formats");
        }
    }

    void remove(String tags) {
        for (List<Text> texts : paragraphs) {
            for (Text text : texts) {
                for (Node wrapper = wrapperOf(text, tags); wrapper != null; wrapper = wrapperOf(text, tags)) {
                    Surgery.shed(wrapper, text, false);
                    Surgery.shed(
                            wrapper,
                            texts.stream().filter(wrapper::contains).reduce(text, (earlier, later) -> later),
                            true);
                    Surgery.unwrap(wrapper);
                }
            }
        }
        reselect();
    }

    /** For {@code removeFormat}. */
    void clear() {
        remove("b strong i em u s strike sub sup code font small big");
        if (paragraphs.stream()
                .flatMap(List::stream)
                .anyMatch(text -> wrapperOf(text, "span") instanceof Element span && span.hasInlineStyle())) {
            Unsupported.note(host.scope(), "execCommand(\"removeFormat\") on text that a style attribute formats");
        }
    }

    void apply(Supplier<Element> make) {
        for (List<Text> texts : paragraphs) {
            Node first = texts.get(0);
            Node last = texts.get(texts.size() - 1);
            Node common = Surgery.parentOf(first);
            while (!common.contains(last)) {
                common = Surgery.parentOf(common);
            }
            Node from = lift(first, common, false);
            Node stop = lift(last, common, true).nextSibling();
            Element wrapper = make.get();
            Surgery.wrap(
                    Stream.iterate(from, node -> node != stop, Node::nextSibling)
                            .toList(),
                    wrapper);
            merge(wrapper, wrapper.nextSibling());
            merge(wrapper.previousSibling(), wrapper);
        }
        reselect();
    }

    /** The common ancestor's child that holds the text, and nothing beyond it on that side. */
    private static Node lift(Node text, Node common, boolean following) {
        Node top = text;
        while (top.parent() != common) {
            top = Surgery.parentOf(top);
        }
        Surgery.shed(top, text, following);
        return top;
    }

    private static void merge(@Nullable Node first, @Nullable Node second) {
        if (first instanceof Element left
                && second instanceof Element right
                && Copies.areEqual(Copies.childless(left), Copies.childless(right))) {
            right.childList().forEach(child -> Tree.append(left, child));
            Tree.remove(right);
        }
    }

    private @Nullable Node wrapperOf(Text text, String tags) {
        Node above = text.parent();
        while (above != null && above != host && !Surgery.is(above, tags)) {
            above = above.parent();
        }
        return above == host ? null : above;
    }

    private void reselect() {
        if (!paragraphs.isEmpty()) {
            List<Text> last = paragraphs.get(paragraphs.size() - 1);
            Point start = new Point(paragraphs.get(0).get(0), 0);
            Point end = Point.endOf(last.get(last.size() - 1));
            selection.set(backward ? end : start, backward ? start : end);
        }
    }
}
