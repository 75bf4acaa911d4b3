package dev.loopscope.browser.page.css.syntax;

import java.util.List;

/** Reads component values from left to right. Past the last it gives {@link ComponentValue#END}. */
public final class Cursor {
    private final List<ComponentValue> values;
    private int at;

    public Cursor(List<ComponentValue> values) {
        this.values = values;
    }

    public static Cursor over(String text) {
        return new Cursor(ComponentValue.parse(text));
    }

    public boolean atEnd() {
        return at >= values.size();
    }

    public ComponentValue peek() {
        return peek(0);
    }

    public ComponentValue peek(int ahead) {
        return at + ahead < values.size() ? values.get(at + ahead) : ComponentValue.END;
    }

    public ComponentValue next() {
        return atEnd() ? ComponentValue.END : values.get(at++);
    }

    /** Steps over that delimiter, if it is next. */
    public boolean take(char delimiter) {
        return takeIf(peek().is(delimiter));
    }

    /** Steps over that keyword, if it is next. */
    public boolean take(String keyword) {
        return takeIf(peek().is(keyword));
    }

    /** Takes all that is left. */
    public List<ComponentValue> rest() {
        List<ComponentValue> rest = values.subList(at, values.size());
        at = values.size();
        return rest;
    }

    public int position() {
        return at;
    }

    public void rewindTo(int position) {
        at = position;
    }

    private boolean takeIf(boolean found) {
        at += found ? 1 : 0;
        return found;
    }
}
