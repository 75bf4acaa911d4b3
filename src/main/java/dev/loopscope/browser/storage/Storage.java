package dev.loopscope.browser.storage;

import dev.loopscope.browser.StorageArea;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.navigation.SandboxFlags;
import dev.loopscope.browser.page.navigation.Tabs;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.QuotaExceeded;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-storage-interface">Storage</a>. */
@Touches(Touch.SHARED)
public final class Storage extends HostObject implements HostObject.Named {
    static final HostClass<Storage> CLASS = HostClass.of("Storage", Storage.class, null, members -> members.getter(
                    "length", storage -> storage.read().length())
            .query("key", 1, (storage, call) -> storage.key(call.arg(0).toUint32()))
            .query("getItem", 1, (storage, call) -> storage.named(call.text(0)))
            .action("setItem", 2, (storage, call) -> storage.set(call.text(0), call.text(1), call.failure("")))
            .action("removeItem", 1, (storage, call) -> storage.deleteNamed(call.text(0)))
            .action("clear", 0, (storage, call) -> storage.clear()));

    private static final World.Shared<Map<String, StorageArea>> LOCAL_AREAS =
            new World.Shared<>(world -> new HashMap<>());

    private static final RealmLocal<Storage> LOCAL = new RealmLocal<>(
            realm -> new Storage(Window.of(realm), Window.of(realm).world().get(LOCAL_AREAS), true));

    private static final RealmLocal<Storage> SESSION = new RealmLocal<>(
            realm -> new Storage(Window.of(realm), Window.of(realm).context().sessionAreas(), false));

    private final Window window;
    private final StorageArea area;
    private final boolean local;

    private Storage(Window window, Map<String, StorageArea> byOrigin, boolean local) {
        this.window = window;
        this.area = byOrigin.computeIfAbsent(window.storageKey(), origin -> new StorageArea());
        this.local = local;
    }

    public static void declare(Members<Window> members) {
        members.getter("localStorage", window -> of(window, LOCAL, "localStorage"))
                .getter("sessionStorage", window -> of(window, SESSION, "sessionStorage"))
                .with(EventTarget.handlers("storage"))
                .exposes(CLASS, StorageEvent.CLASS);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public List<String> names() {
        window.meter().charge(Cost.ELEMENT_BUILT, area.length());
        return IntStream.range(0, read().length())
                .mapToObj(area::key)
                .filter(key -> !key.equals("length"))
                .toList();
    }

    @Override
    public @Nullable String named(String key) {
        return read().get(key);
    }

    @Override
    public boolean setNamed(String key, JsValue value) {
        set(key, value.toText(), "Failed to set a named property '" + key + "' on 'Storage': ");
        return true;
    }

    @Override
    public boolean storesAnyName() {
        return true;
    }

    @Override
    public void deleteNamed(String key) {
        String old = write().remove(key);
        if (old != null) {
            broadcast(key, old, null);
        }
    }

    private static @Nullable Storage of(Window window, RealmLocal<Storage> kind, String name) {
        if (window.isClosed() && window.context().parent() != null) {
            return null;
        }
        if (window.provenance().origin().isOpaque()) {
            String reason = window.allows(SandboxFlags.Permission.SAME_ORIGIN)
                    ? "Storage is disabled inside 'data:' URLs."
                    : "The document is sandboxed and lacks the 'allow-same-origin' flag.";
            throw DomException.of(
                    "SecurityError", "Failed to read the '" + name + "' property from 'Window': " + reason);
        }
        return window.realm().get(kind);
    }

    private @Nullable String key(long index) {
        return index < read().length() ? area.key((int) index) : null;
    }

    private void set(String key, String value, String failure) {
        window.meter().charge(Cost.STORAGE_CHARACTER, (long) key.length() + value.length());
        String old = write().get(key);
        if (value.equals(old)) {
            return;
        }
        if (!area.put(key, value)) {
            throw QuotaExceeded.of(failure + "Setting the value of '" + key + "' exceeded the quota.");
        }
        broadcast(key, old, value);
    }

    private void clear() {
        if (write().length() > 0) {
            area.clear();
            broadcast(null, null, null);
        }
    }

    private StorageArea read() {
        window.meter().charge(Cost.STORAGE_READ);
        if (local) {
            window.meter().readShared();
        }
        return area;
    }

    /** No other tab may see a write before its time. */
    private StorageArea write() {
        window.meter().chargeStep(Cost.STORAGE_WRITE);
        if (local) {
            window.agent().synchronize();
        }
        return area;
    }

    private void broadcast(@Nullable String key, @Nullable String oldValue, @Nullable String newValue) {
        String url = window.url();
        for (Window other : Tabs.of(window.world()).windows()) {
            if (other != window
                    && (local || other.context().top() == window.context().top())
                    && other.hasListeners("storage")
                    && other.storageKey().equals(window.storageKey())) {
                other.queueFromBrowser(
                                TaskSource.DOM,
                                "storage",
                                () -> other.fire(new StorageEvent(
                                        key,
                                        oldValue,
                                        newValue,
                                        url,
                                        other.realm().get(local ? LOCAL : SESSION))))
                        .labelled(key == null ? "clear" : key);
            }
        }
    }
}
