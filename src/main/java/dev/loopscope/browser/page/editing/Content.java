package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.dom.ranges.StaticRange;
import dev.loopscope.browser.page.selection.Caret;
import dev.loopscope.browser.page.selection.PageSelection;
import dev.loopscope.browser.page.selection.Stride;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits to an element that is {@code contenteditable}. */
final class Content implements Editable {
    private final Element host;
    private final PageSelection selection;
    private final Supplier<String> paragraphTag;

    /** Formats that were toggled at a caret, and wait for text. They lapse when the selection moves. */
    private final Set<InlineFormat> toggled = EnumSet.noneOf(InlineFormat.class);

    private int toggledAt;

    Content(Element host, Supplier<String> paragraphTag) {
        this.host = host;
        this.selection = PageSelection.of(host.scope());
        this.paragraphTag = paragraphTag;
    }

    @Override
    public Element element() {
        return host;
    }

    @Override
    public List<StaticRange> targetRanges(@Nullable Stride deleting, boolean forward) {
        Point caret = Caret.at(selection.start()).point();
        return List.of(
                deleting == null && selection.isCollapsed()
                        ? new StaticRange(caret, caret)
                        : new Deletion(host).reach(Objects.requireNonNullElse(deleting, Stride.CHARACTER), forward));
    }

    @Override
    public String insert(String text) {
        List<InlineFormat> formats = List.copyOf(pending());
        insertion().text(text);
        Point end = selection.end();
        if (!formats.isEmpty() && end.node() instanceof Text && end.offset() >= text.length()) {
            selection.set(new Point(end.node(), end.offset() - text.length()), end);
            formats.forEach(format -> new Formatting(host).toggle(format));
            selection.collapse(selection.end());
        }
        return text;
    }

    @Override
    public boolean breakLine(boolean asParagraph) {
        if (asParagraph) {
            insertion().paragraph();
        } else {
            insertion().lineBreak();
        }
        return true;
    }

    @Override
    public boolean delete(Stride stride, boolean forward) {
        Node first = selection.start().node();
        List<InlineFormat> formats = Stream.of(InlineFormat.values())
                .filter(format -> format.isByTag(first))
                .toList();
        boolean deleted = new Deletion(host).byKey(stride, forward);
        // What is typed next keeps the look of a text that has gone whole.
        if (deleted && !first.isConnected()) {
            formats.stream()
                    .filter(format -> !format.isByTag(selection.start().node()))
                    .forEach(pending()::add);
        }
        return deleted;
    }

    Insertion insertion() {
        return new Insertion(host, paragraphTag.get());
    }

    /** Returns false if it only waits for text. */
    boolean toggle(InlineFormat format) {
        if (!selection.isCollapsed()) {
            new Formatting(host).toggle(format);
            return true;
        }
        if (!pending().remove(format)) {
            toggled.add(format);
        }
        return false;
    }

    boolean isOn(InlineFormat format) {
        Caret caret = Caret.at(selection.start());
        return format.isOn((selection.isCollapsed() ? caret.point() : caret.downstream()).node())
                != pending().contains(format);
    }

    private Set<InlineFormat> pending() {
        if (toggledAt != selection.version()) {
            toggledAt = selection.version();
            toggled.clear();
        }
        return toggled;
    }
}
