package dev.loopscope.browser.page.layout.values;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;

/** One of a grid item's four placement properties. A number of zero is none, and so is an empty name. */
public record GridLine(boolean spans, int number, String name) {
    /** The most tracks that a template, a line number or a span can ask for. */
    public static final int MOST_TRACKS = 10_000;

    private static final GridLine AUTO = new GridLine(false, 0, "");

    static GridLine of(String value) {
        if (value.isEmpty() || value.equals("auto")) {
            return AUTO;
        }
        boolean spans = false;
        int number = 0;
        String name = "";
        for (ComponentValue word : ComponentValue.parse(value)) {
            if (word.isNumeric()) {
                number = (int) LayoutUnit.clamp(word.number(), -MOST_TRACKS, MOST_TRACKS);
            } else if (word.value().equals("span")) {
                spans = true;
            } else if (word.kind() == Kind.IDENT) {
                name = word.value();
            }
        }
        return new GridLine(spans, number, name);
    }

    public boolean isDefinite() {
        return !spans && (number != 0 || !name.isEmpty());
    }
}
