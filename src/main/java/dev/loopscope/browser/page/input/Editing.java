package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.forms.FormElement;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Event;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The user's edits to what has focus, with <a href="https://w3c.github.io/input-events/">their events</a>. */
final class Editing {
    private static final RealmLocal<Editing> OF_REALM =
            new RealmLocal<>(realm -> new Editing(Window.of(realm).document()));

    private final Document document;

    /** The field that has been edited since its last {@code change} event, and the value that it had then. */
    private @Nullable TextControl edited;

    private String valueBefore = "";

    private Editing(Document document) {
        this.document = document;
    }

    static Editing of(Window window) {
        return window.realm().get(OF_REALM);
    }

    static int before(String text, int index) {
        return index == 0 ? 0 : text.offsetByCodePoints(index, -1);
    }

    static int after(String text, int index) {
        return index == text.length() ? index : text.offsetByCodePoints(index, 1);
    }

    void insert(Gesture gesture, String inputType, String text) {
        String data = inputType.equals("insertLineBreak") ? null : text;
        Element target = announce(gesture, inputType, data);
        if (target == null
                || !gesture.fireUntimed(
                        target, new UiEvent(EventKind.TEXT, "textInput", Gesture.CANCELABLE).with("data", text))) {
            return;
        }
        if (!(target instanceof TextControl field)) {
            editContent(target, old -> old + text);
            report(gesture, target, inputType, data);
        } else if (field.isIn(ElementState.READ_WRITE)) {
            String fitting = fitted(field, text);
            if (replace(field, field.selectionStart(), field.selectionEnd(), fitting)) {
                report(gesture, field, inputType, data == null ? null : fitting);
            }
        }
    }

    void delete(Gesture gesture, boolean forward) {
        String inputType = forward ? "deleteContentForward" : "deleteContentBackward";
        Element target = announce(gesture, inputType, null);
        if (target instanceof TextControl field) {
            int start = field.selectionStart();
            int end = field.selectionEnd();
            int from = start == end && !forward ? before(field.shownText(), start) : start;
            int to = start == end && forward ? after(field.shownText(), end) : end;
            if (field.isIn(ElementState.READ_WRITE) && replace(field, from, to, "")) {
                report(gesture, field, inputType, null);
            }
        } else if (target != null && !forward && !target.textContent().isEmpty()) {
            editContent(target, old -> old.substring(0, before(old, old.length())));
            report(gesture, target, inputType, null);
        }
    }

    /** Enter breaks the line in a text area. In an input it commits the value, and submits the form. */
    void enter(Gesture gesture) {
        if (!(document.focusedElement() instanceof InputElement input)) {
            insert(gesture, "insertLineBreak", "\n");
        } else if (!input.takesText() || announce(gesture, "insertLineBreak", null) != null) {
            commit(input);
            FormElement form = input.form();
            if (form != null) {
                form.submitImplicitly();
            }
            if (input.type().equals("search")) {
                document.scope()
                        .queueTask(TaskSource.DOM, "search", () -> input.fire(new Event("search", Event.Flag.BUBBLES)));
            }
        }
    }

    /** Escape empties a search field. Returns false if there was nothing to empty. */
    boolean clearSearch(Gesture gesture) {
        if (!(document.focusedElement() instanceof InputElement input)
                || !input.type().equals("search")
                || !input.isIn(ElementState.READ_WRITE)
                || !replace(input, 0, input.shownText().length(), "")) {
            return false;
        }
        gesture.fireUntimed(input, event("input", "", null, Event.Flag.BUBBLES, Event.Flag.COMPOSED));
        input.fire(new Event("search", Event.Flag.BUBBLES));
        return true;
    }

    /** Fires {@code change} if the user has edited that element, and its value is no longer what it was. */
    void commit(Element element) {
        TextControl field = edited;
        if (field != null && field == element) {
            edited = null;
            if (!field.value().equals(valueBefore)) {
                field.announceChange();
            }
        }
    }

    /** Fires {@code beforeinput}. Returns what to edit, which a listener may have changed; null for nothing. */
    private @Nullable Element announce(Gesture gesture, String inputType, @Nullable String data) {
        Element target = editable();
        boolean allowed =
                target != null && gesture.fire(target, event("beforeinput", inputType, data, Gesture.CANCELABLE), null);
        return allowed ? editable() : null;
    }

    private static void report(Gesture gesture, Element target, String inputType, @Nullable String data) {
        gesture.fire(target, event("input", inputType, data, Event.Flag.BUBBLES, Event.Flag.COMPOSED), null);
    }

    private static UiEvent event(String type, String inputType, @Nullable String data, Event.Flag... flags) {
        return new UiEvent(EventKind.INPUT, type, flags)
                .with("inputType", inputType)
                .with("data", data);
    }

    private @Nullable Element editable() {
        Element focused = document.focusedElement();
        boolean takesText = focused instanceof TextControl field
                ? field.takesText()
                : focused instanceof HtmlElement html && html.isContentEditable();
        return takesText ? focused : null;
    }

    /** The part of the text that the field lets in. */
    private static String fitted(TextControl field, String text) {
        String allowed = field.is("textarea") ? text : text.replaceAll("\\R", " ");
        if (field instanceof InputElement input && input.type().equals("number")) {
            return allowed.replaceAll("[^-+.eE0-9]", "");
        }
        int most = Reflect.integer(field, "maxlength", -1);
        int room = most - (field.shownText().length() - (field.selectionEnd() - field.selectionStart()));
        return most < 0 || room >= allowed.length()
                ? allowed
                : allowed.substring(0, before(allowed, Math.max(0, room) + 1));
    }

    private boolean replace(TextControl field, int start, int end, String text) {
        if (start == end && text.isEmpty()) {
            return false;
        }
        if (edited != field) {
            edited = field;
            valueBefore = field.value();
        }
        String old = field.shownText();
        document.meter().charge(Cost.CHARACTER, (long) old.length() + text.length());
        field.edit(old.substring(0, start) + text + old.substring(end), start + text.length());
        return true;
    }

    /** In editable content the caret is always at the end. */
    private void editContent(Element host, UnaryOperator<String> change) {
        if (host.lastInclusiveDescendant() instanceof Text last) {
            last.setData(change.apply(last.data()));
        } else {
            Tree.append(host, new Text(document, change.apply("")));
        }
    }
}
