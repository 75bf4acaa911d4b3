package dev.loopscope.node.load;

import dev.loopscope.js.meter.Time;
import dev.loopscope.result.Percentiles;
import dev.loopscope.result.ServedRequest;
import dev.loopscope.result.ServerStats;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Sums up a run's requests. */
final class Statistics {
    /** The rest share one row. */
    private static final int MAX_ROUTES = 100;

    private Statistics() {}

    static ServerStats of(List<ServedRequest> requests, @Nullable LoopProbe probe) {
        Map<String, List<ServedRequest>> byRoute = new LinkedHashMap<>();
        for (ServedRequest request : requests) {
            String route = request.route();
            byRoute.computeIfAbsent(
                            byRoute.size() < MAX_ROUTES || byRoute.containsKey(route) ? route : "(other)",
                            unused -> new ArrayList<>())
                    .add(request);
        }
        ServerStats.RouteStats all = route("", requests);
        return new ServerStats(
                all.sent(),
                all.answered(),
                all.duration(),
                all.waiting(),
                probe == null ? percentiles(DoubleStream.empty(), 0) : probe.delay(),
                probe == null ? 0 : probe.utilization(),
                byRoute.entrySet().stream()
                        .map(entry -> route(entry.getKey(), entry.getValue()))
                        .toList());
    }

    /** Of those times, and of that many more that are zero. */
    static Percentiles percentiles(DoubleStream times, long zeros) {
        double[] sorted = times.sorted().toArray();
        DoubleUnaryOperator at = percent -> {
            long index = (long) Math.ceil(percent * (double) (zeros + sorted.length) / 100) - 1 - zeros;
            return index < 0 ? 0 : sorted[(int) index];
        };
        return new Percentiles(at.applyAsDouble(50), at.applyAsDouble(95), at.applyAsDouble(99), at.applyAsDouble(100));
    }

    private static ServerStats.RouteStats route(String name, List<ServedRequest> requests) {
        return new ServerStats.RouteStats(
                name,
                requests.size(),
                (int) requests.stream()
                        .filter(request -> request.status() != null)
                        .count(),
                percentiles(requests.stream().mapToDouble(ServedRequest::durationMs), 0),
                percentiles(requests.stream().mapToDouble(ServedRequest::waitMs), 0),
                Time.toMs(Time.ofMs(
                        requests.stream().mapToDouble(ServedRequest::busyMs).sum())));
    }
}
