package dev.loopscope.web.resources;

import dev.loopscope.js.meter.Time;
import dev.loopscope.result.Location;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One answer on its way. What it holds is known from the start; when it comes is known once it has a connection. */
public final class Download {
    final Url url;
    final Destination destination;
    final long askedPs;
    private final Resource resource;
    private final long latencyPs;
    private final List<Runnable> whenTimed = new ArrayList<>(1);

    /** As a Request's {@code cache} has it. */
    String cacheMode = "default";

    /** True if it needs its time at once, and so takes the first free connection. */
    boolean urgent;

    String initiator = "other";
    long startPs = Time.NEVER;
    boolean fromCache;
    boolean aborted;
    boolean staysOpen;
    boolean corsMode;

    @Nullable
    GlobalScope owner;

    @Nullable
    Location location;

    /** Gives back whatever it holds, if it is aborted. */
    Runnable release = () -> {};

    /** The latency is what any answer takes, on top of the delay that the scenario gives it. */
    public Download(Url url, Resource resource, Destination destination, long askedPs, long latencyPs) {
        this.url = url.withFragment(null);
        this.resource = resource;
        this.destination = destination;
        this.askedPs = askedPs;
        this.latencyPs = latencyPs;
        this.corsMode = destination == Destination.MODULE;
        this.urgent = destination.isUrgent();
    }

    public Download withCacheMode(String mode) {
        cacheMode = mode;
        return this;
    }

    /** Its {@code initiatorType} in resource timing. */
    public Download by(String type) {
        initiator = type;
        return this;
    }

    /** A request in CORS mode and one without share nothing, even for the page's own origin. */
    public Download inCorsMode(boolean asked) {
        corsMode |= asked;
        return this;
    }

    /** Where script asked for it. */
    public Download at(@Nullable Location place) {
        location = place;
        return this;
    }

    public boolean isFromCache() {
        return fromCache;
    }

    public Download urgently() {
        urgent = true;
        return this;
    }

    /** It keeps its connection until it is aborted, as an event stream does. */
    public Download stayingOpen() {
        staysOpen = true;
        return this;
    }

    public Resource resource() {
        return resource;
    }

    /** {@link Time#NEVER} while it waits for its turn. */
    public long arrivalPs() {
        return Math.min(endPs() + latencyPs, Time.NEVER);
    }

    /** How long it stood in line, once it is timed. */
    public long waitedPs() {
        return startPs - askedPs;
    }

    /** The step runs now if its arrival is known, and else outside every loop: it may queue a task, but run no script. */
    public void whenTimed(Runnable step) {
        if (startPs < Time.NEVER) {
            step.run();
        } else {
            whenTimed.add(step);
        }
    }

    public void abort() {
        if (!aborted) {
            aborted = true;
            release.run();
        }
    }

    public boolean isWanted() {
        return !aborted && (owner == null || !owner.isClosed());
    }

    /** When the server is done with it. */
    long endPs() {
        return Math.min(startPs + (fromCache ? 0 : resource.delayPs()), Time.NEVER);
    }

    void start(long atPs) {
        startPs = atPs;
        whenTimed.forEach(Runnable::run);
        whenTimed.clear();
    }
}
