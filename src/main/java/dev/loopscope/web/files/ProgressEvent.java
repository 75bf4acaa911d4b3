package dev.loopscope.web.files;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.Event;
import dev.loopscope.web.idl.Dictionary;

/** <a href="https://xhr.spec.whatwg.org/#interface-progressevent">ProgressEvent</a>. */
@Touches(Touch.NOTHING)
public final class ProgressEvent extends Event {
    public static final HostClass<ProgressEvent> CLASS = HostClass.of(
            "ProgressEvent", ProgressEvent.class, Event.CLASS, members -> members.constructor(1, ProgressEvent::new)
                    .getter("lengthComputable", event -> event.computable)
                    .getter("loaded", event -> event.loaded)
                    .getter("total", event -> event.total));

    private final boolean computable;
    private final double loaded;
    private final double total;

    /** A total of zero is unknown. */
    public ProgressEvent(String type, int loaded, int total) {
        this(type, total > 0, loaded, total);
    }

    ProgressEvent(String type, boolean computable, int loaded, int total) {
        super(type);
        this.computable = computable;
        this.loaded = loaded;
        this.total = total;
    }

    private ProgressEvent(Call call) {
        super(call);
        Dictionary init = new Dictionary(call, call.arg(1), "ProgressEventInit");
        computable = init.flag("lengthComputable");
        loaded = init.number("loaded", 0);
        total = init.number("total", 0);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
