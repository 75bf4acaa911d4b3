package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.BrowserAgent;
import dev.loopscope.browser.page.Window;
import dev.loopscope.js.GlobalObjects;
import dev.loopscope.js.HostObject;
import java.util.HashMap;
import java.util.Map;

/**
 * The objects by which script holds one browsing context's window: the standard's WindowProxy.
 *
 * <p>Pages of one origin on one loop can hand each other objects, so they must all hold the same one. Those of the
 * window's own origin hold its global, and each other kind a {@link RemoteWindow}. When the page changes, whatever a kind
 * holds is {@linkplain GlobalObjects#handOver handed over} to what it should see next, so a reference never goes stale.
 */
final class WindowProxies {
    private record Viewers(BrowserAgent agent, Origin origin) {
        static Viewers like(Window window) {
            return new Viewers(window.agent(), window.provenance().origin());
        }
    }

    private final BrowsingContext context;
    private final Map<Viewers, RemoteWindow> remote = new HashMap<>(0);

    WindowProxies(BrowsingContext context) {
        this.context = context;
    }

    HostObject seenFrom(Window viewer) {
        Window window = context.window();
        return viewer == window || Viewers.like(viewer).equals(Viewers.like(window)) ? window : remoteFor(viewer);
    }

    void windowReplaced(Window old) {
        Window window = context.window();
        RemoteWindow held = remote.remove(Viewers.like(window));
        if (held != null) {
            GlobalObjects.handOver(held, window);
        }
        if (old.isLinked()) {
            GlobalObjects.handOver(old, seenFrom(old));
        }
    }

    private RemoteWindow remoteFor(Window viewer) {
        return remote.computeIfAbsent(Viewers.like(viewer), unused -> new RemoteWindow(context, viewer.realm()));
    }
}
