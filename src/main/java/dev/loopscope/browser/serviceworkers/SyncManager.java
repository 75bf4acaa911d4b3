package dev.loopscope.browser.serviceworkers;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.DomException;
import java.util.List;

/** <a href="https://wicg.github.io/background-sync/spec/#sync-manager-interface">SyncManager</a>: {@code registration.sync}. */
final class SyncManager extends HostObject {
    static final HostClass<SyncManager> CLASS =
            HostClass.of("SyncManager", SyncManager.class, null, members -> members.promising(
                            "register", 1, (manager, call) -> manager.register(call.text(0)))
                    .promising("getTags", 0, (manager, call) -> manager.getTags()));

    private final Mirror mirror;
    private final Registration registration;

    SyncManager(Mirror mirror, Registration registration) {
        this.mirror = mirror;
        this.registration = registration;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private JsValue register(String tag) {
        return mirror.ask("sync", reply -> {
            boolean active = registration.active() != null;
            reply.with(() -> {
                if (!active) {
                    throw DomException.of("InvalidStateError", "Registration failed - no active Service Worker");
                }
                return JsValue.UNDEFINED;
            });
            if (active) {
                registration.syncTags.add(tag);
            }
        });
    }

    private JsValue getTags() {
        return mirror.ask("sync", reply -> {
            List<String> tags = registration.syncTags.all();
            reply.with(() -> tags);
        });
    }
}
