package dev.loopscope.browser.page.layout.grid;

import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.GridLine;

/** The tracks that an item takes on one axis. */
final class Span {
    int start;
    int count;
    final boolean placed;

    Span(BoxStyle item, boolean across, Template template) {
        GridLine first = item.item().gridLine(across, false);
        GridLine last = item.item().gridLine(across, true);
        placed = first.isDefinite() || last.isDefinite();
        if (!placed) {
            GridLine span = first.spans() ? first : last;
            count = span.name().isEmpty() ? Math.max(1, span.number()) : 1;
            return;
        }
        int from = first.isDefinite()
                ? find(first, "-start", template)
                : reach(first, find(last, "-end", template), -1, template);
        int to = last.isDefinite() ? find(last, "-end", template) : reach(last, from, 1, template);
        start = Math.min(from, to);
        count = Math.max(1, Math.abs(to - from));
    }

    int end() {
        return start + count;
    }

    private static int find(GridLine line, String side, Template template) {
        int number = line.number();
        if (line.name().isEmpty()) {
            return number > 0 ? number - 1 : template.size() + 1 + number;
        }
        String wanted = number == 0 && template.hasLine(line.name() + side) ? line.name() + side : line.name();
        return template.line(wanted, number == 0 ? 1 : number, number < 0 ? template.size() + 1 : -1);
    }

    /** The line that a span reaches from another, forwards or backwards. */
    private static int reach(GridLine span, int from, int direction, Template template) {
        int count = direction * Math.max(1, span.number());
        return span.name().isEmpty() ? from + count : template.line(span.name(), count, from);
    }
}
