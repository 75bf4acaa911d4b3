package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.url.Url;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#posting-messages">{@code window.postMessage}</a>. */
public final class WindowMessages {
    private WindowMessages() {}

    public static void declare(Members<Window> members) {
        members.action("postMessage", 1, (window, call) -> post(call, window, window))
                .touching(Touch.NOTHING, "postMessage")
                .with(EventTarget.handlers("message", "messageerror"));
    }

    /** Sends the call's message to a window on any agent. {@code source} is the sender as that window knows it. */
    public static void post(Call call, Window target, @Nullable Object source) {
        JsValue second = call.arg(1);
        boolean hasOptions = call.count() < 3 && (second.isObject() || second.isNullish());
        JsValue wanted = hasOptions ? second.get("targetOrigin") : second;
        String targetOrigin = hasOptions && wanted.isUndefined() ? "/" : wanted.toText();
        List<JsValue> transfer =
                hasOptions ? Clone.transferOption(call, second) : Clone.transferList(call, call.arg(2));
        BrowserScope sender = BrowserScope.of(call.realm());
        Url own = sender.ownUrl();
        Url allowed = targetOrigin.equals("/") || targetOrigin.equals("*") ? own : Url.parse(targetOrigin);
        if (allowed == null) {
            throw DomException.of(
                    "SyntaxError",
                    call.failure("Invalid target origin '" + targetOrigin + "' in a call to 'postMessage'."));
        }
        Clone message = Clone.of(call, call.arg(0), transfer);
        sender.meter().chargeStep(Cost.MESSAGE_POST);
        Job task = target.task("message", () -> {
                    if (targetOrigin.equals("*") || allowed.origin().equals(target.origin())) {
                        target.fire(message.toEvent(own.origin(), source));
                    }
                })
                .labelled("window.postMessage");
        if (target.agent() == sender.agent()) {
            target.agent().tasks().of(TaskSource.MESSAGE).post(task);
        } else {
            target.agent().postAt(sender.agent().now(), TaskSource.MESSAGE, task);
        }
    }
}
