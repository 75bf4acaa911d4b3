package dev.loopscope.browser.page.layout.grid;

import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import java.util.List;

/** The tracks that an item takes on one axis. */
final class Span {
    /** One of an item's four placement properties. A number of zero is none. */
    private record Line(boolean spans, int number, String name) {
        static Line of(String value) {
            boolean spans = false;
            int number = 0;
            String name = "";
            for (String word : value.equals("auto") ? List.<String>of() : Names.words(value)) {
                if (word.equals("span")) {
                    spans = true;
                } else if (word.matches("[-+]?\\d{1,9}")) {
                    number = Math.max(-Template.MOST_TRACKS, Math.min(Integer.parseInt(word), Template.MOST_TRACKS));
                } else {
                    name = word;
                }
            }
            return new Line(spans, number, name);
        }

        boolean isDefinite() {
            return !spans && (number != 0 || !name.isEmpty());
        }

        int in(Template template, String side) {
            if (name.isEmpty()) {
                return number > 0 ? number - 1 : template.size() + 1 + number;
            }
            String wanted = number == 0 && template.hasLine(name + side) ? name + side : name;
            return template.line(wanted, number == 0 ? 1 : number, number < 0 ? template.size() + 1 : -1);
        }

        /** The line that it reaches from that one, forwards or backwards. */
        int from(int line, int direction, Template template) {
            int count = direction * Math.max(1, number);
            return name.isEmpty() ? line + count : template.line(name, count, line);
        }
    }

    int start;
    int count;
    boolean placed;

    Span(BoxStyle item, boolean across, Template template) {
        Line first = Line.of(item.get(across ? "grid-column-start" : "grid-row-start"));
        Line last = Line.of(item.get(across ? "grid-column-end" : "grid-row-end"));
        placed = first.isDefinite() || last.isDefinite();
        if (!placed) {
            Line span = first.spans ? first : last;
            count = span.name.isEmpty() ? Math.max(1, span.number) : 1;
            return;
        }
        int from =
                first.isDefinite() ? first.in(template, "-start") : first.from(last.in(template, "-end"), -1, template);
        int to = last.isDefinite() ? last.in(template, "-end") : last.from(from, 1, template);
        start = Math.min(from, to);
        count = Math.max(1, Math.abs(to - from));
    }

    int end() {
        return start + count;
    }
}
