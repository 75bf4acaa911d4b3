package dev.loopscope.browser.globals;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.input.Dialogs;
import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.browser.page.input.Scheduling;
import dev.loopscope.browser.page.input.Screen;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.js.Members;

/** What a window has for the user's input. */
final class InputGlobals {
    private InputGlobals() {}

    static void declare(Members<Window> members) {
        members.with(EventKind::declare)
                .with(Dialogs::declare)
                .with(Screen::declare)
                .exposes(Scheduling.CLASS, UserActivation.CLASS);
    }
}
