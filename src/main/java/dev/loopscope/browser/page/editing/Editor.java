package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.forms.FormElement;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.observers.MutationObservers;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.input.DataTransfer;
import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.input.UiEvent;
import dev.loopscope.browser.page.selection.Caret;
import dev.loopscope.browser.page.selection.PageSelection;
import dev.loopscope.browser.page.selection.SelectionChanges;
import dev.loopscope.browser.page.selection.Stride;
import dev.loopscope.browser.page.selection.TextRole;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Approximated;
import dev.loopscope.web.Event;
import dev.loopscope.web.Unsupported;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes a page's edits, with <a href="https://w3c.github.io/input-events/">their events</a>. A user's edit has a gesture,
 * and asks first with {@code beforeinput}. One by {@code execCommand} has none, and only tells with {@code input}.
 */
public final class Editor {
    private static final RealmLocal<Editor> OF_REALM = new RealmLocal<>(realm -> new Editor(Window.of(realm)));

    private final Document document;
    private final PageSelection selection;
    private @Nullable Editable latest;

    /** What Enter makes where there is no block to copy. */
    String paragraphTag = "div";

    private Editor(Window window) {
        this.document = window.document();
        this.selection = PageSelection.of(window);
    }

    public static Editor of(Window window) {
        return window.realm().get(OF_REALM);
    }

    /** Fires {@code change} if the user has edited that element, and its value is no longer what it was. */
    public static void commit(Element element) {
        Editor editor = element.scope().realm().peek(OF_REALM);
        if (editor != null && editor.latest instanceof Field field && field.element() == element) {
            field.commit();
        }
    }

    public void type(@Nullable Gesture gesture, String text) {
        Editable target = ask(gesture, "insertText", text, null, false) && allowsText(gesture, text, null)
                ? editable(gesture)
                : null;
        String typed = target == null ? null : target.insert(text);
        if (target != null && typed != null) {
            tell(gesture, target, event("input", "insertText", typed));
        }
    }

    void paste(Gesture gesture, String text, Element at) {
        Editable target = editable(gesture);
        if (target == null) {
            return;
        }
        boolean isRich = target instanceof Content;
        Function<String, UiEvent> event = type -> event(type, "insertFromPaste", isRich ? null : text)
                .with("dataTransfer", isRich ? DataTransfer.of(text) : null);
        UiEvent before = event.apply("beforeinput").with("targetRanges", target.targetRanges(null, false));
        if (gesture.fire(at, before, null)
                && allowsText(gesture, isRich ? "" : text, at)
                && editable(gesture) == target) {
            String pasted = target.insert(text);
            if (pasted != null) {
                tell(gesture, target, event.apply("input").with("data", isRich ? null : pasted));
            }
        }
    }

    /** An arrow key gives a number field that value, unless a listener refuses. Its {@code change} covers what was typed too. */
    public void step(Gesture gesture, InputElement input, String value) {
        if (input.isIn(ElementState.READ_WRITE) && ask(gesture, "insertText", value, null, false)) {
            if (latest instanceof Field field && field.element() == input) {
                field.forgetEdits();
            }
            input.setValue(value);
            input.announceChoice();
        }
    }

    /** Enter. In an input it commits the value. There and in a list box it submits the form. */
    public void enter(Gesture gesture, boolean shifted) {
        if (document.focusedElement() instanceof SelectElement select) {
            FormElement form = select.form();
            if (form != null && !select.isDropDown()) {
                form.submitImplicitly(select);
            }
        } else if (!(document.focusedElement() instanceof InputElement input)) {
            breakLine(
                    gesture,
                    !shifted
                            && editable(gesture) instanceof Content content
                            && !TextRole.isPlainText(content.element()));
        } else if (!input.takesText() || ask(gesture, "insertLineBreak", null, null, false)) {
            commit(input);
            FormElement form = input.form();
            if (form != null) {
                form.submitImplicitly(input);
            }
            if (input.type().equals("search")) {
                document.scope()
                        .queueTask(TaskSource.DOM, "search", () -> input.fire(new Event("search", Event.Flag.BUBBLES)));
            }
        }
    }

    void breakLine(@Nullable Gesture gesture, boolean asParagraph) {
        String inputType = asParagraph ? "insertParagraph" : "insertLineBreak";
        if (ask(gesture, inputType, null, null, false) && allowsText(gesture, "\n", null)) {
            edit(gesture, inputType, target -> target.breakLine(asParagraph));
        }
    }

    public void delete(@Nullable Gesture gesture, Stride stride, boolean forward) {
        boolean byWord = stride == Stride.WORD && selection.isCollapsed();
        delete(
                gesture,
                (byWord ? "deleteWord" : "deleteContent") + (forward ? "Forward" : "Backward"),
                stride == Stride.CHARACTER && !forward ? Stride.BACKSPACE : stride,
                forward);
    }

    void delete(@Nullable Gesture gesture, String inputType, Stride stride, boolean forward) {
        boolean isLocked =
                editable(gesture) instanceof Field field && !field.element().isIn(ElementState.READ_WRITE);
        if (!isLocked && ask(gesture, inputType, null, stride, forward)) {
            edit(gesture, inputType, target -> target.delete(stride, forward));
        }
    }

    /** Toggles bold, italic, underline or the like. */
    public void format(@Nullable Gesture gesture, String command) {
        InlineFormat format = Objects.requireNonNull(InlineFormat.named(command));
        if (isRich(editable(gesture)) && ask(gesture, format.inputType, null, null, false)) {
            edit(gesture, format.inputType, target -> target instanceof Content content && content.toggle(format));
        }
    }

    /** Editors keep histories of their own, and cancel this. */
    public void travel(@Nullable Gesture gesture, boolean undoes) {
        if (ask(gesture, undoes ? "historyUndo" : "historyRedo", null, null, false)) {
            Unsupported.note(document.scope(), "the browser's own undo and redo");
        }
    }

    /** Escape empties a search field. Returns false if there was nothing to empty. */
    public boolean clearSearch(Gesture gesture) {
        if (!(editable(gesture) instanceof Field field
                && field.element() instanceof InputElement input
                && input.type().equals("search")
                && field.replace(0, input.shownText().length(), ""))) {
            return false;
        }
        gesture.fireUntimed(input, event("input", "", null));
        input.fire(new Event("search", Event.Flag.BUBBLES));
        return true;
    }

    /** Selects all of the field or editable part that has the selection, or else of the page. */
    public void selectAll(@Nullable Gesture gesture) {
        Editable target = editable(gesture);
        Element root = target != null ? target.element() : document.body();
        if (root == null || !root.fire(new Event("selectstart", Event.Flag.BUBBLES, Event.Flag.CANCELABLE))) {
            return;
        }
        if (root instanceof TextControl control) {
            control.selectByUser(0, control.shownText().length());
        } else {
            selection.set(
                    Caret.at(new Point(root, 0)).point(),
                    Caret.at(Point.endOf(root)).point());
        }
    }

    /** Keys go to what has focus, and commands to what has the selection. Null if that is not editable. */
    @Nullable
    Editable editable(@Nullable Gesture gesture) {
        Element focused = document.focusedElement();
        if (gesture != null && focused != null && (!selection.exists() || focused instanceof TextControl)) {
            PageSelection.followFocus(focused);
        }
        Element element = selection.field() != null ? selection.field() : selection.editingHost();
        if (element == null || (gesture != null && !element.contains(focused))) {
            return null;
        }
        if (latest == null || latest.element() != element) {
            latest = element instanceof TextControl control
                    ? new Field(control)
                    : new Content(element, () -> paragraphTag);
        }
        return latest;
    }

    static boolean isRich(@Nullable Editable target) {
        return target instanceof Content && !TextRole.isPlainText(target.element());
    }

    /** The target is looked up afresh, since a listener may have moved focus or the selection. */
    void edit(@Nullable Gesture gesture, String inputType, Predicate<Editable> change) {
        Editable target = editable(gesture);
        if (target != null && change.test(target)) {
            tell(gesture, target, event("input", inputType, null));
        }
    }

    /** Returns false if there is nothing to edit, or a listener of {@code beforeinput} refused. */
    private boolean ask(
            @Nullable Gesture gesture,
            String inputType,
            @Nullable String data,
            @Nullable Stride deleting,
            boolean forward) {
        Editable target = editable(gesture);
        return target != null
                && (gesture == null
                        || gesture.fire(
                                target.element(),
                                event("beforeinput", inputType, data)
                                        .with("targetRanges", target.targetRanges(deleting, forward)),
                                null));
    }

    private boolean allowsText(@Nullable Gesture gesture, String text, @Nullable Element at) {
        Editable target = editable(gesture);
        return target != null
                && (gesture == null
                        || gesture.fireUntimed(
                                at != null ? at : target.element(),
                                new UiEvent(EventKind.TEXT, "textInput", Gesture.cancelable()).with("data", text)));
    }

    private void tell(@Nullable Gesture gesture, Editable target, UiEvent input) {
        if (target instanceof Content) {
            SelectionChanges.schedule(document);
            if (MutationObservers.watchChildrenInside(target.element())) {
                Approximated.note(
                        document.scope(),
                        "A MutationObserver watches an edit of a contenteditable element. The edit leaves the markup that it"
                                + " does in Chromium, but may take other steps, and so give other records.",
                        "If the number or order of the records matters, check it in a browser.");
            }
        }
        if (gesture == null) {
            target.element().fire(input);
        } else {
            gesture.fire(target.element(), input, null);
        }
    }

    private static UiEvent event(String type, String inputType, @Nullable String data) {
        Event.Flag[] flags = type.equals("input")
                ? new Event.Flag[] {Event.Flag.BUBBLES, Event.Flag.COMPOSED}
                : Gesture.cancelable();
        return new UiEvent(EventKind.INPUT, type, flags)
                .with("inputType", inputType)
                .with("data", data);
    }
}
