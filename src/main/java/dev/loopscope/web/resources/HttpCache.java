package dev.loopscope.web.resources;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.web.url.Url;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The browser's HTTP cache, which all of a run's pages and workers share, and behind it the {@link Connections}. A mock's
 * answer never changes, so the cache only decides whether a request waits for it again.
 *
 * <p>DEPARTURE: Chromium lets one request at a time use an entry. Others for that address wait until it has its answer.
 */
final class HttpCache {
    private static final World.Shared<HttpCache> OF_RUN = new World.Shared<>(HttpCache::new);
    private static final Pattern MAX_AGE = Pattern.compile("(?<![\\w-])max-age=\"?(\\d{1,9})");
    private static final Set<String> BYPASSING = Set.of("no-store", "reload");

    /** A request that has waited this long for an entry goes on without it. */
    private static final long PATIENCE_PS = 20_000 * Time.MS;

    private final World world;
    private final Map<String, Connections> hosts = new HashMap<>();
    private final Map<Url, Download> stored = new HashMap<>();

    /** For each entry in use, the download that has it and then those that wait. */
    private final Map<Url, Deque<Download>> users = new HashMap<>();

    private HttpCache(World world) {
        this.world = world;
    }

    static HttpCache of(World world) {
        return world.get(OF_RUN);
    }

    static boolean mayStore(Resource resource) {
        return !resource.failed() && !directives(resource).contains("no-store");
    }

    boolean has(Url url) {
        Download earlier = stored.get(url.withFragment(null));
        return earlier != null && !earlier.aborted && earlier.startPs < Time.NEVER;
    }

    void forget(Url url) {
        stored.remove(url.withFragment(null));
    }

    void request(Download download) {
        if (download.urgent
                || BYPASSING.contains(download.cacheMode)
                || download.resource().delayPs() == 0) {
            proceed(download, download.askedPs);
            return;
        }
        Deque<Download> line = users.computeIfAbsent(download.url, unused -> new ArrayDeque<>(1));
        Download holder = line.peek();
        if (holder != null && line.size() == 1 && holder.endPs() <= download.askedPs) {
            line.clear();
        }
        line.add(download);
        if (line.size() == 1) {
            admit(line, download.askedPs);
            return;
        }
        world.recorder().emit(new Queued(download, Queued.Cause.SAME_ADDRESS));
        if (line.size() == 2) {
            passOnWhenDone(line);
        }
    }

    private void admit(Deque<Download> line, long atPs) {
        Download holder = line.element();
        holder.release = () -> world.at(world.now(), () -> passOn(line, holder));
        proceed(holder, Math.max(atPs, holder.askedPs));
        if (line.size() > 1) {
            passOnWhenDone(line);
        }
    }

    private void passOnWhenDone(Deque<Download> line) {
        Download holder = line.element();
        if (!holder.aborted) {
            long patientUntilPs = line.stream().skip(1).findFirst().orElseThrow().askedPs + PATIENCE_PS;
            holder.whenTimed(() -> world.awaitedAt(
                    Math.max(world.now(), Math.min(holder.endPs(), patientUntilPs)), () -> passOn(line, holder)));
        }
    }

    /** Lets go of those that have waited too long, and hands the entry on if its holder is done. */
    private void passOn(Deque<Download> line, Download holder) {
        if (line.peek() != holder) {
            return;
        }
        line.remove();
        while (!line.isEmpty() && (line.element().aborted || world.now() - line.element().askedPs >= PATIENCE_PS)) {
            Download leaving = line.remove();
            if (!leaving.aborted) {
                proceed(leaving, world.now());
            }
        }
        if (!holder.aborted && holder.endPs() > world.now()) {
            line.addFirst(holder);
            if (line.size() > 1) {
                passOnWhenDone(line);
            }
        } else if (!line.isEmpty()) {
            admit(line, world.now());
        }
    }

    private void proceed(Download download, long atPs) {
        if (canAnswer(download, atPs)) {
            download.fromCache = true;
            download.start(atPs);
            return;
        }
        if (!download.cacheMode.equals("no-store") && mayStore(download.resource())) {
            stored.put(download.url, download);
        }
        hosts.computeIfAbsent(download.url.origin(), unused -> new Connections(world))
                .request(download, atPs);
    }

    private boolean canAnswer(Download download, long atPs) {
        Download earlier = stored.get(download.url);
        if (earlier == null || earlier.aborted || earlier.endPs() > atPs) {
            return false;
        }
        return switch (download.cacheMode) {
            case "force-cache", "only-if-cached" -> true;
            case "default" -> Time.toMs(atPs - earlier.startPs) < lifetimeMs(earlier.resource());
            default -> false;
        };
    }

    private static long lifetimeMs(Resource resource) {
        String directives = directives(resource);
        Matcher maxAge = MAX_AGE.matcher(directives);
        return maxAge.find() && !directives.contains("no-cache") ? Long.parseLong(maxAge.group(1)) * 1000 : 0;
    }

    private static String directives(Resource resource) {
        return Objects.requireNonNullElse(resource.header("cache-control"), "").toLowerCase(Locale.ROOT);
    }
}
