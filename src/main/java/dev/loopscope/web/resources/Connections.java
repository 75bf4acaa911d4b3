package dev.loopscope.web.resources;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The connections to one host, of which a browser opens six. A download holds one for its mock's delay.
 *
 * <p>Each connection is a timetable, since scripts and sheets are booked ahead: the parser and a module's imports ask for
 * moments other than the present. All else waits in line by {@link Destination}, and is started when one comes free.
 */
final class Connections {
    private static final int PER_HOST = 6;

    private final World world;

    /** For each connection, the start and end of each stretch in which it is busy. Stretches that touch are joined. */
    private final List<TreeMap<Long, Long>> timetables =
            Stream.generate(TreeMap<Long, Long>::new).limit(PER_HOST).toList();

    private final TreeMap<Destination, Deque<Download>> waiting = new TreeMap<>();
    private long wakeAtPs = Time.NEVER;

    Connections(World world) {
        this.world = world;
    }

    void request(Download download, long atPs) {
        long freePs = firstFreePs(atPs);
        boolean busy = freePs > Math.max(atPs, world.now());
        if (busy || !waiting.isEmpty()) {
            world.recorder()
                    .emit(new Queued(download, freePs == Time.NEVER ? Queued.Cause.STREAMS : Queued.Cause.CONNECTIONS));
        }
        if (download.urgent || (waiting.isEmpty() && !busy)) {
            connect(download, freePs);
        } else {
            waiting.computeIfAbsent(download.destination, unused -> new ArrayDeque<>())
                    .add(download);
            wakeAt(Math.max(world.now(), freePs));
        }
    }

    private void connect(Download download, long atPs) {
        TreeMap<Long, Long> timetable = timetables.stream()
                .filter(each -> freePs(each, atPs) == atPs)
                .max(Comparator.comparingLong(each -> Objects.requireNonNullElse(each.higherKey(atPs), Time.NEVER)))
                .orElseThrow();
        long endPs = download.staysOpen
                ? Time.NEVER
                : Math.min(atPs + download.resource().delayPs(), Time.NEVER);
        if (endPs > atPs) {
            book(timetable, atPs, endPs);
            Runnable earlier = download.release;
            download.release = () -> {
                hangUp(timetable, Math.max(atPs, world.now()), endPs);
                earlier.run();
            };
        }
        download.start(atPs);
    }

    private static void book(NavigableMap<Long, Long> timetable, long fromPs, long untilPs) {
        Map.Entry<Long, Long> before = timetable.floorEntry(fromPs);
        long startPs = before != null && before.getValue() >= fromPs ? before.getKey() : fromPs;
        NavigableMap<Long, Long> joined = timetable.subMap(startPs, true, untilPs, true);
        long endPs = joined.isEmpty()
                ? untilPs
                : Math.max(untilPs, joined.lastEntry().getValue());
        joined.clear();
        timetable.put(startPs, endPs);
    }

    private void hangUp(NavigableMap<Long, Long> timetable, long fromPs, long untilPs) {
        Map.Entry<Long, Long> stretch = timetable.floorEntry(fromPs);
        if (fromPs < untilPs && stretch != null && stretch.getValue() > fromPs) {
            long endPs = stretch.getValue();
            timetable.put(stretch.getKey(), fromPs);
            if (endPs > untilPs) {
                timetable.put(untilPs, endPs);
            }
            wakeAt(fromPs);
        }
    }

    private void wakeAt(long atPs) {
        if (atPs < wakeAtPs && !waiting.isEmpty()) {
            wakeAtPs = atPs;
            world.awaitedAt(atPs, () -> {
                if (wakeAtPs == atPs) {
                    wakeAtPs = Time.NEVER;
                    serve(atPs);
                }
            });
        }
    }

    private void serve(long nowPs) {
        while (!waiting.isEmpty() && firstFreePs(nowPs) == nowPs) {
            Deque<Download> line = waiting.firstEntry().getValue();
            Download next = line.remove();
            if (line.isEmpty()) {
                waiting.pollFirstEntry();
            }
            if (next.isWanted()) {
                connect(next, Math.max(nowPs, firstFreePs(next.askedPs)));
            } else {
                next.abort();
            }
        }
        wakeAt(firstFreePs(nowPs));
    }

    private long firstFreePs(long fromPs) {
        return timetables.stream().mapToLong(each -> freePs(each, fromPs)).min().orElseThrow();
    }

    private static long freePs(NavigableMap<Long, Long> timetable, long fromPs) {
        Map.Entry<Long, Long> stretch = timetable.floorEntry(fromPs);
        return stretch == null ? fromPs : Math.max(fromPs, stretch.getValue());
    }
}
