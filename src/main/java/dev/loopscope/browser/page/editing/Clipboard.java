package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.input.DataTransfer;
import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.input.UiEvent;
import dev.loopscope.browser.page.selection.Caret;
import dev.loopscope.browser.page.selection.PageSelection;
import dev.loopscope.browser.page.selection.Stride;
import dev.loopscope.browser.page.selection.TextRole;
import dev.loopscope.js.RealmLocal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copy, cut and paste, with <a href="https://w3c.github.io/clipboard-apis/#clipboard-actions">their events</a>. */
public final class Clipboard {
    private static final RealmLocal<Clipboard> OF_REALM = new RealmLocal<>(realm -> new Clipboard(Window.of(realm)));

    private final Window window;
    private final PageSelection selection;
    private DataTransfer held = DataTransfer.of("");

    private Clipboard(Window window) {
        this.window = window;
        this.selection = PageSelection.of(window);
    }

    public static Clipboard of(Window window) {
        return window.realm().get(OF_REALM);
    }

    /** A listener that cancels the event decides what is copied. A password never is. */
    public void copy(@Nullable Gesture gesture, boolean cuts) {
        if (selection.field() instanceof InputElement input && input.type().equals("password")) {
            return;
        }
        DataTransfer written = new DataTransfer();
        Element target = target();
        if (target != null && !target.fire(event(cuts ? "cut" : "copy", written))) {
            held = written;
        } else if (!selection.isCollapsed()) {
            held = DataTransfer.of(selection.text(false));
            if (cuts) {
                Editor.of(window).delete(gesture, "deleteByCut", Stride.CHARACTER, false);
            }
        }
    }

    /** With no text, it pastes what was copied last. */
    public void paste(Gesture gesture, @Nullable String text, Element recipient) {
        held = text == null ? held : DataTransfer.of(text);
        Element target =
                selection.editingHost() == recipient ? Objects.requireNonNullElse(target(), recipient) : recipient;
        if (gesture.fireUntimed(target, event("paste", held))) {
            Editor.of(window).paste(gesture, held.plainText(), target.isConnected() ? target : recipient);
        }
    }

    private @Nullable Element target() {
        if (selection.field() != null || !selection.exists()) {
            return selection.field() != null
                    ? selection.field()
                    : window.document().body();
        }
        Caret start = Caret.at(selection.start());
        return TextRole.elementOf((selection.isCollapsed() ? start.point() : start.downstream()).node());
    }

    private static UiEvent event(String type, DataTransfer data) {
        return new UiEvent(EventKind.CLIPBOARD, type, Gesture.cancelable()).with("clipboardData", data);
    }
}
