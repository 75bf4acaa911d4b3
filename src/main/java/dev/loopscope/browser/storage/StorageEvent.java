package dev.loopscope.browser.storage;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.Event;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.text.Utf8;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-storageevent-interface">StorageEvent</a>. */
final class StorageEvent extends Event {
    static final HostClass<StorageEvent> CLASS = HostClass.of(
            "StorageEvent", StorageEvent.class, Event.CLASS, members -> members.constructor(1, StorageEvent::new)
                    .getter("key", event -> event.key)
                    .getter("oldValue", event -> event.oldValue)
                    .getter("newValue", event -> event.newValue)
                    .getter("url", event -> event.url)
                    .getter("storageArea", event -> event.storage)
                    .action("initStorageEvent", 1, StorageEvent::initStorageEvent));

    private @Nullable String key;
    private @Nullable String oldValue;
    private @Nullable String newValue;
    private String url;
    private @Nullable Storage storage;

    StorageEvent(
            @Nullable String key, @Nullable String oldValue, @Nullable String newValue, String url, Storage storage) {
        super("storage");
        this.key = key;
        this.oldValue = oldValue;
        this.newValue = newValue;
        this.url = url;
        this.storage = storage;
    }

    private StorageEvent(Call call) {
        super(call);
        Dictionary init = new Dictionary(call, call.arg(1), "StorageEventInit");
        key = textOrNull(call.arg(1).get("key"));
        newValue = textOrNull(call.arg(1).get("newValue"));
        oldValue = textOrNull(call.arg(1).get("oldValue"));
        storage = init.peer("storageArea", Storage.class, "Storage", true);
        url = Utf8.wellFormed(init.text("url", ""));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private void initStorageEvent(Call call) {
        Storage nextStorage = call.arg(7).isNullish() ? null : call.peer(7, Storage.CLASS);
        if (initialize(call)) {
            key = textOrNull(call.arg(3));
            oldValue = textOrNull(call.arg(4));
            newValue = textOrNull(call.arg(5));
            url = Utf8.wellFormed(call.text(6, ""));
            storage = nextStorage;
        }
    }

    private static @Nullable String textOrNull(JsValue value) {
        return value.isNullish() ? null : value.toText();
    }
}
