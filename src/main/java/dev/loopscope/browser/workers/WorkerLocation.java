package dev.loopscope.browser.workers;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.url.Url;
import dev.loopscope.web.url.UrlPart;

/** <a href="https://html.spec.whatwg.org/#worker-locations">WorkerLocation</a>. */
final class WorkerLocation extends HostObject {
    static final HostClass<WorkerLocation> CLASS =
            HostClass.of("WorkerLocation", WorkerLocation.class, null, members -> {
                for (UrlPart part : UrlPart.values()) {
                    if (part != UrlPart.USERNAME && part != UrlPart.PASSWORD) {
                        members.getter(part.key(), location -> part.read(location.url));
                    }
                }
                members.getter("href", location -> location.url.href())
                        .getter("origin", location -> location.url.origin())
                        .query("toString", 0, (location, call) -> location.url.href());
            });

    static final RealmLocal<WorkerLocation> OF_REALM = new RealmLocal<>(
            realm -> new WorkerLocation(Url.of(BrowserScope.of(realm).url())));

    private final Url url;

    private WorkerLocation(Url url) {
        this.url = url;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
