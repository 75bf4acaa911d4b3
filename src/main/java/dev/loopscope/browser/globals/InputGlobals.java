package dev.loopscope.browser.globals;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.input.Dialogs;
import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.browser.page.input.InputDevice;
import dev.loopscope.browser.page.input.Scheduling;
import dev.loopscope.browser.page.input.Screen;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.browser.page.input.hit.CaretPosition;
import dev.loopscope.browser.page.input.pointer.TouchList;
import dev.loopscope.browser.page.input.pointer.TouchPoint;
import dev.loopscope.browser.page.overlays.CloseWatcher;
import dev.loopscope.browser.page.overlays.CommandEvent;
import dev.loopscope.browser.page.selection.Selection;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;

/** What a window has for the user's input. */
final class InputGlobals {
    private InputGlobals() {}

    static void declare(Members<Window> members) {
        members.with(EventKind::declare)
                .with(Dialogs::declare)
                .with(Screen::declare)
                .query("getSelection", 0, (window, call) -> Selection.of(window.document()))
                .touching(Touch.PAGE, "getSelection")
                .exposes(CloseWatcher.CLASS, CommandEvent.CLASS, CaretPosition.CLASS, TouchPoint.CLASS, TouchList.CLASS)
                .exposes(Selection.CLASS, InputDevice.CLASS, Scheduling.CLASS, UserActivation.CLASS);
    }
}
