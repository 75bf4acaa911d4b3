package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.navigation.SandboxFlags;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;

/** {@code alert}, {@code confirm} and {@code prompt}. The user reads for {@code dialogMs}, then presses OK. */
public final class Dialogs {
    private Dialogs() {}

    public static void declare(Members<Window> members) {
        members.action("alert", 0, (window, call) -> show(window, "alert", call.count() == 0 ? "" : call.text(0)))
                .method("confirm", 0, (window, call) -> {
                    show(window, "confirm", call.text(0, ""));
                    return window.allows(SandboxFlags.Permission.MODALS);
                })
                .method("prompt", 0, (window, call) -> {
                    String answer = call.text(1, "");
                    show(window, "prompt", call.text(0, ""));
                    return window.allows(SandboxFlags.Permission.MODALS) ? answer : null;
                });
    }

    private static void show(Window window, String kind, String message) {
        if (!window.allows(SandboxFlags.Permission.MODALS)) {
            return;
        }
        Agent agent = window.agent();
        long startPs = agent.now();
        long endPs = startPs + Time.ofMs(window.world().scenario().dialogMs());
        window.rendering().eventTiming().painted(startPs);
        window.recorder().span(agent, "dialog", kind + ": " + message, startPs, endPs);
        agent.blockUntil(() -> endPs);
    }
}
