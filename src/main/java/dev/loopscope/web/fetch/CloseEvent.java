package dev.loopscope.web.fetch;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.web.Event;
import dev.loopscope.web.idl.Dictionary;

/** How a WebSocket ended. */
final class CloseEvent extends Event {
    static final HostClass<CloseEvent> CLASS =
            HostClass.of("CloseEvent", CloseEvent.class, Event.CLASS, members -> members.constructor(1, CloseEvent::new)
                    .getter("wasClean", event -> event.clean)
                    .getter("code", event -> event.code)
                    .getter("reason", event -> event.reason));

    private final int code;
    private final String reason;
    private final boolean clean;

    CloseEvent(int code, String reason, boolean clean) {
        super("close");
        this.code = code;
        this.reason = reason;
        this.clean = clean;
    }

    private CloseEvent(Call call) {
        super(call);
        Dictionary init = new Dictionary(call, call.arg(1), "CloseEventInit");
        code = init.value().get("code").toInt32() & 0xFFFF;
        reason = init.text("reason", "");
        clean = init.flag("wasClean");
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
