package dev.loopscope.web.resources;

import dev.loopscope.js.HostClass;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.timeline.PerformanceEntry;
import dev.loopscope.web.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** <a href="https://w3c.github.io/resource-timing/">Resource timing</a>: an entry for each download that has come. */
public final class ResourceTiming {
    public static final HostClass<PerformanceEntry> ENTRY = PerformanceEntry.subclass(
            "PerformanceResourceTiming",
            ("initiatorType deliveryType nextHopProtocol workerStart redirectStart redirectEnd fetchStart domainLookupStart"
                            + " domainLookupEnd connectStart secureConnectionStart connectEnd requestStart responseStart"
                            + " responseEnd transferSize encodedBodySize decodedBodySize responseStatus serverTiming")
                    .split(" "));

    /** What the standard counts for a response's headers. */
    private static final int HEADER_BYTES = 300;

    private final GlobalScope scope;
    private final TreeMap<Long, List<Download>> expected = new TreeMap<>();

    ResourceTiming(GlobalScope scope) {
        this.scope = scope;
    }

    void expect(Download download) {
        expected.computeIfAbsent(download.arrivalPs(), unused -> new ArrayList<>(1))
                .add(download);
    }

    void record() {
        while (!expected.isEmpty() && expected.firstKey() <= scope.agent().now()) {
            for (Download download : expected.pollFirstEntry().getValue()) {
                if (!download.aborted && !download.staysOpen) {
                    scope.realm().get(Timeline.OF_REALM).add(entryOf(download));
                }
            }
        }
    }

    private PerformanceEntry entryOf(Download download) {
        Resource resource = download.resource();
        boolean open = !resource.failed()
                && (resource.url().origin().equals(scope.origin()) || resource.header("timing-allow-origin") != null);
        double askedMs = scope.toRelativeMs(download.askedPs);
        double endMs = scope.toRelativeMs(download.arrivalPs());
        int bytes = open ? resource.bytes().length : 0;
        PerformanceEntry entry = new PerformanceEntry(ENTRY, "resource", download.url.href(), askedMs, endMs - askedMs)
                .with("initiatorType", download.initiator)
                .with("deliveryType", download.fromCache ? "cache" : "")
                .with("nextHopProtocol", open && !download.fromCache ? "http/1.1" : "")
                .with("fetchStart", askedMs);
        Stream.of("workerStart", "redirectStart", "redirectEnd", "secureConnectionStart")
                .forEach(name -> entry.with(name, 0));
        Stream.of("domainLookupStart", "domainLookupEnd", "connectStart", "connectEnd")
                .forEach(name -> entry.with(name, open ? askedMs : 0));
        return entry.with("requestStart", open ? scope.toRelativeMs(download.startPs) : 0)
                .with("responseStart", open ? endMs : 0)
                .with("responseEnd", endMs)
                .with("transferSize", open && !download.fromCache ? bytes + HEADER_BYTES : 0)
                .with("encodedBodySize", bytes)
                .with("decodedBodySize", bytes)
                .with("responseStatus", open ? resource.status() : 0)
                .with("serverTiming", List.of());
    }
}
