package dev.loopscope.browser.page.input.keyboard;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.forms.FormControl;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.editing.Clipboard;
import dev.loopscope.browser.page.editing.Editor;
import dev.loopscope.browser.page.input.Clicks;
import dev.loopscope.browser.page.input.Controls;
import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.input.MissedTarget;
import dev.loopscope.browser.page.input.UiEvent;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.browser.page.input.pointer.UserScroll;
import dev.loopscope.browser.page.overlays.CloseRequests;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.InputType;
import dev.loopscope.timing.Press;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The key presses of one input, and what each does by default. */
public final class Keyboard {
    private final Window window;
    private final Input input;
    private boolean started;
    private boolean missed;
    private boolean lostText;
    private @Nullable Element named;

    /** A target that cannot take focus. It gets the keys all the same, unless something inside it has focus. */
    private @Nullable Element unfocusable;

    private @Nullable Element heldBySpace;

    public Keyboard(Window window, Input input) {
        this.window = window;
        this.input = input;
    }

    public void down(Gesture gesture, Key key, Press press) {
        Element target = start(gesture);
        if (target == null) {
            press.miss();
            return;
        }
        press.setTarget(Write.selectorOf(target));
        // Enter, Tab and a space also work controls that take no text.
        if (input.type() == InputType.TYPE && key.charCode() > ' ') {
            checkReaches(target, LostText.OF_TYPING);
        }
        if (!key.is("Escape")) {
            UserActivation.note(window);
        }
        Focus.of(window).noteKey();
        if (!gesture.fire(target, event("keydown", key, key.keyCode()), press, () -> afterKeyDown(gesture, key))) {
            return;
        }
        window.rendering().layOutForInput();
        Element now = recipient();
        if (now != null && key.charCode() != 0 && !(key.is("Enter") && now.isIn(ElementState.ANY_LINK))) {
            UiEvent keypress = event("keypress", key, key.charCode()).with("charCode", key.charCode());
            gesture.fire(now, keypress, press, () -> afterKeyPress(gesture, key));
        }
    }

    public void up(Gesture gesture, Key key, Press press) {
        Element target = missed ? null : recipient();
        if (target != null) {
            gesture.fire(target, event("keyup", key, key.keyCode()), press, () -> {
                if (key.is(" ") && target == heldBySpace) {
                    Clicks.simulate(target, true);
                }
            });
        }
        heldBySpace = null;
    }

    public void paste(Gesture gesture, String text) {
        Element target = start(gesture);
        if (target != null) {
            checkReaches(target, LostText.OF_PASTING);
            Clipboard.of(window).paste(gesture, text, target);
        }
    }

    private void checkReaches(Element recipient, List<String> events) {
        MissedTarget.Reason reason = lostText ? null : LostText.reason(window, named, recipient, events);
        named = null;
        if (reason != null) {
            lostText = true;
            window.recorder().emit(new MissedTarget(input, reason));
        }
    }

    /** Only the first key moves focus, so that the page can move it on. Null if the target is missing. */
    private @Nullable Element start(Gesture gesture) {
        if (!started && input.target() != null) {
            Element target = gesture.find(input);
            named = target;
            missed = target == null;
            Focus focus = Focus.of(window);
            if (target != null
                    && !focus.byPointerOnto(target)
                    && !target.isIn(ElementState.DISABLED)
                    && !TopLayer.of(window).isInert(target)) {
                unfocusable = target;
            }
        }
        started = true;
        return missed ? null : recipient();
    }

    private @Nullable Element recipient() {
        Document document = window.document();
        Element focused = document.focusedElement();
        if (unfocusable != null && unfocusable.isConnected() && !unfocusable.contains(focused)) {
            return unfocusable;
        }
        return focused != null ? focused : document.body() != null ? document.body() : document.documentElement();
    }

    private void afterKeyDown(Gesture gesture, Key key) {
        Element focused = window.document().focusedElement();
        if (EditingKeys.handle(gesture, key, recipient())) {
            return;
        }
        switch (key.name()) {
            case "Tab" -> Focus.of(window).toNext(!key.isWith("Shift"));
            case "Escape" -> {
                if (!Editor.of(window).clearSearch(gesture)) {
                    CloseRequests.of(window).escape();
                }
            }
            case " " -> heldBySpace = focused != null && Controls.isPressable(focused) ? focused : null;
            case "Enter" -> {
                if (focused != null && focused.isIn(ElementState.ANY_LINK)) {
                    Clicks.simulate(focused, true);
                }
            }
            default -> {
                if (focused == null || !Controls.takeKey(gesture, focused, key.name())) {
                    scroll(key);
                }
            }
        }
    }

    private void afterKeyPress(Gesture gesture, Key key) {
        Element focused = window.document().focusedElement();
        if (focused instanceof SelectElement select && !key.is("Enter")) {
            TypeAhead.type(select, key.name());
        } else if (key.is(" ")
                && (focused == null
                        || !(FormControl.isControl(focused)
                                || Controls.isButton(focused)
                                || focused.isIn(ElementState.READ_WRITE)))) {
            scroll(key);
        } else if (!key.is("Enter")) {
            Editor.of(window).type(gesture, key.name());
        } else if (focused != null && Controls.isButton(focused)) {
            Clicks.simulate(focused, true);
        } else {
            Editor.of(window).enter(gesture, key.isWith("Shift"));
        }
    }

    private void scroll(Key key) {
        Element from = recipient();
        if (from != null) {
            UserScroll.byKey(from, key.name(), key.isWith("Shift"));
        }
    }

    private static UiEvent event(String type, Key key, int keyCode) {
        boolean down = !type.equals("keyup");
        return new UiEvent(EventKind.KEYBOARD, type, Gesture.cancelable())
                .with("key", key.name())
                .with("code", key.code())
                .with("keyCode", keyCode)
                .with("shiftKey", key.isWith("Shift") || (key.shifted() && (down || !key.is("Shift"))))
                .with("ctrlKey", key.isWith("Control") || (down && key.is("Control")))
                .with("altKey", key.isWith("Alt") || (down && key.is("Alt")))
                .with("metaKey", key.isWith("Meta") || (down && key.is("Meta")));
    }
}
