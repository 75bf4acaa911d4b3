package dev.loopscope.web.resources;

import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.url.Url;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where every request of a page or a worker starts: for images, sheets, scripts, modules, preloads and {@code fetch}.
 *
 * <p>A preload serves the first request for the same thing. Elements share a download that is on its way, and an image that
 * has loaded is kept. Anything else goes to the {@link HttpCache}, and from there to a connection.
 */
public final class ResourceCache {
    private static final RealmLocal<ResourceCache> OF_REALM =
            new RealmLocal<>(realm -> new ResourceCache(GlobalScope.of(realm)));

    private record Key(Url url, Destination destination, boolean corsMode) {
        /** A script's preload can serve a module too. */
        static Key of(Download download) {
            Destination use = download.destination == Destination.MODULE ? Destination.SCRIPT : download.destination;
            return new Key(download.url, use, download.corsMode);
        }
    }

    private final GlobalScope scope;
    private final Map<Key, Download> preloaded = new HashMap<>();
    private final Map<Key, Download> shared = new HashMap<>();
    private final ResourceTiming timing;

    private Consumer<String> onBypass = what -> {};

    private ResourceCache(GlobalScope scope) {
        this.scope = scope;
        this.timing = new ResourceTiming(scope);
    }

    public static ResourceCache of(GlobalScope scope) {
        return scope.realm().get(OF_REALM);
    }

    /** The step hears what each request is for that a real service worker would get and one here does not. */
    public void onBypass(Consumer<String> step) {
        onBypass = step;
    }

    /** That address has been asked for without a service worker having a say. */
    public void noteBypass(Url url, String what) {
        if (url.isHttp()) {
            onBypass.accept(what);
        }
    }

    /** Starts that download, or gives an earlier one that serves in its place. */
    public Download request(Download wanted) {
        Key key = Key.of(wanted);
        Download preload = preloaded.remove(key);
        boolean usable = preload != null && (!wanted.urgent || preload.arrivalPs() < Time.NEVER);
        Download download = preload != null && usable ? preload : shared.get(key);
        if (download == null || !(usable || mayShare(download, wanted.askedPs))) {
            download = start(wanted);
        }
        if (wanted.destination != Destination.FETCH) {
            shared.put(key, download);
        }
        return download;
    }

    public Download preload(Download wanted) {
        Download download = request(wanted);
        preloaded.put(Key.of(wanted), download);
        return download;
    }

    /** Starts a request that may change what the server has, and so neither uses a cache nor leaves it valid. */
    public Download send(Download wanted) {
        HttpCache.of(scope.world()).forget(wanted.url);
        return start(wanted.withCacheMode("no-store"));
    }

    /** The <a href="https://html.spec.whatwg.org/#list-of-available-images">image at that address</a>, if it has loaded. */
    public @Nullable Resource availableImage(Url url, boolean corsMode) {
        Key key = new Key(url.withFragment(null), Destination.IMAGE, corsMode);
        Download download = shared.get(key);
        return download != null
                        && download.arrivalPs() <= scope.agent().now()
                        && download.resource().isOk()
                ? download.resource()
                : null;
    }

    /** Whether the HTTP cache has an answer for that address, however stale. */
    public boolean hasStored(Url url) {
        return HttpCache.of(scope.world()).has(url);
    }

    /** Call it in the task that takes an answer. It puts all that have come on the performance timeline. */
    public void noteArrivals() {
        timing.record();
    }

    private static boolean mayShare(Download earlier, long askedPs) {
        return earlier.arrivalPs() > askedPs
                ? earlier.destination == Destination.IMAGE || HttpCache.mayStore(earlier.resource())
                : earlier.destination == Destination.IMAGE && earlier.resource().isOk();
    }

    private Download start(Download download) {
        if (download.destination != Destination.FETCH) {
            noteBypass(download.url, "a script, a sheet or an image");
        }
        if (download.url.isHttp() && scope.has(Quirk.REQUESTS_ARE_CACHED_AND_QUEUED)) {
            download.owner = scope;
            download.whenTimed(() -> timing.expect(download));
            HttpCache.of(scope.world()).request(download);
        } else {
            download.start(download.askedPs);
        }
        return download;
    }
}
