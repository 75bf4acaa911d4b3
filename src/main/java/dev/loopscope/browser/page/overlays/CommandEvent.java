package dev.loopscope.browser.page.overlays;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.web.Event;
import dev.loopscope.web.idl.Dictionary;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#commandevent">CommandEvent</a>. */
public final class CommandEvent extends Event {
    public static final HostClass<CommandEvent> CLASS = HostClass.of(
            "CommandEvent", CommandEvent.class, Event.CLASS, members -> members.constructor(1, CommandEvent::new)
                    .getter("command", event -> event.command)
                    .getter(
                            "source",
                            event -> event.source != null && event.target() instanceof Node seer
                                    ? ShadowRoot.retarget(event.source, seer)
                                    : event.source));

    private final String command;
    private final @Nullable Element source;

    CommandEvent(String command, Element source) {
        super("command", Flag.CANCELABLE, Flag.COMPOSED);
        this.command = command;
        this.source = source;
    }

    private CommandEvent(Call call) {
        super(call);
        Dictionary init = new Dictionary(call, call.arg(1), "CommandEventInit");
        command = init.text("command", "");
        source = init.peer("source", Element.class, "Element", true);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
