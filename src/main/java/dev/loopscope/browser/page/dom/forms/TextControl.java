package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.selection.SelectionChanges;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What input and textarea share: a value that can be edited, and a selection in it. */
@Touches(Touch.PAGE)
public abstract class TextControl extends FormControl {
    /** Null while the value still follows the markup. */
    private @Nullable String held;

    /** Script or the user has set the value, so the markup no longer does. */
    private boolean dirty;

    private boolean editedByUser;
    private int selectionStart;
    private int selectionEnd;
    private String selectionDirection = "forward";

    TextControl(Document document, Name name, HostClass<?> type) {
        super(document, name, type);
    }

    static <T extends TextControl> void declareText(Members<T> members) {
        members.with(FormControl::declare)
                .with(Reflect.texts("placeholder"))
                .with(Autofill::declare)
                .with(Reflect.flags("required readOnly"))
                .with(Reflect.limit("maxLength"))
                .with(Reflect.limit("minLength"))
                .property("value", TextControl::value, (control, value) -> control.setValue(Reflect.nullAsEmpty(value)))
                .property(
                        "selectionStart",
                        control -> control.hasSelection() ? control.selectionStart() : null,
                        (control, value) -> selectable(control)
                                .select(offset(value), Math.max(offset(value), control.selectionEnd())))
                .property(
                        "selectionEnd",
                        control -> control.hasSelection() ? control.selectionEnd() : null,
                        (control, value) -> selectable(control).select(control.selectionStart(), offset(value)))
                .property(
                        "selectionDirection",
                        (TextControl control) -> control.hasSelection() ? control.selectionDirection : null,
                        (TextControl control, JsValue value) -> selectable(control)
                                .select(control.selectionStart(), control.selectionEnd(), value.toText()))
                .action("select", 0, (control, call) -> {
                    control.select(0, Integer.MAX_VALUE);
                    Focus.of(control.scope()).request(control);
                })
                .action("setSelectionRange", 2, TextControl::setSelectionRange)
                .action("setRangeText", 1, TextControl::setRangeText);
    }

    /** True if the user can type into it, unless it is disabled or read-only. */
    public abstract boolean takesText();

    abstract String defaultValue();

    abstract String sanitize(String text);

    boolean hasSelection() {
        return true;
    }

    public String value() {
        return sanitize(shownText());
    }

    /** The text that the user sees and edits. A half-typed number shows, though its value is empty. */
    public final String shownText() {
        return held != null ? held : sanitize(defaultValue());
    }

    /** As script sets it. */
    public void setValue(String text) {
        meter().chargeWork(Cost.DOM_ATTRIBUTE);
        meter().charge(Cost.CHARACTER, text.length());
        String old = shownText();
        held = sanitize(text);
        dirty = true;
        editedByUser = false;
        if (!held.equals(old)) {
            setSelection(held.length(), held.length());
            stateChanged();
        }
    }

    /** As the user edits it. The caller fires the events. */
    public final void edit(String text, int caret) {
        held = text;
        dirty = true;
        editedByUser = true;
        setSelection(caret, caret);
        SelectionChanges.schedule(this);
        stateChanged();
    }

    public final int selectionStart() {
        return Math.min(selectionStart, shownText().length());
    }

    public final int selectionEnd() {
        return Math.min(selectionEnd, shownText().length());
    }

    public final boolean isSelectedBackward() {
        return selectionDirection.equals("backward");
    }

    public final void setSelection(int start, int end) {
        int oldStart = selectionStart;
        int oldEnd = selectionEnd;
        selectionEnd = Math.min(end, shownText().length());
        selectionStart = Math.min(start, selectionEnd);
        selectionDirection = "forward";
        if ((oldStart != selectionStart || oldEnd != selectionEnd) && takesText()) {
            SelectionChanges.schedule(this);
        }
    }

    /** As a key or the pointer does it. Text that it newly selects brings a {@code select} event at once. */
    public final void selectByUser(int anchor, int focus) {
        boolean changes = Math.min(anchor, focus) != selectionStart() || Math.max(anchor, focus) != selectionEnd();
        setSelection(Math.min(anchor, focus), Math.max(anchor, focus));
        selectionDirection = focus < anchor ? "backward" : "forward";
        if (changes && anchor != focus) {
            fire(new Event("select", Event.Flag.BUBBLES));
        }
    }

    /** As {@link #setSelection}, and a change brings a {@code select} event with the next frame. */
    public final void select(int start, int end) {
        select(start, end, selectionDirection);
    }

    @Override
    public boolean isIn(ElementState state) {
        return switch (state) {
            case READ_WRITE -> takesText() && !hasAttribute("readonly") && !isDisabled();
            case PLACEHOLDER_SHOWN ->
                takesText() && hasAttribute("placeholder") && shownText().isEmpty();
            default -> super.isIn(state);
        };
    }

    @Override
    protected void copyStateTo(Element copy) {
        ((TextControl) copy).held = held;
        ((TextControl) copy).dirty = dirty;
    }

    @Override
    boolean willValidate() {
        return super.willValidate() && !hasAttribute("readonly");
    }

    @Override
    void findFaults(Map<Validity.Fault, String> faults) {
        int length = value().length();
        int most = Reflect.integer(this, "maxlength", -1);
        int least = Reflect.integer(this, "minlength", -1);
        String current = " (you are currently using " + length + (length == 1 ? " character)." : " characters).");
        if (length == 0 && hasAttribute("required") && willValidate()) {
            faults.put(Validity.Fault.VALUE_MISSING, "Please fill out this field.");
        } else if (editedByUser && most >= 0 && length > most) {
            faults.put(
                    Validity.Fault.TOO_LONG, "Please shorten this text to " + most + " characters or less" + current);
        } else if (editedByUser && length > 0 && length < least) {
            faults.put(
                    Validity.Fault.TOO_SHORT,
                    "Please lengthen this text to " + least + " characters or more" + current);
        }
    }

    @Override
    List<String> submittedValues() {
        return List.of(value());
    }

    @Override
    void reset() {
        held = null;
        dirty = false;
        editedByUser = false;
        stateChanged();
    }

    final boolean isDirty() {
        return dirty;
    }

    /** Fits the text to the rules that hold now. What that loses stays lost when the rules change again. */
    final void hold(String text) {
        held = sanitize(text);
    }

    final void followMarkupUnlessDirty() {
        held = dirty ? held : null;
    }

    private static int offset(JsValue value) {
        return (int) Math.min(value.toUint32(), Integer.MAX_VALUE);
    }

    private static TextControl selectable(TextControl control) {
        if (!control.hasSelection()) {
            throw DomException.of(
                    "InvalidStateError",
                    Realm.current().failure() + "The input element's type ('" + control.attribute("type")
                            + "') does not support selection.");
        }
        return control;
    }

    private void setSelectionRange(Call call) {
        selectable(this);
        select(offset(call.arg(0)), offset(call.arg(1)), call.text(2, ""));
    }

    private void select(int start, int end, String direction) {
        List<Object> before = List.of(selectionStart, selectionEnd, selectionDirection);
        setSelection(start, end);
        selectionDirection = direction.equals("backward") ? "backward" : "forward";
        if (!before.equals(List.of(selectionStart, selectionEnd, selectionDirection))) {
            meter().chargeWork(Cost.DOM_ATTRIBUTE);
            scope().rendering().queueFrameEvent(() -> fire(new Event("select", Event.Flag.BUBBLES)));
        }
    }

    private void setRangeText(Call call) {
        selectable(this);
        String text = call.text(0);
        int givenStart = call.count() > 2 ? offset(call.arg(1)) : selectionStart();
        int givenEnd = call.count() > 2 ? offset(call.arg(2)) : selectionEnd();
        if (givenStart > givenEnd) {
            throw DomException.of(
                    "IndexSizeError",
                    call.failure("The provided start value (" + givenStart + ") is larger than the provided end value ("
                            + givenEnd + ")."));
        }
        String old = value();
        int oldStart = selectionStart();
        int oldEnd = selectionEnd();
        int end = Math.min(old.length(), givenEnd);
        int start = Math.min(end, givenStart);
        int newEnd = start + text.length();
        setValue(old.substring(0, start) + text + old.substring(end));
        setSelection(oldStart, oldEnd);
        switch (call.text(3, "preserve")) {
            case "select" -> select(start, newEnd);
            case "start" -> select(start, start);
            case "end" -> select(newEnd, newEnd);
            default ->
                select(
                        oldStart > end ? oldStart + newEnd - end : Math.min(oldStart, start),
                        oldEnd > end ? oldEnd + newEnd - end : oldEnd > start ? newEnd : oldEnd);
        }
    }
}
