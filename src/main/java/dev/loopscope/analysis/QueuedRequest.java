package dev.loopscope.analysis;

import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.resources.Download;
import dev.loopscope.web.resources.Queued;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Requests stood in line, so their answers came later than their mocks say, or never. One finding tells of each cause. */
final class QueuedRequest implements Rule {
    private static final int LONGEST_ADDRESS = 200;

    private record Tally(Queued longest, int count) {
        long waitedPs() {
            return longest.download().waitedPs();
        }

        Tally plus(Tally other) {
            return new Tally(other.waitedPs() > waitedPs() ? other.longest : longest, count + other.count);
        }
    }

    private final World world;
    private final Map<Queued.Cause, Tally> tallies = new EnumMap<>(Queued.Cause.class);
    private final Set<Queued> behindStreams = new LinkedHashSet<>(0);

    QueuedRequest(World world) {
        this.world = world;
        world.recorder().on(Queued.class, queued -> {
            if (queued.cause() == Queued.Cause.STREAMS) {
                behindStreams.add(queued);
            }
            queued.download().whenTimed(() -> sent(queued));
        });
    }

    @Override
    public void finish() {
        behindStreams.stream()
                .filter(queued -> queued.download().isWanted())
                .findFirst()
                .ifPresent(queued -> report(queued, Severity.WARNING, "was never sent", ""));
        tallies.values()
                .forEach(tally -> report(
                        tally.longest,
                        Severity.INFO,
                        "waited " + Time.describe(tally.waitedPs()) + " to be sent",
                        tally.count == 1 ? "" : " That was the longest of " + Words.count(tally.count, "wait") + "."));
    }

    private void sent(Queued queued) {
        Download download = queued.download();
        if (download.arrivalPs() < Time.NEVER) {
            behindStreams.remove(queued);
            // One that the cache answers has lost no time.
            if (download.waitedPs() >= Time.MS && !download.isFromCache()) {
                tallies.merge(queued.cause(), new Tally(queued, 1), Tally::plus);
            }
        }
    }

    private void report(Queued queued, Severity severity, String fate, String more) {
        String message = "The request for " + Write.clip(queued.url().href(), LONGEST_ADDRESS)
                + Words.at(queued.location()) + " " + fate + ", because " + reason(queued.cause()) + "." + more;
        Location place = queued.location() != null ? queued.location() : PostedText.start(world.scenario());
        world.recorder().report(new Finding(FindingRule.QUEUED_REQUEST, severity, message, fix(queued.cause()), place));
    }

    private static String reason(Queued.Cause cause) {
        return switch (cause) {
            case SAME_ADDRESS -> "Chromium holds a GET back until an earlier one for the same address has its answer";
            case CONNECTIONS -> "a browser opens only six connections to a host over HTTP/1.1";
            case STREAMS -> "event streams held all six connections to its host";
        };
    }

    private static String fix(Queued.Cause cause) {
        return switch (cause) {
            case SAME_ADDRESS ->
                "Share one request, give each its own query, or pass { cache: \"no-store\" } to fetch.";
            case CONNECTIONS ->
                "Ask for more in each request. To model HTTP/2, spread the requests over several hosts: a key of network that is a path matches them all.";
            case STREAMS -> "Close each EventSource that is no longer needed, or share one.";
        };
    }
}
