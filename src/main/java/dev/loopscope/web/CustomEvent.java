package dev.loopscope.web;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;

/** <a href="https://dom.spec.whatwg.org/#interface-customevent">CustomEvent</a>. */
@Touches(Touch.NOTHING)
public final class CustomEvent extends Event {
    public static final HostClass<CustomEvent> CLASS = HostClass.of(
            "CustomEvent", CustomEvent.class, Event.CLASS, members -> members.constructor(1, CustomEvent::new)
                    .getter("detail", event -> event.detail.isUndefined() ? null : event.detail)
                    .action(
                            "initCustomEvent",
                            1,
                            (event, call) -> event.detail = event.initialize(call) ? call.arg(3) : event.detail));

    private JsValue detail;

    private CustomEvent(Call call) {
        super(call);
        detail = call.arg(1).get("detail");
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
