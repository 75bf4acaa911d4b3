package dev.loopscope.browser;

import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** When a page's or worker's modules arrive. Each is asked for once, as soon as a module that imports it has come. */
public final class ModuleArrivals {
    private static final RealmLocal<ModuleArrivals> OF_REALM =
            new RealmLocal<>(realm -> new ModuleArrivals(BrowserScope.of(realm)));

    private record Request(String url, long askedAtPs) {}

    private final BrowserScope scope;
    private final Map<String, Long> arrivals = new HashMap<>();

    /** When each module that was asked for by itself has come with all that it imports. */
    private final Map<String, Long> completions = new HashMap<>();

    private ModuleArrivals(BrowserScope scope) {
        this.scope = scope;
    }

    public static ModuleArrivals of(BrowserScope scope) {
        return scope.realm().get(OF_REALM);
    }

    /** When an inline module has all that it imports. */
    public long completePs(Script inline, long askedAtPs) {
        boolean mayImport = inline.code().contains("import") || inline.code().contains("export");
        return mayImport
                ? lastPs(scope.realm().modules().importsOf(inline), askedAtPs, Cost.SCRIPT_FETCH.ps())
                : askedAtPs;
    }

    /** When the module at that address has come with all that it imports. Each request takes that latency. */
    public long completePs(String url, long askedAtPs, long latencyPs) {
        return completions.computeIfAbsent(url, unused -> lastPs(List.of(url), askedAtPs, latencyPs));
    }

    private long lastPs(List<String> urls, long askedAtPs, long latencyPs) {
        Queue<Request> waiting =
                new PriorityQueue<>(Comparator.comparingLong(Request::askedAtPs).thenComparing(Request::url));
        urls.forEach(url -> waiting.add(new Request(url, askedAtPs)));
        Set<String> seen = new HashSet<>();
        long lastPs = askedAtPs;
        for (Request next = waiting.poll(); next != null; next = waiting.poll()) {
            Long completePs = completions.get(next.url());
            if (completePs != null) {
                lastPs = Math.max(lastPs, completePs);
            } else if (seen.add(next.url())) {
                lastPs = Math.max(lastPs, fetch(next, latencyPs, waiting));
            }
        }
        return lastPs;
    }

    private long fetch(Request request, long latencyPs, Queue<Request> waiting) {
        Url url = Url.of(request.url());
        Resource module = Resources.of(scope.world()).find(url);
        long takesPs = url.scheme().equals("data") ? 0 : latencyPs + (module == null ? 0 : module.delayPs());
        long arrivalPs =
                arrivals.computeIfAbsent(request.url(), unused -> Math.min(request.askedAtPs() + takesPs, Time.NEVER));
        if (module != null && module.isOk()) {
            scope.realm()
                    .modules()
                    .importsOf(request.url())
                    .forEach(imported -> waiting.add(new Request(imported, Math.max(arrivalPs, request.askedAtPs()))));
        }
        return arrivalPs;
    }
}
