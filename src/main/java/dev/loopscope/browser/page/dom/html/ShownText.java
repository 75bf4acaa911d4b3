package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.selection.TextRole;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://html.spec.whatwg.org/#rendered-text-collection-steps">Collects the text</a> that an element shows.
 *
 * <p>Whether a space ends its line is known only later. So all are written, and those that do are dropped at the end,
 * when the line breaks around blocks are put in too.
 */
final class ShownText {
    /** What they hold is not shown as text. */
    private static final Set<String> OPAQUE =
            Set.of("audio", "canvas", "iframe", "meter", "progress", "textarea", "video");

    /** The line that is being written. */
    private static final class Line {
        /** At its start, and after a space that collapses, another adds nothing. */
        boolean dropsSpace = true;

        /** Where its last space is, if that would collapse at its end; else -1. */
        int trailingSpace = -1;

        /** The inline element that it starts in, until it has content. Looking at what precedes that waits for a space. */
        @Nullable
        Element startsIn;

        boolean takesSpace() {
            boolean takes = startsIn != null ? TextFlow.keepsSpaceBeside(startsIn, false) : !dropsSpace;
            startsIn = null;
            return takes;
        }
    }

    private final StringBuilder written = new StringBuilder();
    private final BitSet dropped = new BitSet();
    private final BitSet breakAt = new BitSet();
    private final BitSet blankLineAt = new BitSet();
    private final Deque<Line> outerLines = new ArrayDeque<>(0);

    /** The rows that have had a cell, and the tables that have had a row. */
    private final Set<Node> begun = new HashSet<>(0);

    private Line line = new Line();

    private ShownText() {}

    static String of(Element top) {
        ShownText text = new ShownText();
        boolean isInline = TextFlow.of(top) == TextFlow.INLINE;
        text.line.startsIn = isInline ? top : null;
        if (!OPAQUE.contains(top.localName()) && !isFolded(top)) {
            text.walk(top);
        }
        if (!(isInline && text.line.trailingSpace >= 0 && TextFlow.keepsSpaceBeside(top, true))) {
            text.endLine();
        }
        return text.joined();
    }

    private void walk(Element top) {
        Node node = top.firstChild();
        top.meter().chargeStep(Cost.DOM_VISIT);
        while (node != null) {
            top.meter().chargeStep(Cost.DOM_VISIT);
            Node next = enter(node) ? node.firstChild() : null;
            for (Node done = node; next == null && done != top; done = Objects.requireNonNull(done.parent())) {
                leave(done);
                next = done.nextSibling();
            }
            node = next;
        }
    }

    /** Returns true if its children may show. */
    private boolean enter(Node node) {
        if (node instanceof Text text && !isFolded(text) && !isBetweenOptions(text)) {
            write(text);
        }
        TextFlow flow = flowOf(node);
        if (flow == TextFlow.NONE || !(node instanceof Element element)) {
            return false;
        }
        if (flow == TextFlow.ATOM || flow == TextFlow.APART) {
            outerLines.push(line);
            line = new Line();
        } else if (flow == TextFlow.BLOCK || element.is("br")) {
            endLine();
        }
        if (isVisible(element)) {
            written.append(separatorBefore(element));
            markBreaks(element, flow);
        }
        return !OPAQUE.contains(element.localName());
    }

    private void leave(Node node) {
        TextFlow flow = flowOf(node);
        if (flow == TextFlow.NONE || !(node instanceof Element element)) {
            return;
        }
        if (flow != TextFlow.INLINE) {
            endLine();
        }
        if (flow == TextFlow.ATOM || flow == TextFlow.APART) {
            line = outerLines.pop();
        }
        if (flow == TextFlow.ATOM) {
            noteContent();
        }
        if (isVisible(element)) {
            markBreaks(element, flow);
        }
    }

    private String separatorBefore(Element element) {
        Element parent = Objects.requireNonNull(element.parentElement());
        return switch (TextRole.valueOf(element, "display")) {
            case "table-cell" -> begun.add(parent) ? "" : "\t";
            case "table-row" ->
                begun.add(
                                TextRole.valueOf(parent, "display").endsWith("-group")
                                        ? Objects.requireNonNullElse(parent.parent(), parent)
                                        : parent)
                        ? ""
                        : "\n";
            default -> element.is("br") ? "\n" : "";
        };
    }

    private void markBreaks(Element element, TextFlow flow) {
        String display = TextRole.valueOf(element, "display");
        if (element.is("p")) {
            blankLineAt.set(written.length());
        } else if ((flow == TextFlow.BLOCK || flow == TextFlow.APART)
                && (!display.startsWith("table-") || display.equals("table-caption"))) {
            breakAt.set(written.length());
        }
    }

    private void write(Text text) {
        Element parent = text.parentElement();
        text.meter().charge(Cost.CHARACTER, text.data().length());
        String spacing = TextRole.valueOf(parent, "white-space");
        boolean keepsAll = Names.hasWord("pre pre-wrap break-spaces", spacing);
        boolean visible = isVisible(parent);
        String shown = TextRole.transformed(
                parent, text.data(), line.dropsSpace || written.isEmpty() ? ' ' : written.charAt(written.length() - 1));
        for (int i = 0; i < shown.length(); i++) {
            char c = shown.charAt(i);
            if (c == '\n' && (keepsAll || spacing.equals("pre-line"))) {
                endLine();
            } else if (keepsAll || !Names.isSpace(c)) {
                noteContent();
            } else if (!line.takesSpace()) {
                continue;
            } else {
                c = ' ';
                line.dropsSpace = true;
                line.trailingSpace = visible ? written.length() : -1;
            }
            if (visible) {
                written.append(c);
            }
        }
    }

    private void noteContent() {
        line.startsIn = null;
        line.dropsSpace = false;
        line.trailingSpace = -1;
    }

    private void endLine() {
        if (line.trailingSpace >= 0) {
            dropped.set(line.trailingSpace);
        }
        line.startsIn = null;
        line.dropsSpace = true;
        line.trailingSpace = -1;
    }

    /** Breaks that meet count as the longest of them, and those at either end as none. */
    private String joined() {
        StringBuilder text = new StringBuilder(written.length());
        int breaks = 0;
        for (int i = 0; i < written.length(); i++) {
            breaks = Math.max(breaks, blankLineAt.get(i) ? 2 : breakAt.get(i) ? 1 : 0);
            if (!dropped.get(i)) {
                text.append("\n".repeat(text.isEmpty() ? 0 : breaks)).append(written.charAt(i));
                breaks = 0;
            }
        }
        return text.toString();
    }

    private static boolean isBetweenOptions(Text text) {
        return text.parent() instanceof Element parent && (parent.is("select") || parent.is("optgroup"));
    }

    private static TextFlow flowOf(Node node) {
        return node instanceof Element element && !isFolded(element) ? TextFlow.of(element) : TextFlow.NONE;
    }

    private static boolean isVisible(@Nullable Element element) {
        return !Names.hasWord("hidden collapse", TextRole.valueOf(element, "visibility"));
    }

    /** In closed details or skipped contents, or in a shadow host that has no slot for it. */
    private static boolean isFolded(Node node) {
        if (node.parent() instanceof Element parent && Box.of(parent).skips()) {
            return true;
        }
        if (node.parent() instanceof Element host && host.shadowRoot() != null) {
            return Slots.slotOf(node) == null;
        }
        return node.parent() instanceof DetailsElement details
                && !details.hasAttribute("open")
                && !(node instanceof Element element && element.is("summary"));
    }
}
