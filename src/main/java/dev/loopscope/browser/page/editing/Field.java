package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.dom.ranges.StaticRange;
import dev.loopscope.browser.page.selection.Stride;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Edits to an input or a text area, which the page learns of by {@code change} once they are committed. */
final class Field implements Editable {
    private final TextControl control;
    private @Nullable String valueBefore;

    Field(TextControl control) {
        this.control = control;
    }

    @Override
    public Element element() {
        return control;
    }

    @Override
    public List<StaticRange> targetRanges(@Nullable Stride deleting, boolean forward) {
        return List.of();
    }

    @Override
    public @Nullable String insert(String text) {
        String fitting = fitted(text);
        return replace(control.selectionStart(), control.selectionEnd(), fitting) ? fitting : null;
    }

    @Override
    public boolean breakLine(boolean asParagraph) {
        return control.is("textarea") && insert("\n") != null;
    }

    @Override
    public boolean delete(Stride stride, boolean forward) {
        int start = control.selectionStart();
        int end = control.selectionEnd();
        int to = start == end ? stride.from(control.shownText(), start, forward) : end;
        return replace(Math.min(start, to), Math.max(start, to), "");
    }

    /** Fires {@code change} if the user has edited it, and its value is no longer what it was. */
    void commit() {
        String before = valueBefore;
        valueBefore = null;
        if (before != null && !control.value().equals(before)) {
            control.announceChange();
        }
    }

    void forgetEdits() {
        valueBefore = null;
    }

    boolean replace(int start, int end, String text) {
        if ((start == end && text.isEmpty()) || !control.isIn(ElementState.READ_WRITE)) {
            return false;
        }
        if (valueBefore == null) {
            valueBefore = control.value();
        }
        String old = control.shownText();
        control.meter().charge(Cost.CHARACTER, (long) old.length() + text.length());
        control.edit(old.substring(0, start) + text + old.substring(end), start + text.length());
        return true;
    }

    /** The part of the text that the field lets in. */
    private String fitted(String text) {
        String lines = text.replace("\r\n", "\n").replace('\r', '\n');
        String allowed =
                control.is("textarea") ? lines : withoutFinalBreaks(lines).replace('\n', ' ');
        if (control instanceof InputElement input && input.type().equals("number")) {
            String shown = control.shownText();
            return NumberTyping.admitted(
                    shown.substring(0, control.selectionStart()), allowed, shown.substring(control.selectionEnd()));
        }
        int most = Reflect.integer(control, "maxlength", -1);
        int room = most - (control.shownText().length() - (control.selectionEnd() - control.selectionStart()));
        return most < 0 || room >= allowed.length()
                ? allowed
                : allowed.substring(0, allowed.offsetByCodePoints(Math.max(0, room) + 1, -1));
    }

    private static String withoutFinalBreaks(String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == '\n') {
            end--;
        }
        return text.substring(0, end);
    }
}
