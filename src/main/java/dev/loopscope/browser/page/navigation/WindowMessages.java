package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.url.Url;
import java.util.List;

/** <a href="https://html.spec.whatwg.org/#posting-messages">{@code window.postMessage}</a>. */
public final class WindowMessages {
    private WindowMessages() {}

    public static void declare(Members<Window> members) {
        members.action("postMessage", 1, (window, call) -> post(call, window))
                .touching(Touch.NOTHING, "postMessage")
                .with(EventTarget.handlers("message", "messageerror"));
    }

    /** Sends the call's message to a window on any agent. */
    static void post(Call call, Window target) {
        JsValue second = call.arg(1);
        boolean hasOptions = call.count() < 3 && (second.isObject() || second.isNullish());
        JsValue wanted = hasOptions ? second.get("targetOrigin") : second;
        String targetOrigin = hasOptions && wanted.isUndefined() ? "/" : wanted.toText();
        List<JsValue> transfer =
                hasOptions ? Clone.transferOption(call, second) : Clone.transferList(call, call.arg(2));
        Window sender = Window.of(call.realm().caller());
        Origin allowed = targetOrigin.equals("*") ? null : originNamed(call, targetOrigin, sender);
        Clone message = Clone.of(call, call.arg(0), transfer);
        sender.meter().chargeStep(Cost.MESSAGE_POST);
        Job task = target.task(JobKind.MESSAGE, () -> {
                    if (allowed == null || allowed.equals(target.provenance().origin())) {
                        Object source =
                                sender.isClosed() ? null : sender.context().windowFor(target);
                        target.fire(message.toEvent(sender.origin(), source));
                    }
                })
                .labelled("window.postMessage");
        if (target.agent() == sender.agent()) {
            target.queueTask(TaskSource.MESSAGE, task);
            return;
        }
        // DEPARTURE: Chromium sends a message to another process only once the sender's task is over.
        sender.touched(Touch.SHARED);
        sender.agent().afterTask(() -> {
            if (!target.isClosed() && target.agent().isAlive()) {
                target.agent().postAt(sender.agent().now() + Cost.PROCESS_HOP.ps(), TaskSource.MESSAGE, task);
            }
        });
    }

    private static Origin originNamed(Call call, String name, Window sender) {
        if (name.equals("/")) {
            return sender.provenance().origin();
        }
        Url url = Url.parse(name);
        if (url == null) {
            throw DomException.of(
                    "SyntaxError", call.failure("Invalid target origin '" + name + "' in a call to 'postMessage'."));
        }
        return Origin.of(url);
    }
}
