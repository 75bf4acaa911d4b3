package dev.loopscope.browser.page.input.keyboard;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.editing.Clipboard;
import dev.loopscope.browser.page.editing.Editor;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.selection.PageSelection;
import dev.loopscope.browser.page.selection.Stride;
import dev.loopscope.web.Event;
import dev.loopscope.web.Unsupported;
import org.jspecify.annotations.Nullable;

/** The keys that move the caret, delete, or work the clipboard, as Chromium binds them on Linux. */
final class EditingKeys {
    private EditingKeys() {}

    /** Returns false if it is no such key. */
    static boolean handle(Gesture gesture, Key key, @Nullable Element recipient) {
        Stride stride = key.isWith("Control") ? Stride.WORD : Stride.CHARACTER;
        if (recipient == null || key.isWith("Alt") || key.isWith("Meta")) {
            return false;
        } else if (key.is("Backspace") || key.is("Delete")) {
            Editor.of(gesture.window).delete(gesture, stride, key.is("Delete"));
            return true;
        }
        return switch (key.name()) {
            case "ArrowLeft", "ArrowRight" -> move(recipient, stride, key);
            case "ArrowUp", "ArrowDown" ->
                !(recipient instanceof InputElement input && input.type().equals("number"))
                        && move(recipient, Stride.LINE, key);
            case "Home", "End" ->
                move(recipient, key.isWith("Control") ? Stride.DOCUMENT_BOUNDARY : Stride.LINE_BOUNDARY, key);
            case "PageUp", "PageDown" -> {
                if (!recipient.is("input") && recipient.isIn(ElementState.READ_WRITE)) {
                    Unsupported.note(gesture.window, "moving the caret by pages");
                }
                yield false;
            }
            default -> key.isWith("Control") && shortcut(gesture, key, recipient);
        };
    }

    private static boolean move(Element recipient, Stride stride, Key key) {
        PageSelection selection = PageSelection.of(recipient.scope());
        if (selection.field() != recipient && selection.editingHost() != recipient) {
            return false;
        }
        boolean startsSelection = key.isWith("Shift") && selection.isCollapsed() && selection.field() == null;
        if (!startsSelection
                || selection.focus().node().fire(new Event("selectstart", Event.Flag.BUBBLES, Event.Flag.CANCELABLE))) {
            selection.move(stride, Names.hasWord("ArrowRight ArrowDown End", key.name()), key.isWith("Shift"));
        }
        return true;
    }

    private static boolean shortcut(Gesture gesture, Key key, Element recipient) {
        Editor editor = Editor.of(gesture.window);
        String letter = Names.lower(key.name());
        switch (letter) {
            case "a" -> editor.selectAll(gesture);
            case "b" -> editor.format(gesture, "bold");
            case "i" -> editor.format(gesture, "italic");
            case "u" -> editor.format(gesture, "underline");
            case "c", "x" -> Clipboard.of(gesture.window).copy(gesture, letter.equals("x"));
            case "v" -> Clipboard.of(gesture.window).paste(gesture, null, recipient);
            case "y", "z" -> editor.travel(gesture, letter.equals("z") && !key.isWith("Shift"));
            default -> {
                return false;
            }
        }
        return true;
    }
}
