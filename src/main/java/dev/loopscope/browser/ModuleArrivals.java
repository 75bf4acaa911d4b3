package dev.loopscope.browser;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.resources.Admission;
import dev.loopscope.web.resources.Destination;
import dev.loopscope.web.resources.Download;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.ResourceCache;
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
import org.jspecify.annotations.Nullable;

/**
 * When a page's or worker's modules arrive. Each is asked for once, as soon as a module that imports it has come.
 * DEPARTURE: the standard remembers a failure too, where Chromium asks again.
 */
public final class ModuleArrivals {
    private static final RealmLocal<ModuleArrivals> OF_REALM =
            new RealmLocal<>(realm -> new ModuleArrivals(BrowserScope.of(realm)));

    private record Request(String url, long askedAtPs) {}

    private final BrowserScope scope;
    private final Map<String, Long> arrivals = new HashMap<>();

    /** When each module that was asked for by itself has come with all that it imports. */
    private final Map<String, Long> completions = new HashMap<>();

    private @Nullable JsValue lastFailure;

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
        return lastPs(List.of(url), askedAtPs, latencyPs);
    }

    /** Marks an error as that of a module which could not be had. */
    RuntimeException failure(String message) {
        RuntimeException error = JsError.typeError(message);
        lastFailure = JsError.valueOf(error);
        return error;
    }

    boolean isFailure(Thrown thrown) {
        return thrown.value().equals(lastFailure);
    }

    /** If one of them fails, this is when the first does. */
    private long lastPs(List<String> urls, long askedAtPs, long latencyPs) {
        Queue<Request> waiting =
                new PriorityQueue<>(Comparator.comparingLong(Request::askedAtPs).thenComparing(Request::url));
        urls.forEach(url -> waiting.add(new Request(url, askedAtPs)));
        Set<String> seen = new HashSet<>();
        long lastPs = askedAtPs;
        long failurePs = Time.NEVER;
        for (Request next = waiting.poll(); next != null; next = waiting.poll()) {
            Long completePs = completions.get(next.url());
            if (completePs != null) {
                lastPs = Math.max(lastPs, completePs);
            } else if (seen.add(next.url())) {
                long arrivalPs = fetch(next, latencyPs, waiting);
                lastPs = Math.max(lastPs, arrivalPs);
                failurePs = arrivals.containsKey(next.url()) ? failurePs : Math.min(failurePs, arrivalPs);
            }
        }
        if (urls.size() == 1 && failurePs == Time.NEVER) {
            completions.putIfAbsent(urls.get(0), lastPs);
        }
        return Math.min(lastPs, failurePs);
    }

    private long fetch(Request request, long latencyPs, Queue<Request> waiting) {
        Long knownPs = arrivals.get(request.url());
        long arrivalPs = Math.max(request.askedAtPs(), knownPs != null ? knownPs : download(request, latencyPs));
        if (arrivals.containsKey(request.url())) {
            scope.realm()
                    .modules()
                    .importsOf(request.url())
                    .forEach(imported -> waiting.add(new Request(imported, arrivalPs)));
        }
        return arrivalPs;
    }

    private long download(Request request, long latencyPs) {
        Url url = Url.of(request.url());
        Resource module = Resources.of(scope.world()).peek(url);
        Download wanted = new Download(
                url,
                module,
                Destination.MODULE,
                request.askedAtPs(),
                url.scheme().equals("data") ? 0 : latencyPs);
        long arrivalPs = ResourceCache.of(scope).request(wanted.by("script")).arrivalPs();
        if (module.isOk()
                && (Admission.ofType(module, Destination.MODULE) == null || Admission.ofJsonModule(module) == null)) {
            arrivals.put(request.url(), arrivalPs);
        }
        return arrivalPs;
    }
}
