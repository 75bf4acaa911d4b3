package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.Event;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/IndexedDB/#events">IDBVersionChangeEvent</a>. */
final class IdbVersionChangeEvent extends Event {
    static final HostClass<IdbVersionChangeEvent> CLASS = HostClass.of(
            "IDBVersionChangeEvent", IdbVersionChangeEvent.class, Event.CLASS, members -> members.constructor(
                            1, IdbVersionChangeEvent::new)
                    .getter("oldVersion", event -> unsigned(event.oldVersion))
                    .getter("newVersion", event -> event.newVersion == null ? null : unsigned(event.newVersion))
                    .getter("dataLoss", event -> "none")
                    .getter("dataLossMessage", event -> ""));

    private final long oldVersion;
    private final @Nullable Long newVersion;

    IdbVersionChangeEvent(String type, long oldVersion, @Nullable Long newVersion) {
        super(type);
        this.oldVersion = oldVersion;
        this.newVersion = newVersion;
    }

    private IdbVersionChangeEvent(Call call) {
        super(call);
        JsValue next = call.arg(1).get("newVersion");
        this.newVersion = next.isNullish() ? null : (long) next.toNumber();
        this.oldVersion = (long) call.arg(1).get("oldVersion").toNumber();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static double unsigned(long version) {
        return version < 0 ? version + 0x1p64 : version;
    }
}
