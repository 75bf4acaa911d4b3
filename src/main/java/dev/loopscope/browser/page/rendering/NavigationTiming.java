package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.timeline.PerformanceEntry;
import dev.loopscope.web.timeline.Timeline;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The moments of a page's loading, as its {@code navigation} entry and {@code performance.timing} give them. */
public final class NavigationTiming {
    /** The page has arrived whole by the time that its clock starts. */
    private static final List<String> AT_ORIGIN = Names.words(
            "fetchStart domainLookupStart domainLookupEnd connectStart connectEnd requestStart responseStart responseEnd");

    private static final List<String> LATER = Names.words(
            "domInteractive domContentLoadedEventStart domContentLoadedEventEnd domComplete loadEventStart loadEventEnd");

    static final HostClass<PerformanceEntry> ENTRY = PerformanceEntry.subclass(
            "PerformanceNavigationTiming",
            Stream.of(AT_ORIGIN, LATER, List.of("type", "activationStart", "redirectCount"))
                    .flatMap(List::stream)
                    .toArray(String[]::new));

    private static final RealmLocal<NavigationTiming> OF_REALM =
            new RealmLocal<>(realm -> new NavigationTiming(Window.of(realm)));

    private final Window window;
    private final double[] reachedMs = new double[LATER.size()];
    private int reached;
    private @Nullable PerformanceEntry entry;

    private NavigationTiming(Window window) {
        this.window = window;
    }

    public static NavigationTiming of(Window window) {
        return window.realm().get(OF_REALM);
    }

    /** Loading has come to that moment, and so has passed all before it. */
    public void reach(String moment) {
        // Zero means "not yet", so the earliest moment is one tick of the clock.
        double nowMs =
                window.toRelativeMs(Math.max(window.agent().now(), window.timeOriginPs() + window.clockGrainPs()));
        for (int last = LATER.indexOf(moment); reached <= last; reached++) {
            reachedMs[reached] = nowMs;
        }
        if (entry != null) {
            fill(entry);
            if (reached == LATER.size()) {
                window.realm().get(Timeline.OF_REALM).announce(entry);
            }
        }
    }

    public PerformanceEntry entry() {
        if (entry == null) {
            PerformanceEntry made = new PerformanceEntry(ENTRY, "navigation", window.url(), 0, 0);
            AT_ORIGIN.forEach(name -> made.with(name, 0));
            entry = fill(made.with(
                            "type",
                            window.context().history().activation().type().timingKeyword())
                    .with("activationStart", 0)
                    .with("redirectCount", 0));
        }
        return entry;
    }

    /** NaN for a moment that is still to come, or that this load does not have, as a redirect. */
    public double momentMs(String name) {
        int later = LATER.indexOf(name);
        if (later >= 0) {
            return later < reached ? reachedMs[later] : Double.NaN;
        }
        return AT_ORIGIN.contains(name) || name.equals("navigationStart") || name.equals("domLoading") ? 0 : Double.NaN;
    }

    private PerformanceEntry fill(PerformanceEntry target) {
        IntStream.range(0, LATER.size()).forEach(i -> target.with(LATER.get(i), reachedMs[i]));
        target.setDuration(reachedMs[LATER.size() - 1]);
        return target;
    }
}
