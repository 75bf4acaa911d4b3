package dev.loopscope.browser.page.input;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;

/** <a href="https://html.spec.whatwg.org/#the-beforeunloadevent-interface">BeforeUnloadEvent</a>. */
public final class BeforeUnloadEvent extends Event {
    static final HostClass<BeforeUnloadEvent> CLASS = HostClass.of(
            "BeforeUnloadEvent",
            BeforeUnloadEvent.class,
            Event.CLASS,
            members -> members.property(
                    "returnValue", event -> event.warning, (event, value) -> event.warning = value.toText()));

    private String warning = "";

    public BeforeUnloadEvent(String type, Flag... flags) {
        super(type, flags);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    protected void handlerReturned(EventTarget owner, JsValue result) {
        if (!type().equals("beforeunload")) {
            super.handlerReturned(owner, result);
        } else if (!result.isNullish()) {
            String given = result.toText();
            cancelIf(true);
            warning = warning.isEmpty() ? given : warning;
        }
    }
}
