package dev.loopscope.browser.page.css.values;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attempt to read a value by a {@link Grammar}: what is left of it, and the canonical words of what has been read. */
final class Match {
    /** A piece of the canonical text, and the longhand that it belongs to; empty if none. */
    record Word(String text, String longhand) {}

    final Cursor in;

    /** Null to write the specified value; else the computed one. */
    final @Nullable Units units;

    final List<Word> words = new ArrayList<>(4);

    Match(List<ComponentValue> values, @Nullable Units units) {
        this.in = new Cursor(values);
        this.units = units;
    }

    /** Steps over one value and writes that for it. Null means that the value does not fit. */
    boolean accept(@Nullable String text) {
        if (text != null) {
            in.next();
            write(text);
        }
        return text != null;
    }

    void write(String text) {
        words.add(new Word(text, ""));
    }

    /** If the grammar does not fit, nothing is read or written. */
    boolean attempt(Grammar grammar) {
        int position = in.position();
        int written = words.size();
        boolean fits = grammar.read(this);
        if (!fits) {
            in.rewindTo(position);
            words.subList(written, words.size()).clear();
        }
        return fits;
    }

    /** As {@link #attempt}, but hands over the words instead of keeping them. Null if it does not fit. */
    @Nullable
    List<Word> take(Grammar grammar) {
        int written = words.size();
        if (!attempt(grammar)) {
            return null;
        }
        List<Word> taken = List.copyOf(words.subList(written, words.size()));
        words.subList(written, words.size()).clear();
        return taken;
    }

    static String join(List<Word> words) {
        StringBuilder text = new StringBuilder();
        for (Word word : words) {
            text.append(text.isEmpty() || word.text.equals(",") ? "" : " ").append(word.text);
        }
        return text.toString();
    }
}
